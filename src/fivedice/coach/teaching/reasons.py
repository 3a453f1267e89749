"""Why one move is better than another: what each makes this turn, and what it leaves.

A turn's value is the mean of its endings' worths. So adding a little of any figure to those worths
moves the value by the mean of that figure, under the same play.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fivedice.coach.protocol import Coach, OpenTurn
from fivedice.coach.solving import is_exact
from fivedice.game import Decision, Game
from fivedice.rules import Rules, build_rules, settings_of
from fivedice.rules.rows import PRODUCT_ROWS

_NUDGE = 0.05
"""In points: too little to change a choice that matters, and enough for float32 to show."""
_SELDOM, _OFTEN = 0.005, 0.2
_SAME_POINTS = 0.3


class Aim(NamedTuple):
    """The cell that a move is played for: it brings most there, beyond what the other does."""

    cell: str
    chance: float
    points: float
    """Their mean, when it scores there."""


@dataclass(frozen=True)
class Prospect:
    move: Decision
    aim: Aim | None
    points: float
    """The mean of what this turn writes, as often as its column counts."""
    bonus: float | None
    """The chance of the bonus, in the `Comparison`'s column."""


class Factor(NamedTuple):
    kind: Literal["now", "bonus", "later", "product"]
    """Where max or min has a part, what is written now can't be told from what comes later."""
    points: float
    """What the better move gains by it. It may be a loss."""


@dataclass(frozen=True)
class Comparison:
    better: Prospect
    """For the mean."""
    worse: Prospect
    bonus_column: str | None
    """The one whose bonus they differ in most."""
    factors: tuple[Factor, ...]
    """They add up to the gap. The largest gain comes first, and the rest by their size."""

    def of(self, move: Decision) -> Prospect:
        return self.better if self.better.move == move else self.worse


def twin_of(rules: Rules) -> Rules | None:
    """With a point less for the bonus, each exact value falls by the chance of earning it."""
    if not (is_exact(rules) and rules.bonus_points):
        return None
    steps = [[at, points - 1] for at, points in rules.bonuses if points > 1]
    return build_rules(settings_of(rules.alone) | {"bonus.points": 0, "bonus.steps": steps})


def compare(coach: Coach, twin: Coach | None, game: Game, moves: Sequence[Decision]) -> Comparison:
    """Two moves, with the best play for the mean after each. `twin` is the coach of `twin_of`."""
    rules, turn = game.rules, coach.open_turn(game)
    means = _Means(turn, game, moves)
    outcomes = [ending.outcome for ending in turn.endings]
    cells = dict.fromkeys(outcome.cell for outcome in outcomes)
    made = {at: means.of([it.cell == at and it.points > 0 for it in outcomes]) for at in cells}
    brings = {at: means.of([it.points * (it.cell == at) for it in outcomes]) for at in cells}
    times = {kind.id: kind.times for kind in rules.columns}
    weights = {at: rules.columns[rules.cells[at].column].times for at in cells}
    points = means.of([(it.points + it.extra) * weights[it.cell] for it in outcomes])
    bonuses = {at: means.of(each) for at, each in _bonus_chances(coach, twin, game, turn).items()}
    column = max(bonuses, key=lambda at: abs(bonuses[at][0] - bonuses[at][1]), default=None)
    in_hand = {option.cell: option.points for option in game.options}

    def prospect(side: int) -> Prospect:
        aims = [
            Aim(at, min(made[at][side], 1.0), brings[at][side] / made[at][side])
            for at in cells
            if made[at][side] > _SELDOM
        ]

        def purpose(aim: Aim) -> tuple[bool, float, float]:
            is_made_already = abs(aim.points - in_hand.get(aim.cell, 0)) < _SAME_POINTS
            own, other = brings[aim.cell][side], brings[aim.cell][1 - side]
            return not is_made_already, max(own - other, _SAME_POINTS), own

        bonus = None if column is None else min(max(bonuses[column][side], 0.0), 1.0)
        return Prospect(moves[side], max(aims, key=purpose, default=None), points[side], bonus)

    better, worse = (0, 1) if means.values[0] >= means.values[1] else (1, 0)
    gap, now = (each[better] - each[worse] for each in (means.values, points))
    likelier = times[column] * (bonuses[column][better] - bonuses[column][worse]) if column else 0
    bonus = rules.bonus_points * likelier
    factors = [Factor("now", now), Factor("later", gap - now - bonus)]
    if any(max(made[at]) > _OFTEN for at in cells if _is_max_or_min(rules, at)):
        factors = [Factor("product", gap - bonus)]
    main, *rest = sorted([*factors, Factor("bonus", bonus)], key=lambda each: -each.points)
    rest.sort(key=lambda each: -abs(each.points))
    return Comparison(prospect(better), prospect(worse), column, (main, *rest))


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


def _is_max_or_min(rules: Rules, cell: str) -> bool:
    return rules.rows[rules.cells[cell].row].id in PRODUCT_ROWS


def _bonus_chances(
    coach: Coach, twin: Coach | None, game: Game, turn: OpenTurn
) -> dict[str, list[float]]:
    """By ending, for each column whose bonus this turn could bear on."""
    rules, sums = coach.rules, game.sheet.sums
    columns = {rules.cells[ending.outcome.cell].column for ending in turn.endings}
    unearned = (at for at in sorted(columns) if sums[at].bonus_needs and not sums[at].bonus)
    in_doubt = [at for at in unearned if not sums[at].bonus_missed]
    if twin:
        pairs = zip(turn.endings, twin.open_turn(game).endings, strict=True)
        chances = [(full.expected - less.expected) / rules.columns[0].times for full, less in pairs]
        return {rules.columns[at].id: chances for at in in_doubt}
    from fivedice.coach.goals.outlooks import Outlook

    outlook = Outlook(rules, game.sheet, coach.before_turn(game))
    return {rules.columns[at].id: outlook.bonus_chances(turn.endings, at) for at in in_doubt}
