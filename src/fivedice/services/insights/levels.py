"""Each player's level in one game. Every page has it from here, and so shows the same number."""

from collections.abc import Sequence

from fivedice.coach import PlayerReview
from fivedice.coach.teaching.levels import level_of
from fivedice.game import Score
from fivedice.services import Tables
from fivedice.services.insights import reviews
from fivedice.services.insights.figures import Figures
from fivedice.table import Table
from fivedice.table.results import had_a_stand_in


def in_review(player: PlayerReview) -> float | None:
    """None unless they played a whole game with dice."""
    if not (player.turns and all(turn.decisions for turn in player.turns)):
        return None
    last = player.decisions[-1]
    is_whole = len(player.turns) == last.position.rules.turns and isinstance(last.played, Score)
    return level_of(player.par, player.wasted) if is_whole else None


async def kept(tables: Tables, game_ids: Sequence[str]) -> dict[tuple[str, int], float]:
    """By game and seat, for those that have been reviewed. It asks no coach."""
    found = await tables.store.statistics.figures(game_ids)
    levels = {key: Figures(**figures).level for key, figures in found.items()}
    return {key: level for key, level in levels.items() if level is not None}


async def of_game(tables: Tables, table: Table) -> list[float | None]:
    """By seat, and none where a bot stood in.

    What is kept comes first, since an estimating coach may have been trained since.
    """
    known = await kept(tables, [table.id])
    levels = [known.get((table.id, seat)) for seat in range(len(table.seats))]
    if None not in levels:
        return levels
    players = (await reviews.review(tables, table.id)).players
    return [
        None if had_a_stand_in(seat) else known.get((table.id, at), in_review(players[at]))
        for at, seat in enumerate(table.seats)
    ]
