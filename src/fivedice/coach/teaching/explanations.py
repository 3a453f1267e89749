"""What the coach says about one move in one position."""

from dataclasses import dataclass
from typing import Literal

from fivedice.coach.hints import Hint
from fivedice.coach.protocol import Coach
from fivedice.coach.reviews import SMALLEST_MISTAKE
from fivedice.coach.teaching import drills, reasons
from fivedice.game import Decision, Game

_SMALLEST_CHANCE_LOST = 0.005

Grade = Literal["best", "for-chances", "loses-points", "loses-chances"]


@dataclass(frozen=True)
class Explanation:
    hint: Hint
    move: Decision
    grade: Grade
    against: Decision | None
    """A better move, or else the next best, if there is another."""
    comparison: reasons.Comparison | None
    points_are_exact: bool
    is_close_enough: bool
    """For a drill."""

    @property
    def is_a_mistake(self) -> bool:
        return self.grade in ("loses-points", "loses-chances")

    @property
    def decimals(self) -> int:
        """Of a percentage: enough to show why a move gives up points."""
        gains = map(self.hint.chance_lost, (self.hint.best_for_the_mean.move, self.move))
        return 2 if any(0 < gain < 0.002 for gain in gains) else 1


def explained(
    adviser: Coach,
    twin: Coach | None,
    game: Game,
    rated: Hint,
    given: Decision | None = None,
    rival: Decision | None = None,
) -> Explanation:
    """A `rival` that is worse takes the place of the next best move."""
    move = given or rated.moves[0].move
    grade, against = _graded(rated, move)
    if rival and rated.cost(rival) - rated.cost(move) >= SMALLEST_MISTAKE:
        grade, against = "best", rival
    elif rival and rated.chance_lost(rival) > rated.chance_lost(move):
        grade, against = "for-chances", rival
    comparison = reasons.compare(adviser, twin, game, (move, against)) if against else None
    is_close_enough = rated.cost(move) <= drills.tolerance(adviser)
    return Explanation(rated, move, grade, against, comparison, adviser.exact, is_close_enough)


def _graded(rated: Hint, move: Decision) -> tuple[Grade, Decision | None]:
    for_the_mean = rated.best_for_the_mean.move
    if rated.cost(move) >= SMALLEST_MISTAKE:
        return "for-chances" if rated.is_for_chances(move) else "loses-points", for_the_mean
    if rated.chance_lost(move) >= _SMALLEST_CHANCE_LOST:
        return "loses-chances", rated.moves[0].move
    worse = (each.move for each in rated.moves if rated.cost(each.move) >= SMALLEST_MISTAKE)
    return "best", next(worse, None)
