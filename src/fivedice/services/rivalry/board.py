"""Everybody's results in a daily game. Only a server has these."""

from contextlib import suppress
from datetime import date

from fivedice.coach.availability import has_coach
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.errors import CoachNotReady, NoSuchGame
from fivedice.services.insights.coaches import coach_of
from fivedice.services.insights.figures import points_lost
from fivedice.services.rankings.views import DailyBoard, DailyOrder
from fivedice.services.store import Leaderboards
from fivedice.table.rivalry import days

_LEADERS = 50
_GRADED_AT_ONCE = 25


async def of_day(
    tables: Tables,
    boards: Leaderboards,
    player_id: str,
    rules: Rules,
    day: date,
    *,
    order: DailyOrder = "total",
    wait: bool,
) -> DailyBoard:
    """Each game is reviewed once, when a board is first read with it."""
    days.check_sheet(rules)
    for game_id in (
        await boards.ungraded(rules.fingerprint, day, _GRADED_AT_ONCE) if has_coach() else ()
    ):
        with suppress(CoachNotReady, NoSuchGame):
            grader = await coach_of(tables, rules, wait=wait)
            if (table := await tables.peek(game_id)).status == "finished":
                lost = await points_lost(tables, grader, table, 0)
                await boards.grade(game_id, table.version, lost)
    return await boards.daily(rules.fingerprint, day, order, player_id, _LEADERS)
