"""Game records, out and in."""

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

from fivedice.services.games import starting
from fivedice.table import records
from fivedice.table.view import GameView
from fivedice.web.api.routing import TEXT_BODY, api_router, attachment
from fivedice.web.caller import Calling, Rationed

router = api_router("/api", "records")


@router.get("/games/{game_id}/record", response_class=PlainTextResponse)
async def get_record(caller: Calling, game_id: str, download: bool = False) -> Response:
    """The game as it stands. The dice's secret is in it once the game is over."""
    table = await caller.tables.get(game_id)
    headers = attachment(records.file_name(table)) if download else None
    return PlainTextResponse(records.record_of(table), headers=headers)


@router.post("/records", status_code=201, dependencies=[Rationed], openapi_extra=TEXT_BODY)
async def import_record(caller: Calling, request: Request) -> GameView:
    """Read a record, in any usual encoding, into a game that can be looked at but not ranked."""
    me, saved = await caller.me(), await request.body()
    return await caller.view(await starting.import_record(caller.tables, me, saved))
