"""The moves in a position, best first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from fivedice.coach.goals.goal import MEAN, Goal, goal_for
from fivedice.coach.protocol import TIE, Coach, RatedMove
from fivedice.game import Decision, Game, Keep

# Chances this close are equal: an exact one but for float32's rounding, and an estimate.
_SHARE_OF_AN_EXACT = 4e-6
_BETWEEN_ESTIMATES = 1e-4


@dataclass(frozen=True, slots=True)
class HintedMove:
    move: Decision
    expected: float
    """The mean final total after it, with the best moves for the mean."""
    chance: float | None = None
    """That of meeting the goal, if there is one."""


@dataclass(frozen=True)
class Hint:
    exact: bool
    """Whether every figure is, the chances included."""
    moves: tuple[HintedMove, ...]
    """Every legal move. A turn starts with only `Keep()`, and a finished game has none."""

    @cached_property
    def best_for_the_mean(self) -> HintedMove:
        top = max(rated.expected for rated in self.moves)
        return next(rated for rated in self.moves if rated.expected >= top - TIE)

    def rated(self, move: Decision) -> HintedMove:
        if isinstance(move, Keep):
            move = Keep(tuple(sorted(move.faces)))
        for rated in self.moves:
            if rated.move == move:
                return rated
        raise ValueError(f"“{move}” is not a legal move here.")

    def expected(self, move: Decision) -> float:
        """The mover's expected final total after `move`, which must be legal."""
        return self.rated(move).expected

    def cost(self, move: Decision) -> float:
        """How many points `move` loses against the best one for the mean."""
        expected = self.expected(move)
        return max(rated.expected for rated in self.moves) - expected

    def chance_lost(self, move: Decision) -> float:
        return (self.moves[0].chance or 0.0) - (self.rated(move).chance or 0.0)

    def is_for_chances(self, move: Decision) -> bool:
        """Whether `move` gives up points for a better chance than the mean's best move has."""
        return self.chance_lost(move) < self.chance_lost(self.best_for_the_mean.move)

    def is_costly(self, move: Decision, points: float) -> bool:
        """Whether it loses more than so many points for nothing, or so many percent of chance."""
        wasted = 0.0 if self.is_for_chances(move) else self.cost(move)
        is_best = self.rated(move) is self.moves[0]
        return not is_best and max(wasted, 100 * self.chance_lost(move)) > points


def hint(coach: Coach, game: Game, goal: Goal = MEAN) -> Hint:
    if game.rules.alone.fingerprint != coach.rules.fingerprint:
        raise ValueError(f"A coach for {coach.rules} cannot judge a game of {game.rules}.")
    goal = goal_for(goal, len(game.players))
    if game.finished:
        return Hint(coach.exact, ())
    moves = coach.rate(game) if game.dice else [RatedMove(Keep(), coach.before_turn(game))]
    if goal == MEAN:
        return Hint(coach.exact, tuple(HintedMove(*each) for each in moves))
    from fivedice.coach.goals.worths import worths_for

    turn, worths, exact = worths_for(coach, game, goal)
    chances = turn.values(worths, game, [rated.move for rated in moves])
    return Hint(exact, _by_chance(moves, chances, exact))


def _by_chance(
    moves: Sequence[RatedMove], chances: Sequence[float], exact: bool
) -> tuple[HintedMove, ...]:
    """Where chances are equal, the moves keep their order, which is that of the mean."""
    level, levelled = 1.0, {}
    for chance in sorted(set(chances), reverse=True):
        if level - chance > (level * _SHARE_OF_AN_EXACT if exact else _BETWEEN_ESTIMATES):
            level = max(chance, 0.0)
        levelled[chance] = level
    rated = (
        HintedMove(each.move, each.expected, levelled[chance])
        for each, chance in zip(moves, chances, strict=True)
    )
    return tuple(sorted(rated, key=attrgetter("chance"), reverse=True))
