"""The sheets that a player keeps."""

from typing import Annotated

from fastapi import Request, Response

from fivedice.rules import build_rules, write_rules
from fivedice.services.games import sheets
from fivedice.services.games.sheets import SavedSheet, SavedSheets, WholeSheet
from fivedice.services.requests import SheetBody
from fivedice.web.api.routing import TEXT_BODY, api_router, attachment, sent
from fivedice.web.caller import Calling, Rationed

router = api_router("/api/sheets", "sheets")


class _RuleFile(Response):
    media_type = "application/toml"


@router.get("")
async def my_sheets(caller: Calling) -> SavedSheets:
    return await sheets.listed(caller.tables, await caller.id())


@router.post("", status_code=201, dependencies=[Rationed])
async def save_sheet(caller: Calling, body: Annotated[SheetBody, sent(SheetBody)]) -> SavedSheet:
    me = await caller.me()
    return await sheets.save(caller.tables, me, build_rules(body.settings), body.replaces)


@router.post("/import", status_code=201, dependencies=[Rationed], openapi_extra=TEXT_BODY)
async def import_sheet(caller: Calling, request: Request) -> SavedSheet:
    """Save the sheet in a rule file."""
    return await sheets.import_file(caller.tables, await caller.me(), await request.body())


@router.get("/{rules_id}")
async def get_sheet(caller: Calling, rules_id: str) -> WholeSheet:
    return await sheets.whole(caller.tables, rules_id)


@router.get("/{rules_id}/file", response_class=_RuleFile)
async def export_sheet(caller: Calling, rules_id: str) -> Response:
    rules = await sheets.find(caller.tables, rules_id)
    return _RuleFile(write_rules(rules), headers=attachment(f"{rules_id}.toml"))


@router.delete("/{rules_id}", status_code=204)
async def forget_sheet(caller: Calling, rules_id: str) -> None:
    """Take it off the caller's list. Its games, scores and links keep working."""
    await sheets.forget(caller.tables, await caller.id(), rules_id)
