"""The caller: their name, their other devices, and their right to leave."""

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from fivedice.tables import Player, credentials, players, privacy
from fivedice.web.addresses import is_local, shared_url
from fivedice.web.api.bodies import Body, Text
from fivedice.web.api.responses import attachment
from fivedice.web.dependencies import Caller, CodeAttempt, OpenTables, Rationed
from fivedice.web.identity import replace_cookie
from fivedice.web.qr import qr_data_uri

router = APIRouter(prefix="/api/me", tags=["me"])


class MeBody(Body):
    name: Text | None = None
    listed: bool | None = Field(None, description="False keeps the caller off the leaderboards")


class CodeBody(Body):
    code: Text


class KeyBody(Body):
    key: Text


class Me(TypedDict):
    name: str | None
    listed: bool
    has_recovery_key: bool
    local: bool


class LinkCode(TypedDict):
    code: str
    expires_at: float
    url: str | None
    qr: str | None


class RecoveryKey(TypedDict):
    key: str


@router.get("")
async def get_me(request: Request, me: Caller) -> Me:
    return _view(request, me)


@router.patch("", dependencies=[Rationed])
async def change_me(request: Request, body: MeBody, me: Caller, tables: OpenTables) -> Me:
    if body.name is not None:
        me = await players.rename(tables, me, body.name)
    if body.listed is not None:
        me = await players.set_listed(tables, me, body.listed)
    return _view(request, me)


@router.delete("", status_code=204)
async def delete_me(request: Request, me: Caller, tables: OpenTables) -> None:
    """Games with other people stay for them, without the caller's name. All the rest goes."""
    await privacy.delete(tables, me)
    _become(request, credentials.new_cookie())


@router.post("/link-code", dependencies=[Rationed])
async def new_link_code(request: Request, me: Caller, tables: OpenTables) -> LinkCode:
    """A code that makes one other device this player, within ten minutes."""
    code, expires_at = await players.new_link_code(tables, me)
    server = shared_url(request)
    # In the fragment, the code reaches no log.
    url = server and f"{server}/me#link={code}"
    qr = await tables.think(qr_data_uri, url) if url else None
    return {"code": code, "expires_at": expires_at, "url": url, "qr": qr}


@router.post("/link", dependencies=[CodeAttempt])
async def link(request: Request, body: CodeBody, me: Caller, tables: OpenTables) -> Me:
    player, cookie = await players.link(tables, me, body.code)
    _become(request, cookie)
    return _view(request, player)


@router.post("/recovery-key", dependencies=[Rationed])
async def new_recovery_key(me: Caller, tables: OpenTables) -> RecoveryKey:
    """A key that is shown only this once, and replaces any earlier one."""
    return {"key": await players.new_recovery_key(tables, me)}


@router.post("/recover", dependencies=[CodeAttempt])
async def recover(request: Request, body: KeyBody, me: Caller, tables: OpenTables) -> Me:
    player, cookie = await players.recover(tables, me, body.key)
    _become(request, cookie)
    return _view(request, player)


@router.get("/export", response_class=Response)
async def export(me: Caller, tables: OpenTables) -> Response:
    """A zip file with a record of each of the caller's games, and their saved sheets."""
    archive = await privacy.export(tables, me)
    return Response(archive, media_type="application/zip", headers=attachment("fivedice.zip"))


def _become(request: Request, cookie: str) -> None:
    replace_cookie(request, cookie)
    request.app.state.known_cookies.forget_all()


def _view(request: Request, me: Player) -> Me:
    return {
        "name": me.name,
        "listed": me.listed,
        "has_recovery_key": me.has_recovery_key,
        "local": is_local(request),
    }
