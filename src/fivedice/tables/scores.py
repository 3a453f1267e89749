"""A player's own high scores, and everybody's leaderboards."""

from functools import partial

from fivedice.rules import Rules
from fivedice.store import results, standings
from fivedice.store.results import HighScore
from fivedice.store.standings import PERIODS, Leaderboard, Period, Ranked
from fivedice.tables.catalogue import by_id, has_leaderboard
from fivedice.tables.core import Tables
from fivedice.tables.errors import NoLeaderboard

__all__ = [
    "PERIODS",
    "HighScore",
    "Leaderboard",
    "Period",
    "Ranked",
    "leaderboard",
    "reset",
    "sheets_scored",
    "top_five",
]

_HIGH_SCORES = 5
_LEADERS = 50


async def top_five(tables: Tables, player_id: str, rules: Rules) -> list[HighScore]:
    best = partial(results.best, player_id=player_id, board=rules.fingerprint, length=_HIGH_SCORES)
    return await tables.database.read(best)


async def reset(tables: Tables, player_id: str, rules: Rules) -> None:
    """Empty one list. The games, the other lists and the leaderboard stay as they are."""
    await tables.database.write(
        partial(results.clear, player_id=player_id, board=rules.fingerprint)
    )


async def sheets_scored(tables: Tables, player_id: str) -> dict[str, Rules]:
    """The sheets on which the player's list is not empty."""
    return by_id(await tables.database.read(partial(results.sheets_scored, player_id=player_id)))


async def leaderboard(tables: Tables, player_id: str, rules: Rules, period: Period) -> Leaderboard:
    board, span = rules.fingerprint, standings.span_of(period, tables.now())
    if not has_leaderboard(board):
        raise NoLeaderboard
    return await tables.database.read(
        lambda connection: standings.read(connection, board, span, player_id, _LEADERS)
    )
