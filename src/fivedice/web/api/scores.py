"""Leaderboards, and the daily game's board."""

from fivedice.services.games import sheets
from fivedice.services.rankings import leaderboards, public_results
from fivedice.services.rankings.views import DailyBoard, DailyOrder, Leaderboard, Period
from fivedice.services.rivalry import board
from fivedice.table.rivalry import days
from fivedice.web.api.routing import api_router
from fivedice.web.caller import Calling

router = api_router("/api", "scores")


@router.get("/leaderboard")
async def leaderboard(caller: Calling, rules: str, period: Period = "all") -> Leaderboard:
    """The best fifty players in a calendar period of UTC, and the caller's own rank."""
    me, sheet = await caller.id(), await sheets.find(caller.tables, rules)
    return await leaderboards.leaderboard(caller.tables, caller.leaderboards, me, sheet, period)


@router.get("/results/{result_id}")
async def public_result(caller: Calling, result_id: str) -> public_results.PublicResult:
    """The sheet behind a row of a leaderboard, or of the day's board."""
    tables = caller.tables
    found = await public_results.find(tables, caller.leaderboards, await caller.id(), result_id)
    return await tables.worker.think(public_results.view_of, found)


@router.get("/daily")
async def daily_board(
    caller: Calling, rules: str, day: str | None = None, order: DailyOrder = "total"
) -> DailyBoard:
    """The best fifty in the daily games that were begun here on that day, or else today."""
    tables, me = caller.tables, await caller.id()
    sheet, chosen = await sheets.find(tables, rules), days.playable_day(day, tables.now())
    return await board.of_day(
        tables, caller.leaderboards, me, sheet, chosen, order=order, wait=True
    )
