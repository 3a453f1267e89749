"""What a result says of other games: the series, the daily game's verdict, and rivals."""

from fivedice.pages.daily.page import result_of
from fivedice.pages.visit import Page, Visit
from fivedice.services.rivalry import calendar, series
from fivedice.table.rivalry import contests, days
from fivedice.table.sheet_ids import public_id


async def ending(visit: Visit, *, game_id: str) -> Page:
    """A part of the table's page, which its scripts fetch once the game is over."""
    tables, me = visit.tables, await visit.me()
    table = await tables.get(game_id)
    is_own, result, streak = table.status == "finished" and me.id in table.people, None, 0
    if is_own and table.kind.daily:
        streak = (await calendar.month_of(tables, me.id, table.rules, days.day_of(table))).streak
        result = await result_of(visit, table, streak)
    return Page(
        "table/ending.html",
        table=table,
        rules_id=public_id(table.rules),
        series=await series.so_far(tables, me.id, table) if table.source.series else [],
        result=result,
        streak=streak,
        rivals=table.contest.rivals if is_own else (),
        can_challenge=contests.refusal(table, me.id) is None,
    )
