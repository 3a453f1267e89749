"""An explanation in words: in full for a diagram, and in brief for a hint and the tutor."""

from collections.abc import Iterator

from fivedice import coach
from fivedice.coach.teaching import habits, maxims
from fivedice.coach.teaching.explanations import Explanation
from fivedice.coach.teaching.reasons import Comparison
from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.locale.figures import figure, percent
from fivedice.rules import NUMBER_ROWS, cell_label, row_label
from fivedice.rules.columns import DOWN, UP
from fivedice.services.insights.causes import Causes
from fivedice.text import N_, _

_LEVEL = 0.001
"""Chances this close may be shown as the same."""
_REAL_HOPE = 0.15
"""A longer shot is not what a player would say that the dice are kept for."""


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
        _for_points, other = self._comparison.aims
        self._causes = Causes(game, self._comparison, in_words(game, other), language)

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
        move, other = (in_words(self._game, each) for each in (self._better, self._worse))
        if self._is_for_chances:
            own, its = self._odds(self._better), self._odds(self._worse)
            if own == its:
                return _(
                    "“{move}” has a slightly better chance than “{other}”.", move=move, other=other
                )
            sentence = N_("{goal}: {own} after “{move}”, against {other}.")
            return _(sentence, goal=goal_in_words(self._goal), move=move, own=own, other=its)
        lead = self._it.hint.chance_lost(self._worse) - self._it.hint.chance_lost(self._better)
        if self._goal != coach.MEAN and lead < _LEVEL:
            sentence = N_("The chances are about level, but “{move}” beats “{other}” on points.")
            return _(sentence, move=move, other=other)
        return _("“{move}” beats “{other}”.", move=move, other=other)

    def in_full(self) -> Iterator[str]:
        yield self.verdict
        if not self._is_for_chances:
            yield from self._causes.in_full()
        elif self._comparison.better == self._worse and self._comparison.worth_telling:
            yield _("“{move}” is better for points.", move=in_words(self._game, self._worse))
            yield from self._causes.in_brief()

    def aims(self) -> Iterator[str]:
        for move in (self._it.against, self._it.move):
            if move and not isinstance(move, Score) and (aim := self._comparison.aims[move]):
                yield _(
                    N_("“{move}” scores {points} in {cell} {chance} of the time.")
                    if aim.is_fixed
                    else N_("“{move}” scores in {cell} {chance} of the time, {points} on average."),
                    move=in_words(self._game, move),
                    cell=cell_label(aim.cell),
                    chance=self._percent(aim.chance),
                    points=figure(self._language, aim.points),
                )

    def in_brief(self) -> Iterator[str]:
        """About the better move, which has just been named. A rule says what its dice are for."""
        aim = self._comparison.aims[self._better]
        causes = [] if self._is_for_chances else list(self._causes.in_brief())
        is_a_choice = (
            isinstance(self._better, Keep) and self._better.faces and self._game.open_cells[1:]
        )
        if aim and aim.chance >= _REAL_HOPE and is_a_choice and not self.rule:
            row = row_label(aim.cell.rpartition(":")[2])
            if not any(row in each for each in causes):
                yield _("It goes for {cell}.", cell=cell_label(aim.cell))
        yield from causes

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
