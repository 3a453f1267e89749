"""The kinds of mistake that a player would recognise. Each mistake is of just one."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from fivedice.coach import grading
from fivedice.coach.goals.goal import Goal
from fivedice.coach.protocol import Coach
from fivedice.game import Decision, Game, Score
from fivedice.text import N_


class Habit(NamedTuple):
    id: str
    title: str
    advice: str
    """What it is, and what to do instead."""
    fits: Callable[[Game, Decision, Decision], bool]
    """Given the position, the move that was played and the best."""


class Slip(NamedTuple):
    """A move that lost points for nothing."""

    habit: str
    lost: float
    turn: int
    """Its turn's index in `Game.turns`."""
    move: int
    """Its own in that turn's moves."""


def _stops_early(game: Game, played: Decision, best: Decision) -> bool:
    return isinstance(played, Score) and not isinstance(best, Score)


OTHER = Habit("other", N_("Other mistakes"), N_("These fit no pattern."), lambda *_moves: True)
HABITS = {
    habit.id: habit
    for habit in (
        Habit("stops-early", N_("Stopping too soon"), N_("Use your rolls."), _stops_early),
        OTHER,
    )
}
"""The first that fits is the one."""


def habit_of(game: Game, played: Decision, best: Decision) -> Habit:
    return next(habit for habit in HABITS.values() if habit.fits(game, played, best))


def slips_in(coach: Coach, game: Game, numbers: range, chased: Collection[Goal]) -> list[Slip]:
    """They add up to what a review calls mistakes in those turns."""
    return [
        Slip(
            habit_of(at := it.position, it.played, it.best).id,
            it.wasted,
            it.turn,
            len(at.turn.moves),
        )
        for it in grading.graded_moves(coach, game, numbers, chased)
        if it.wasted
    ]
