"""Routes for the pages' own scripts. They are no part of the public API."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fivedice.pages.assets import assets
from fivedice.pages.playing import house_rules
from fivedice.services.games import pad
from fivedice.services.insights import reviews
from fivedice.services.requests import PreviewBody
from fivedice.web.api.routing import api_router, sent
from fivedice.web.caller import Calling

router = api_router("", "scripts")


@dataclass(frozen=True)
class Release:
    prefix: str
    """That of its static files."""


@router.get("/api/table/release")
async def release() -> Release:
    return Release(assets().url(""))


@router.get("/api/table/{game_id}/entries/{turn}")
async def pad_choices(caller: Calling, game_id: str, turn: int) -> Mapping[str, pad.Choices]:
    return await pad.choices(caller.tables, game_id, turn)


@router.get("/api/table/{game_id}/luck")
async def luck(caller: Calling, game_id: str) -> reviews.Luck:
    return await reviews.luck(caller.tables, game_id)


@router.post("/sheets/preview")
async def preview(
    caller: Calling, body: Annotated[PreviewBody, sent(PreviewBody)]
) -> house_rules.SheetPreview | house_rules.SheetProblem:
    return house_rules.preview(body, caller.language)
