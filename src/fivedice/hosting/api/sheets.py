"""The sheets that a player keeps."""

from fivedice.hosting.routing import Caller, Routes
from fivedice.pages.shared.switches import Switches
from fivedice.pages.visit import Download
from fivedice.rules import build_rules, write_rules
from fivedice.services.games import sheets
from fivedice.services.games.sheets import SavedSheet, SavedSheets, WholeSheet
from fivedice.services.requests import SheetBody

route = Routes("sheets")


@route("GET", "/api/sheets")
async def my_sheets(caller: Caller) -> SavedSheets:
    return await sheets.listed(caller.tables, await caller.id())


@route("POST", "/api/sheets", status=201, rationed=True)
async def save_sheet(caller: Caller, body: SheetBody) -> SavedSheet:
    me = await caller.me()
    return await sheets.save(caller.tables, me, build_rules(body.settings), body.replaces)


@route("POST", "/api/sheets/import", status=201, rationed=True, takes="text/plain")
async def import_sheet(caller: Caller, body: bytes) -> SavedSheet:
    """Save the sheet in a rule file."""
    return await sheets.import_file(caller.tables, await caller.me(), body)


@route("GET", "/api/sheets/{rules_id}")
async def get_sheet(caller: Caller, *, rules_id: str) -> WholeSheet:
    return await sheets.whole(caller.tables, rules_id)


@route("GET", "/api/sheets/{rules_id}/file", gives="application/toml")
async def export_sheet(caller: Caller, *, rules_id: str, switches: Switches) -> Download:
    rules = sheets.amended(await sheets.find(caller.tables, rules_id), switches.changes)
    return Download(sheets.file_name(rules), "application/toml", write_rules(rules).encode())


@route("DELETE", "/api/sheets/{rules_id}", status=204)
async def forget_sheet(caller: Caller, *, rules_id: str) -> None:
    """Take it off the caller's list. Its games, scores and links keep working."""
    await sheets.forget(caller.tables, await caller.id(), rules_id)
