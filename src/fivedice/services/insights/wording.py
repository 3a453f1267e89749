"""An explanation in words: in full for a diagram, and in brief for a hint and the tutor."""

from collections.abc import Iterator

from fivedice import coach
from fivedice.coach.reviews import SMALLEST_MISTAKE
from fivedice.coach.teaching import habits, maxims
from fivedice.coach.teaching.reasons import Comparison, Factor
from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.locale.figures import figure, percent
from fivedice.rules import NUMBER_ROWS, cell_label, column_label, row_label
from fivedice.rules.columns import DOWN, UP
from fivedice.services.insights.explaining import Explanation
from fivedice.text import N_, _

_FACTORS = {
    "now": (
        N_("“{move}” scores more this turn: {own} points on average, against {other}."),
        N_("It also scores more this turn, {own} against {other}."),
        N_("It scores less this turn, {own} against {other}, but it's worth it."),
        N_("It scores more this turn: {own} on average, against {other}."),
    ),
    "bonus": (
        N_("“{move}” leaves a better chance of the bonus ({own}, against {other})."),
        N_("It also leaves a better chance of the bonus ({own}, against {other})."),
        N_("The bonus gets less likely ({own}, against {other}), but it's worth it."),
        N_("It leaves a better chance of the bonus."),
    ),
    "product": (
        N_("“{move}” makes the product, (Max − Min) × Ones, worth {points} more on average."),
        N_("It also makes the product worth {points} more."),
        N_("The product loses {points}, but it's worth it."),
        N_("It makes the product, (Max − Min) × Ones, worth more."),
    ),
    "cells": (
        N_("“{move}” leaves better cells for later, worth {points} more."),
        N_("It also leaves better cells for later, worth {points} more."),
        N_("The cells that are left lose {points}, but it's worth it."),
        N_("It leaves better cells for later."),
    ),
    "rest": (
        N_("“{move}” leaves the rest of the sheet worth {points} more."),
        N_("It also leaves the rest of the sheet worth {points} more."),
        N_("The rest of the sheet loses {points}, but it's worth it."),
        N_("It leaves the rest of the sheet worth more."),
    ),
}
_MAIN, _ALSO, _PRICE, _BRIEF = range(4)
"""A factor is what the better move gains most by, or adds to that, or is its price. Told alone it
has no points, since without the others they would not add up to the gap."""
_PLAIN_TO_SEE = 2
"""In points: a gap that needs no decimals."""


def in_words(game: Game, move: Decision) -> str:
    if isinstance(move, Score):
        points = next(each.points for each in game.options if each.cell == move.cell)
        return _("Write {points} in {cell}", points=points, cell=cell_label(move.cell))
    if isinstance(move, Announce):
        return _("Announce {row}", row=row_label(move.row))
    kept = " ".join(map(str, move.faces))
    return _("Keep {dice}", dice=kept) if kept else _("Roll all the dice")


def goal_in_words(goal: coach.Goal) -> str:
    if goal == coach.WIN:
        return _("Chance of winning")
    return _("Chance of {total} or more", total=goal)


def _are_alike(game: Game, *moves: Decision) -> bool:
    """A rule that says “in Down or Up” gives one move, but may be followed in either column."""
    rules = game.rules
    cells = [rules.cells[move.cell] for move in moves if isinstance(move, Score)]
    rows = {rules.rows[cell.row].id for cell in cells}
    columns = {rules.columns[cell.column].id for cell in cells}
    return columns == {DOWN.id, UP.id} and (len(rows) == 1 or rows <= set(NUMBER_ROWS))


