"""Everybody's best results on a sheet. Only a server has these."""

from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.errors import NoLeaderboard
from fivedice.services.rankings.views import Leaderboard, Period
from fivedice.services.store import Leaderboards
from fivedice.table.sheet_ids import has_leaderboard

_LEADERS = 50


async def leaderboard(
    tables: Tables, boards: Leaderboards, player_id: str, rules: Rules, period: Period
) -> Leaderboard:
    if not has_leaderboard(rules):
        raise NoLeaderboard
    return await boards.read(rules.fingerprint, period, tables.now(), player_id, _LEADERS)
