"""A player's level and habits on one sheet, added up from their games' figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum
from typing import NamedTuple

from fivedice.coach.availability import has_coach
from fivedice.coach.reviews import SMALLEST_MISTAKE
from fivedice.coach.teaching.habits import HABITS, OTHER, Habit, Slip
from fivedice.coach.teaching.levels import COUNTED_GAMES, SETTLED_FROM, Level, level_over
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.insights import statistics
from fivedice.services.insights.figures import Figures, kept_for
from fivedice.services.store import Counted, FinishedSeat

_COSTLIEST = 3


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

    @cached_property
    def costs(self) -> list[Cost]:
        """Costliest first. They add up to the points lost, so "other" is among them."""
        every = (self.cost_of(habit) for habit in HABITS)
        return sorted((cost for cost in every if cost.lost), key=lambda cost: -cost.lost)

    @property
    def costliest(self) -> list[Cost]:
        """The few to work on."""
        named = (it for it in self.costs if it.habit is not OTHER and it.lost >= SMALLEST_MISTAKE)
        return list(named)[:_COSTLIEST]

    def cost_of(self, habit: str) -> Cost:
        def a_game(games: Sequence[Graded]) -> float:
            return fsum(game.figures.habits.get(habit, 0.0) for game in games) / max(len(games), 1)

        earlier = self.games[-2 * COUNTED_GAMES : -COUNTED_GAMES]
        before = a_game(earlier) if len(earlier) >= SETTLED_FROM else None
        return Cost(HABITS[habit], a_game(self.counted), before)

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
        seats = await _caught_up(tables, seats)
    games = list(filter(None, map(_graded, seats)))
    return Progress(rules, games, len(games) == len(seats))


async def _caught_up(tables: Tables, seats: list[Counted]) -> list[Counted]:
    lacking = {seat.game_id: seat.number for seat in seats if not _graded(seat)}
    loaded = await tables.store.games.load(list(lacking), {}) if lacking else []
    finished = [FinishedSeat.of(each.summary(), lacking[each.id], None) for each in loaded]
    fresh = {
        it.game_id: it.figures for it in await statistics.work_out(tables, finished, {*lacking})
    }
    return [seat._replace(figures=fresh.get(seat.game_id, seat.figures)) for seat in seats]


def _graded(seat: Counted) -> Graded | None:
    figures = kept_for(seat)
    if figures is None or figures.level is None:
        return None
    return Graded(seat.game_id, seat.finished_at, figures)
