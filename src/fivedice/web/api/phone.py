"""The switch for "Play on a phone", which only the computer's owner can reach."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from typing_extensions import TypedDict

from fivedice.web.addresses import is_local
from fivedice.web.errors import NotOwnComputer
from fivedice.web.phone import PhoneDoor
from fivedice.web.qr import qr_data_uri

router = APIRouter(prefix="/api/phone", tags=["phone"])


class Phone(TypedDict):
    on: bool
    url: str | None
    qr: str | None


async def _owners_door(request: Request) -> PhoneDoor:
    if not is_local(request):
        raise NotOwnComputer
    door: PhoneDoor = request.app.state.phone
    return door


Door = Annotated[PhoneDoor, Depends(_owners_door)]


@router.get("")
async def get_phone(door: Door) -> Phone:
    return {"on": door.url is not None, "url": door.url, "qr": door.url and qr_data_uri(door.url)}


@router.put("")
async def switch_phone_on(request: Request, door: Door) -> Phone:
    """Open the server to the home network, until it is switched off or stopped."""
    await door.open(port=request.scope["server"][1])
    return await get_phone(door)


@router.delete("")
async def switch_phone_off(door: Door) -> Phone:
    await door.shut()
    return await get_phone(door)
