"""A player's level and habits on one sheet, added up from their games' figures."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from fivedice.coach.availability import has_coach
from fivedice.coach.teaching.habits import HABITS, Habit, Slip
from fivedice.coach.teaching.levels import COUNTED_GAMES, SETTLED_FROM, Level, level_over
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.insights import statistics
from fivedice.services.insights.figures import Figures, kept_for


class Graded(NamedTuple):
    game_id: str
    finished_at: float
    figures: Figures


class Cost(NamedTuple):
    """What a habit loses, in points a game."""

    habit: Habit
    lost: float
    before: float | None
    """In the games before those, once there are enough of them to tell."""


@dataclass(frozen=True)
class Progress:
    rules: Rules
    games: Sequence[Graded]
    """Oldest first. The last ten count."""
    is_complete: bool = True
    """False while some wait for their review."""

    @property
    def counted(self) -> Sequence[Graded]:
        return self.games[-COUNTED_GAMES:]

    @property
    def level(self) -> Level | None:
        levels = [game.figures.level or 0.0 for game in self.counted]
        return level_over(levels, self.rules.turns) if levels else None

    @property
    def costs(self) -> list[Cost]:
        """Costliest first. They add up to the points lost, so "other" is among them."""
        lost = _a_game(self.counted)
        earlier = self.games[-2 * COUNTED_GAMES : -COUNTED_GAMES]
        before = _a_game(earlier) if len(earlier) >= SETTLED_FROM else None
        return [
            Cost(HABITS[habit], points, None if before is None else before[habit])
            for habit, points in lost.most_common()
        ]

    def worst(self, habit: str) -> tuple[Graded, Slip] | None:
        """The costliest move of that kind in the games that count."""
        slips = ((game, game.figures.worst_of(habit)) for game in self.counted)
        found = [(game, slip) for game, slip in slips if slip]
        return max(found, key=lambda each: each[1].lost, default=None)


async def of_player(
    tables: Tables,
    player_id: str,
    rules: Rules,
    *,
    most: int = 2 * COUNTED_GAMES,
    catch_up: bool = False,
) -> Progress:
    """From so many of their latest unassisted games with the app's dice, however many there are.

    It asks no coach, unless it is to `catch_up` for a moment on those that lack their review.
    """
    seats = await tables.store.statistics.counted(player_id, rules.fingerprint, most)
    if not has_coach():
        seats = []
    if catch_up:
        seats = await statistics.work_out(tables, seats, {seat.game_id for seat in seats})
    games = [
        Graded(seat.game_id, seat.finished_at, figures)
        for seat in seats
        if (figures := kept_for(seat)) and figures.level is not None
    ]
    return Progress(rules, games, len(games) == len(seats))


async def recent_losses(tables: Tables, player_id: str, rules: Rules, but: str) -> list[float]:
    """What the player lost in the games that count, as if one of them had not been played."""
    own = await of_player(tables, player_id, rules, most=COUNTED_GAMES + 1, catch_up=True)
    return [game.figures.lost or 0.0 for game in own.games if game.game_id != but][-COUNTED_GAMES:]


def _a_game(games: Sequence[Graded]) -> Counter[str]:
    seen = (habit for habit in HABITS if any(habit in game.figures.habits for game in games))
    return Counter(
        {habit: fmean(g.figures.habits.get(habit, 0.0) for g in games) for habit in seen}
    )
