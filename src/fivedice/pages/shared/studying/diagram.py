"""One position as the study page and the drills show it: the sheet, the dice and the coach."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from fivedice import coach
from fivedice.coach.availability import has_coach
from fivedice.coach.teaching.explanations import Explanation
from fivedice.errors import FivediceError
from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.game.positions import position_of
from fivedice.rules import Rules
from fivedice.rules.columns import ANNOUNCE
from fivedice.services import Tables
from fivedice.services.checking import Within
from fivedice.services.errors import CoachNotReady, NoSuchSheet
from fivedice.services.games import sheets
from fivedice.services.insights import explaining
from fivedice.services.insights.coaches import CoachFailed
from fivedice.services.insights.wording import Wording, goal_in_words
from fivedice.table.sheet_ids import public_id

ShortText = Annotated[str, Within(longest=100)]


class Offer(NamedTuple):
    """What a tap on a cell tries, and the points that it shows."""

    move: Decision
    points: int


@dataclass(frozen=True)
class Diagram:
    game: Game
    goal: coach.Goal = coach.MEAN
    played: Decision | None = None
    held: tuple[int, ...] = ()
    tried: Decision | None = None
    explanation: Explanation | None = None
    is_pending: bool = False
    problem: str = ""
    """Why a try is not legal, or the coach says nothing."""
    takes_tries: bool = False
    rules_id: str = ""
    """The sheet whose lessons and habits an explanation leads to."""

    def wording(self, language: str) -> Wording | None:
        if self.explanation and self.explanation.comparison:
            return Wording(self.game, self.goal, self.explanation, language)
        return None

    @property
    def goal_words(self) -> str:
        return goal_in_words(self.goal)

    @property
    def shown(self) -> Decision | None:
        return self.tried or self.played or (self.explanation.move if self.explanation else None)

    @property
    def key(self) -> str:
        """The dice stay as the reader has marked them until this changes."""
        return f"{position_of(self.game)} {self.shown} {self.tried}"

    @property
    def kept(self) -> tuple[int, ...] | None:
        if not isinstance(self.shown, Keep):
            return None
        return self.held if self.shown is self.played else self.game.positions(self.shown)

    @property
    def better(self) -> Decision | None:
        """What should have been played, if the move that is shown is a mistake."""
        if self.explanation and self.explanation.is_a_mistake:
            return self.explanation.against
        return None

    @property
    def marked(self) -> str | None:
        return self._cell_of(self.shown)

    @property
    def better_cell(self) -> str | None:
        return self._cell_of(self.better)

    def _cell_of(self, move: Decision | None) -> str | None:
        if isinstance(move, Announce):
            return self.game.rules.cell_name(ANNOUNCE.id, move.row)
        return move.cell if isinstance(move, Score) else None

    @property
    def offers(self) -> Mapping[str, Offer]:
        """As at the table, a cell that can be announced is announced and not yet written."""
        game = self.game
        rows = game.announceable if game.rolls_left else ()
        announcing = {game.rules.cell_name(ANNOUNCE.id, row): Announce(row) for row in rows}
        return {
            cell: Offer(announcing.get(cell, Score(cell)), points + extra)
            for cell, points, extra in game.options
        }


def with_try(diagram: Diagram, typed: str) -> Diagram:
    diagram = replace(diagram, takes_tries=bool(diagram.game.dice) and has_coach())
    if not (typed and diagram.takes_tries):
        return diagram
    try:
        tried = explaining.typed_move(diagram.game, typed)
    except FivediceError as error:
        return replace(diagram, problem=str(error))
    return diagram if tried == diagram.played else replace(diagram, tried=tried)


async def coached(tables: Tables, diagram: Diagram, chased: Collection[coach.Goal] = ()) -> Diagram:
    """A move that was played for one of the `chased` goals is judged by that one."""
    if diagram.game.finished or diagram.game.seat_changes or not has_coach():
        return diagram
    diagram = replace(diagram, rules_id=await _known_id(tables, diagram.game.rules))
    try:
        explanation = await explaining.explain(
            tables, diagram.game, diagram.goal, diagram.tried or diagram.played
        )
        for goal in chased if explanation.grade == "loses-points" and not diagram.tried else ():
            if goal not in (coach.MEAN, diagram.goal):
                other = await explaining.explain(tables, diagram.game, goal, diagram.played)
                if other.grade == "for-chances":
                    return replace(diagram, goal=goal, explanation=other)
    except CoachFailed as error:
        return replace(diagram, problem=str(error))
    except CoachNotReady:
        return replace(diagram, is_pending=True)
    return replace(diagram, explanation=explanation)


async def _known_id(tables: Tables, rules: Rules) -> str:
    """A link to a position may bring house rules that nobody here has saved."""
    try:
        await sheets.find(tables, public_id(rules))
    except NoSuchSheet:
        return rules.base
    return public_id(rules)
