"""Why one move is better than another: what each makes this turn, and what it leaves.

A turn's value is the mean of its endings' worths. So adding a little of any figure to those worths
moves the value by the mean of that figure, under the same play.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fivedice.coach.protocol import Coach, Ending, OpenTurn
from fivedice.coach.solving import is_exact
from fivedice.game import Decision, Game
from fivedice.rules import Rules
from fivedice.rules.rows import PRODUCT_ROWS

_NUDGE = 0.05
"""In points: too little to change a choice that matters, and enough for float32 to show."""
_SELDOM, _OFTEN = 0.005, 0.2


class Aim(NamedTuple):
    """The cell that a move scores in most, beyond what the other does."""

    cell: str
    chance: float
    points: float
    """Their mean, when it does."""


@dataclass(frozen=True)
class Prospect:
    move: Decision
    aim: Aim | None
    points: float
    """The mean of what this turn writes. Max and min count only later, in their product."""
    bonus: float | None
    """The chance of the bonus, in the `Comparison`'s column."""


@dataclass(frozen=True)
class Comparison:
    own: Prospect
    other: Prospect
    bonus_column: str | None
    """The one whose bonus they differ in most."""
    later: float
    """How much more the cells left are worth after the other move, bonuses apart."""
    has_product: bool
    """Whether max or min has much of a part in that."""


def twin_of(rules: Rules) -> Rules | None:
    """With a point less for the bonus, each exact value falls by the chance of earning it."""
    if not (is_exact(rules) and rules.bonus_points):
        return None
    return replace(rules, bonus_points=rules.bonus_points - 1)


def compare(
    coach: Coach, twin: Coach | None, game: Game, own: Decision, other: Decision
) -> Comparison:
    """Each is followed by the best play for the mean. `twin` is that of `twin_of` the rules."""
    rules, turn = game.rules, coach.open_turn(game)
    means = _Means(turn, game, (own, other))
    outcomes = [ending.outcome for ending in turn.endings]
    cells = dict.fromkeys(outcome.cell for outcome in outcomes)
    made = {at: means.of([it.cell == at and it.points > 0 for it in outcomes]) for at in cells}
    points = means.of([_counted(rules, ending) for ending in turn.endings])
    bonuses = {at: means.of(each) for at, each in _bonus_chances(coach, twin, game, turn).items()}
    column = max(bonuses, key=lambda at: abs(bonuses[at][0] - bonuses[at][1]), default=None)

    def prospect(side: int) -> Prospect:
        cell = max(made, key=lambda at: made[at][side] - made[at][1 - side] / 2)
        chance, aim = min(made[cell][side], 1.0), None
        if chance > _SELDOM:
            brings = means.of([it.points * (it.cell == cell) for it in outcomes])[side]
            aim = Aim(cell, chance, brings / chance)
        bonus = None if column is None else min(max(bonuses[column][side], 0.0), 1.0)
        return Prospect((own, other)[side], aim, points[side], bonus)

    from_bonuses = rules.bonus_points * sum(theirs - mine for mine, theirs in bonuses.values())
    later = means.values[1] - means.values[0] - (points[1] - points[0]) - from_bonuses
    has_product = any(max(made[at]) > _OFTEN for at in made if _is_a_factor(rules, at))
    return Comparison(prospect(0), prospect(1), column, later, has_product)


class _Means:
    def __init__(self, turn: OpenTurn, game: Game, moves: Sequence[Decision]) -> None:
        self._turn, self._game, self._moves = turn, game, moves
        floor = min(ending.expected for ending in turn.endings) - 1
        self._worths = [ending.expected - floor for ending in turn.endings]
        self.values = turn.values(self._worths, game, moves)

    def of(self, figures: Sequence[float]) -> list[float]:
        """For each move, the mean of a figure that each ending has."""
        nudge = _NUDGE / max(max(figures), 1)
        less, more = (self._nudged(figures, by) for by in (-nudge, nudge))
        return [(high - low) / (2 * nudge) for low, high in zip(less, more, strict=True)]

    def _nudged(self, figures: Sequence[float], by: float) -> list[float]:
        worths = [worth + by * figure for worth, figure in zip(self._worths, figures, strict=True)]
        return self._turn.values(worths, self._game, self._moves)


def _counted(rules: Rules, ending: Ending) -> int:
    cell, points, extra = ending.outcome
    return extra + (0 if _is_a_factor(rules, cell) else points)


def _is_a_factor(rules: Rules, cell: str) -> bool:
    return rules.rows[rules.cells[cell].row].id in PRODUCT_ROWS


def _bonus_chances(
    coach: Coach, twin: Coach | None, game: Game, turn: OpenTurn
) -> dict[str, list[float]]:
    """By ending, for each column whose bonus this turn could bear on."""
    rules, sums = coach.rules, game.sheet.sums
    columns = {rules.cells[ending.outcome.cell].column for ending in turn.endings}
    in_doubt = [at for at in sorted(columns) if sums[at].bonus_needs and not sums[at].bonus_missed]
    if twin:
        pairs = zip(turn.endings, twin.open_turn(game).endings, strict=True)
        chances = [full.expected - less.expected for full, less in pairs]
        return {rules.columns[at].id: chances for at in in_doubt}
    from fivedice.coach.goals.outlooks import Outlook

    outlook = Outlook(rules, game.sheet, coach.before_turn(game))
    return {rules.columns[at].id: outlook.bonus_chances(turn.endings, at) for at in in_doubt}