class Wording:
    """Of an explanation that compares two moves."""

    def __init__(self, game: Game, goal: coach.Goal, explanation: Explanation, language: str):
        assert explanation.against
        assert explanation.comparison
        self._game, self._goal, self._it, self._language = game, goal, explanation, language
        self._comparison: Comparison = explanation.comparison
        pair = explanation.move, explanation.against
        self._better, self._worse = pair[::-1] if explanation.is_a_mistake else pair
        self._is_for_chances = explanation.grade in ("for-chances", "loses-chances")
        has_a_gain = self._comparison.factors[0].points >= SMALLEST_MISTAKE
        self._factors = self._comparison.worth_telling if has_a_gain else []

    @property
    def rule(self) -> maxims.Maxim | None:
        """One that gives the better move. A rule of thumb knows of points, and not of chances."""
        if self._is_for_chances or _are_alike(self._game, self._better, self._worse):
            return None
        return maxims.behind(self._game, self._better)

    @property
    def habit(self) -> habits.Habit | None:
        if self._it.grade != "loses-points":
            return None
        habit = habits.habit_of(self._game, self._worse, self._better)
        return None if habit is habits.OTHER else habit

    @property
    def verdict(self) -> str:
        """Which two moves are compared."""
        move = in_words(self._game, self._better)
        if not self._is_for_chances:
            return _(
                "“{move}” beats “{other}”.", move=move, other=in_words(self._game, self._worse)
            )
        sentence = N_("{goal}: {own} after “{move}”, against {other}.")
        own, other = self._odds(self._better), self._odds(self._worse)
        return _(sentence, goal=goal_in_words(self._goal), move=move, own=own, other=other)

    def in_full(self) -> Iterator[str]:
        told = self._factors[:1] if self._is_for_chances else self._factors
        if self._is_for_chances:
            yield self.verdict
        for number, factor in enumerate(told):
            yield self._told(factor, (_ALSO if factor.points > 0 else _PRICE) if number else _MAIN)
        if self._comparison.writes_max_or_min and any(each.kind == "now" for each in told):
            yield _("Max and Min count only through the product.")

    def aims(self) -> Iterator[str]:
        sentence = N_("“{move}” scores in {cell} {chance} of the time, {points} on average.")
        for move in (self._it.against, self._it.move):
            if move and not isinstance(move, Score) and (aim := self._comparison.aims[move]):
                yield _(
                    sentence,
                    move=in_words(self._game, move),
                    cell=cell_label(aim.cell),
                    chance=self._percent(aim.chance),
                    points=figure(self._language, aim.points),
                )

    def in_brief(self) -> Iterator[str]:
        """About the better move, which has just been named. A rule says what its dice are for."""
        aim = self._comparison.aims[self._better]
        if aim and isinstance(self._better, Keep) and self._better.faces and not self.rule:
            yield _("It goes for {cell}.", cell=cell_label(aim.cell))
        if self._is_for_chances or not self._factors:
            return
        main = self._factors[0]
        spent = self._worse.cell if isinstance(self._worse, Score) else None
        if main.kind == "cells" and spent and not (aim and aim.cell == spent):
            yield _("It saves {cell} for later.", cell=cell_label(spent))
        elif main.kind == "now" and isinstance(self._better, Score):
            own, other = self._figures(main, _BRIEF)
            yield _("It scores more this turn, {own} against {other}.", own=own, other=other)
        elif column := self._column_of(main):
            yield _("It leaves a better chance of the bonus in “{column}”.", column=column)
        else:
            yield self._told(main, _BRIEF)

    def _figures(self, factor: Factor, role: int) -> Iterator[str]:
        decimals = 0 if role == _BRIEF and factor.points >= _PLAIN_TO_SEE else 1
        for each in (factor.own, factor.other):
            is_a_chance = factor.kind == "bonus"
            yield self._percent(each) if is_a_chance else figure(self._language, each, decimals)

    def _told(self, factor: Factor, role: int) -> str:
        own, other = self._figures(factor, role)
        column = self._column_of(factor)
        return _(
            _FACTORS[factor.kind][role],
            move=in_words(self._game, self._comparison.better),
            points=figure(self._language, abs(factor.points), 1),
            own=f"{column}: {own}" if column else own,
            other=other,
        )

    def _column_of(self, factor: Factor) -> str | None:
        return (
            factor.column and column_label(factor.column) if self._game.rules.columns[1:] else None
        )

    def _percent(self, chance: float) -> str:
        return percent(self._language, round(chance, 3))

    def _odds(self, move: Decision) -> str:
        rated = self._it.hint.rated(move)
        if rated.draw == 1:
            return _("a certain draw")
        win, draw = (
            percent(self._language, chance, self._it.decimals)
            for chance in ((rated.chance or 0.0) - rated.draw / 2, rated.draw)
        )
        return f"{win} ({_('draw {chance}', chance=draw)})" if rated.draw else win
