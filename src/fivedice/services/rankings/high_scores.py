"""A player's own best results on each sheet, and their guests'."""

from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.games.sheets import by_id
from fivedice.services.rankings.views import HighScore, OwnBest

_LENGTH = 5


async def top_five(tables: Tables, player_id: str, rules: Rules) -> list[HighScore]:
    return await tables.store.results.best(player_id, rules.fingerprint, _LENGTH)


async def own_best(tables: Tables, player_id: str, rules: Rules) -> OwnBest:
    return OwnBest(await tables.store.results.own_best(player_id, rules.fingerprint))


async def reset(tables: Tables, player_id: str, rules: Rules) -> None:
    """Empty one list. The games, the other lists and the leaderboard stay as they are."""
    await tables.store.results.clear(player_id, rules.fingerprint)


async def sheets_scored(tables: Tables, player_id: str) -> dict[str, Rules]:
    """The sheets on which the player's list is not empty."""
    return by_id(await tables.store.results.sheets_scored(player_id))
