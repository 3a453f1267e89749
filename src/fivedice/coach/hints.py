"""The moves in a position, best first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter

from fivedice.coach.errors import OutOfTurn
from fivedice.coach.goals.goal import MEAN, Goal, goal_for
from fivedice.coach.protocol import TIE, Coach, RatedMove
from fivedice.game import Decision, Game, Keep

# Chances this close are equal: an exact one but for float32's rounding, and an estimate.
_SHARE_OF_AN_EXACT = 4e-6
_BETWEEN_ESTIMATES = 1e-4

_NUDGE = 1 / 256
_SMALLEST_DRAW = 0.001
"""Any less may be rounding."""


@dataclass(frozen=True, slots=True)
class HintedMove:
    move: Decision
    expected: float
    """The mean final total after it, with the best moves for the mean."""
    chance: float | None = None
    """That of meeting the goal, if there is one. A draw counts as half a win."""
    draw: float = 0.0
    """The chance of a draw, in the last turns of a game that is played to win."""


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

    def cost(self, move: Decision) -> float:
        """How many points `move` loses against the best one for the mean."""
        expected = self.rated(move).expected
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
    if game.seat_changes:
        raise OutOfTurn
    moves = coach.rate(game) if game.dice else [RatedMove(Keep(), coach.before_turn(game))]
    if goal == MEAN:
        return Hint(coach.exact, tuple(HintedMove(*each) for each in moves))
    from fivedice.coach.goals.worths import worths_for

    turn, worths, exact, wins = worths_for(coach, game, goal)
    decisions = [rated.move for rated in moves]
    chances = turn.values(worths, game, decisions)
    hinted = _levelled(moves, chances, exact)
    if wins:
        # A little more for each win raises a move's value by its share of them, in the same play.
        nudged = [worth + _NUDGE * win for worth, win in zip(worths, wins, strict=True)]
        raised = zip(hinted, chances, turn.values(nudged, game, decisions), strict=True)
        hinted = [_with_draw(each, (high - low) / _NUDGE) for each, low, high in raised]
    return Hint(exact, tuple(sorted(hinted, key=attrgetter("chance"), reverse=True)))


def _with_draw(rated: HintedMove, win: float) -> HintedMove:
    draw = 2 * ((rated.chance or 0.0) - win)
    is_certain = draw > 1 - _BETWEEN_ESTIMATES
    return replace(rated, draw=1.0 if is_certain else draw) if draw >= _SMALLEST_DRAW else rated


def _levelled(
    moves: Sequence[RatedMove], chances: Sequence[float], exact: bool
) -> list[HintedMove]:
    """Close chances are made equal, so that those moves keep their order, which is the mean's."""
    level, levelled = 1.0, {}
    for chance in sorted(set(chances), reverse=True):
        if level - chance > (level * _SHARE_OF_AN_EXACT if exact else _BETWEEN_ESTIMATES):
            level = max(chance, 0.0)
        levelled[chance] = level
    return [
        HintedMove(each.move, each.expected, levelled[chance])
        for each, chance in zip(moves, chances, strict=True)
    ]
