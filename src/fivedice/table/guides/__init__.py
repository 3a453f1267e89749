"""Guided games. The step follows from the moves that stand, so a guide stores nothing."""

from bisect import bisect

from fivedice.game import Announce, Game, Move, Roll, Score, Undo
from fivedice.game.errors import IllegalMove, NothingToUndo
from fivedice.rules import FACES, cell_label
from fivedice.rules.columns import ANNOUNCE
from fivedice.table.guides import yamb, yatzee
from fivedice.table.guides.steps import Step
from fivedice.text import N_, _

GUIDES = {"yamb": yamb.GUIDE, "yatzee": yatzee.GUIDE}
"""By the preset that each is played on."""


class NotThisStep(IllegalMove):
    code = "not-this-step"
    template = N_("That was the last step. Time for a real game!")


def steps_taken(game: Game) -> int:
    return len(game.history) - len(GUIDES[game.rules.base].opening)


def step_of(game: Game) -> Step:
    return GUIDES[game.rules.base].steps[steps_taken(game)]


def progress(game: Game) -> str:
    guide = GUIDES[game.rules.base]
    done = sum(isinstance(step.move, Score) for step in guide.steps[: steps_taken(game)])
    return _("Turn {number} of {turns}", number=min(done + 1, guide.turns), turns=guide.turns)


def cell_of(game: Game) -> str | None:
    """The one to tap now."""
    move = step_of(game).move
    if isinstance(move, Announce):
        return game.rules.cell_name(ANNOUNCE.id, move.row)
    return move.cell if isinstance(move, Score) else None


def is_shown(game: Game, cell: str) -> bool:
    """Whether it lies beside the one to tap: in its column, and under the same sum."""
    rules, meant = game.rules, cell_of(game)

    def place(name: str) -> tuple[int, int]:
        found = rules.cells[name]
        return found.column, bisect((len(FACES), rules.first_combination), found.row)

    return meant is not None and place(cell) == place(meant)


def followed(game: Game, move: Move) -> Move:
    """The guide's own move, with its dice. Any other is refused, first of all by the rules."""
    due = step_of(game).move
    if isinstance(move, Undo):
        if not steps_taken(game):
            raise NothingToUndo
        return move
    if due is None:
        raise NotThisStep
    game.apply(move)
    if isinstance(due, Roll):
        if isinstance(move, Roll) and move.held == due.held:
            return game.roll(due.held, due.thrown)
        raise _other_dice(game, set(due.held), set(move.held if isinstance(move, Roll) else ()))
    if move != due:
        template = N_("In a real game, you could! For now, tap {cell}.")
        raise NotThisStep(template, cell=cell_label(cell_of(game) or ""))
    return move


def _other_dice(game: Game, due: set[int], held: set[int]) -> NotThisStep:
    def faces(positions: set[int]) -> str:
        return " ".join(map(str, sorted(game.dice[at] for at in positions)))

    if game.rules.tap == "discard":
        template = N_(
            "In a real game, you could! For now, discard just {dice} and roll. A second tap takes "
            "a mark off."
        )
        return NotThisStep(template, dice=faces(set(range(len(game.dice))) - due))
    if wrong := faces(held - due):
        template = N_(
            "In a real game, you could! For now, release {wrong} with another tap. Then keep "
            "{dice} and roll the rest."
        )
        return NotThisStep(template, wrong=wrong, dice=faces(due))
    template = N_("In a real game, you could! For now, keep {dice} and roll the rest.")
    return NotThisStep(template, dice=faces(due))
