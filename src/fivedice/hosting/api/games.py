"""Starting and playing a game."""

from typing import Annotated, Literal

from fivedice.hosting.routing import Caller, Routes, change
from fivedice.services.checking import Within
from fivedice.services.games import clocks, history, rematches, renaming, sheets, starting
from fivedice.services.games.history import Cursor, GameList
from fivedice.services.requests import (
    DailyBody,
    MoveBody,
    NewGameBody,
    PaceBody,
    RematchBody,
    SaltBody,
    SeatNameBody,
)
from fivedice.services.rivalry import daily
from fivedice.table import KINDS, Mode, Status, commands
from fivedice.table.view import GameView

route = Routes("games")


# First, so that it is matched at once: it is nearly all that a busy server does.
@route("POST", "/api/games/{game_id}/moves")
async def make_move(caller: Caller, body: MoveBody, *, game_id: str) -> GameView:
    """409 if `version` is not the current one, 422 if illegal, 403 if not the caller's seat."""
    return await change(caller, game_id, commands.MakeMove(body.version, body.move.move()))


@route("POST", "/api/games", status=201, rationed=True)
async def new_game(caller: Caller, body: NewGameBody) -> GameView:
    """Named seats belong to the caller. With open seats, the game waits for them to be taken."""
    return await caller.view(await starting.requested_game(caller.tables, await caller.me(), body))


@route("POST", "/api/daily", rationed=True)
async def daily_game(caller: Caller, body: DailyBody) -> GameView:
    """The caller's game of today or of a past day: the same one, however often they ask."""
    await caller.follow_zone(body.time_zone)
    return await caller.view(await daily.requested(caller.tables, await caller.me(), body))


@route("GET", "/api/games")
async def my_games(
    caller: Caller,
    *,
    rules: str | None = None,
    mode: Mode | None = None,
    status: Literal[Status, "open"] | None = None,
    before: Cursor | None = None,
    limit: Annotated[int, Within(least=1, most=200)] = 30,
) -> GameList:
    """The caller's games, newest first. `open` means waiting or playing."""
    await sheets.learn_titles(caller.tables, await caller.id())
    return await history.games(
        caller.tables,
        await caller.id(),
        rules=await sheets.find(caller.tables, rules) if rules else None,
        kind=KINDS[mode] if mode else None,
        status=status,
        before=before,
        limit=limit,
    )


@route("GET", "/api/games/{game_id}")
async def get_game(caller: Caller, *, game_id: str) -> GameView:
    """A player who asks has seen the game begin, so their clock can run."""
    return await caller.view(await clocks.looked_at(caller.tables, await caller.id(), game_id))


@route("DELETE", "/api/games/{game_id}", status=204)
async def remove_game(caller: Caller, *, game_id: str) -> None:
    """Take a game that is over out of the caller's history, scores and statistics."""
    await history.remove(caller.tables, await caller.id(), game_id)


@route("PATCH", "/api/games/{game_id}")
async def set_bot_pace(caller: Caller, body: PaceBody, *, game_id: str) -> GameView:
    return await change(caller, game_id, commands.SetBotPace(body.bot_pace))


@route("POST", "/api/games/{game_id}/salt")
async def add_salt(caller: Caller, body: SaltBody, *, game_id: str) -> GameView:
    """Mix a value of the caller's own into the dice: once, and only before the first roll."""
    return await change(caller, game_id, commands.AddSalt(body.salt))


@route("POST", "/api/games/{game_id}/leave")
async def leave(caller: Caller, *, game_id: str) -> GameView:
    """A bot plays on for the caller. With nobody left, it is abandoned. It declines a rematch."""
    return await change(caller, game_id, commands.Leave())


@route("POST", "/api/games/{game_id}/abandon")
async def abandon(caller: Caller, *, game_id: str) -> GameView:
    return await change(caller, game_id, commands.Abandon())


@route("POST", "/api/games/{game_id}/rematch", rationed=True)
async def rematch(caller: Caller, body: RematchBody | None = None, *, game_id: str) -> GameView:
    """The next game for the same people. Everyone who asks gets the same one, and accepts it."""
    me, body = await caller.me(), body or RematchBody()
    return await caller.view(await starting.rematch(caller.tables, me, game_id, rotate=body.rotate))


@route("GET", "/api/games/{game_id}/rematch")
async def rematch_under_way(caller: Caller, *, game_id: str) -> rematches.Rematch:
    """The game that is on in this one's series, for players and watchers alike."""
    old = await caller.tables.get(game_id)
    table = await rematches.under_way(caller.tables, old, await caller.id())
    return rematches.Rematch(await caller.view(table) if table else None)


@route("PATCH", "/api/games/{game_id}/seats/{seat}")
async def rename_seat(caller: Caller, body: SeatNameBody, *, game_id: str, seat: int) -> GameView:
    me = await caller.me()
    table = await renaming.rename_seat(caller.tables, me, game_id, seat, body.name, body.guest)
    return await caller.view(table)
