"""Everybody's results in a daily game. Only a server has these."""

from contextlib import suppress
from datetime import date

from fivedice.coach.availability import has_coach
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.errors import CoachNotReady, NoSuchGame, StorageFailed
from fivedice.services.insights import figures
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
    """A game that still waits for its review gets it now."""
    days.check_sheet(rules)
    for game_id in (
        await boards.ungraded(rules.fingerprint, day, _GRADED_AT_ONCE) if has_coach() else ()
    ):
        with suppress(CoachNotReady, NoSuchGame, StorageFailed):
            reviewed = await figures.of_game(tables, game_id, graded=True, wait=wait)
            await tables.store.statistics.keep([reviewed])
    return await boards.daily(rules.fingerprint, day, order, player_id, _LEADERS)
