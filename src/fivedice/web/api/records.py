"""Game records, out and in."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from fivedice.tables import records
from fivedice.web.api.responses import NEW_GAME, TEXT_BODY, attachment, game_response
from fivedice.web.dependencies import Caller, OpenTables, Rationed

router = APIRouter(prefix="/api", tags=["records"])


@router.get("/games/{game_id}/record", response_class=PlainTextResponse)
async def get_record(game_id: str, tables: OpenTables, download: bool = False) -> Response:
    """The game as it stands. The dice's secret is in it once the game is over."""
    table = await tables.get(game_id)
    headers = attachment(records.file_name(table)) if download else None
    return PlainTextResponse(records.record_of(table), headers=headers)


@router.post("/records", dependencies=[Rationed], openapi_extra=TEXT_BODY, **NEW_GAME)
async def import_record(request: Request, me: Caller, tables: OpenTables) -> Response:
    """Read a record, in any usual encoding, into a game that can be looked at but not ranked."""
    table = await records.import_record(tables, me, await request.body())
    return game_response(request, table, me.id, 201)
