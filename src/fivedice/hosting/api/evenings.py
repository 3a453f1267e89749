"""Games with real dice: who comes and goes, the date, and counting a record in the tally."""

from fivedice.game import Leaves, Returns
from fivedice.hosting.routing import Caller, Routes, change
from fivedice.services.games import evenings
from fivedice.services.requests import DateBody, NameBody, TallyBody
from fivedice.table.commands import ChangeSeat, CountInTally, SetDate
from fivedice.table.view import GameView

route = Routes("games")


@route("POST", "/api/games/{game_id}/seats")
async def join_pad(caller: Caller, body: NameBody, *, game_id: str) -> GameView:
    """Add a player to a score pad. They first play the turns that they lack."""
    return await caller.view(
        await evenings.join(caller.tables, await caller.me(), game_id, body.name)
    )


@route("POST", "/api/games/{game_id}/seats/{seat}/leave")
async def leave_pad(caller: Caller, *, game_id: str, seat: int) -> GameView:
    """The others on a score pad go on without that player."""
    return await change(caller, game_id, ChangeSeat(Leaves(seat)))


@route("POST", "/api/games/{game_id}/seats/{seat}/return")
async def return_to_pad(caller: Caller, *, game_id: str, seat: int) -> GameView:
    """They first play the turns that they have missed, even if the others have finished."""
    return await change(caller, game_id, ChangeSeat(Returns(seat)))


@route("POST", "/api/games/{game_id}/date")
async def set_date(caller: Caller, body: DateBody, *, game_id: str) -> GameView:
    """Say on which day a score pad's game, or a record's, was played."""
    return await change(caller, game_id, SetDate(body.date))


@route("POST", "/api/games/{game_id}/tally")
async def count_record(caller: Caller, body: TallyBody | None = None, *, game_id: str) -> GameView:
    """Count a finished record in the tally. 409 if a game with its totals is there already."""
    me = await caller.me()
    return await caller.view(await evenings.count(caller.tables, me, game_id, body or TallyBody()))


@route("DELETE", "/api/games/{game_id}/tally")
async def uncount_record(caller: Caller, *, game_id: str) -> GameView:
    return await change(caller, game_id, CountInTally(None))


@route("GET", "/api/table/{game_id}/suggestions", public=False)
async def suggest(caller: Caller, *, game_id: str) -> evenings.Suggestions:
    return await evenings.suggestions(caller.tables, await caller.me(), game_id)
