"""Leaderboards, and the daily game's board."""

from fivedice.hosting.routing import Routes
from fivedice.services.games import sheets
from fivedice.services.rankings import leaderboards, public_results
from fivedice.services.rankings.views import DailyBoard, DailyOrder, Leaderboard, Period
from fivedice.services.rivalry import board
from fivedice.table.rivalry import days
from fivedice.web.caller import Caller

route = Routes("scores")


@route("GET", "/api/leaderboard")
async def leaderboard(caller: Caller, *, rules: str, period: Period = "all") -> Leaderboard:
    """The best fifty players in a calendar period of UTC, and the caller's own rank."""
    me, sheet = await caller.id(), await sheets.find(caller.tables, rules)
    return await leaderboards.leaderboard(caller.tables, caller.leaderboards, me, sheet, period)


@route("GET", "/api/results/{result_id}")
async def public_result(caller: Caller, *, result_id: str) -> public_results.PublicResult:
    """The sheet behind a row of a leaderboard, or of the day's board."""
    tables = caller.tables
    found = await public_results.find(tables, caller.leaderboards, await caller.id(), result_id)
    return await tables.worker.think(public_results.view_of, found)


@route("GET", "/api/daily")
async def daily_board(
    caller: Caller,
    *,
    rules: str,
    day: str | None = None,
    order: DailyOrder = "total",
    time_zone: str | None = None,
) -> DailyBoard:
    """The best fifty in the daily games that were begun here on that day, or else today."""
    await caller.follow_zone(time_zone)
    tables, me = caller.tables, await caller.id()
    sheet, chosen = await sheets.find(tables, rules), days.playable_day(day, tables.now())
    return await board.of_day(
        tables, caller.leaderboards, me, sheet, chosen, order=order, wait=True
    )
