"""The sheets that a player keeps."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field
from typing_extensions import TypedDict

from fivedice.rules import build_rules, read_rules, settings_of, write_rules
from fivedice.tables import sheets
from fivedice.web.api.bodies import Body, Text
from fivedice.web.api.responses import TEXT_BODY, attachment
from fivedice.web.dependencies import Caller, CallerId, OpenTables, Rationed

router = APIRouter(prefix="/api/sheets", tags=["sheets"])


class SheetBody(Body):
    settings: dict[str, Any] = Field(description="A rule file's keys and values")
    replaces: Text | None = Field(None, description="The id of the sheet that this is an edit of")


class SavedSheet(TypedDict):
    id: str
    name: str


class SavedSheets(TypedDict):
    sheets: list[SavedSheet]


class WholeSheet(SavedSheet):
    settings: dict[str, Any]


@router.get("")
async def my_sheets(me: CallerId, tables: OpenTables) -> SavedSheets:
    saved = await sheets.saved(tables, me)
    return {"sheets": [{"id": key, "name": rules.name} for key, rules in saved.items()]}


@router.post("", status_code=201, dependencies=[Rationed])
async def save_sheet(body: SheetBody, me: Caller, tables: OpenTables) -> SavedSheet:
    rules = build_rules(body.settings)
    return {"id": await sheets.save(tables, me, rules, body.replaces), "name": rules.name}


@router.post("/import", status_code=201, dependencies=[Rationed], openapi_extra=TEXT_BODY)
async def import_sheet(request: Request, me: Caller, tables: OpenTables) -> SavedSheet:
    """Save the sheet in a rule file."""
    rules = await tables.think(read_rules, await request.body())
    return {"id": await sheets.save(tables, me, rules), "name": rules.name}


@router.get("/{rules_id}")
async def get_sheet(rules_id: str, tables: OpenTables) -> WholeSheet:
    rules = await sheets.find(tables, rules_id)
    return {"id": rules_id, "name": rules.name, "settings": settings_of(rules)}


@router.get("/{rules_id}/file", response_class=PlainTextResponse)
async def export_sheet(rules_id: str, tables: OpenTables) -> Response:
    rules = await sheets.find(tables, rules_id)
    headers = attachment(f"{rules_id}.toml")
    return Response(write_rules(rules), media_type="application/toml", headers=headers)


@router.delete("/{rules_id}", status_code=204)
async def forget_sheet(rules_id: str, me: CallerId, tables: OpenTables) -> None:
    """Take it off the caller's list. Its games, scores and links keep working."""
    await sheets.forget(tables, me, rules_id)
