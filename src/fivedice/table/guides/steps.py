"""What a guided game is made of: moves that are fixed in advance, each with its words."""

from typing import NamedTuple

from fivedice.game import Announce, Roll, Score

_KEPT = "-"


class Step(NamedTuple):
    words: str
    """They name all that they point at, for whoever only hears them."""
    move: Roll | Announce | Score | None = None
    """The one that leads to the next step. The last step has none."""
    sum: str | None = None
    """One to look at, as `column:sum`."""


class Guide:
    def __init__(self, *steps: Step, written: tuple[tuple[str, str], ...] = ()) -> None:
        """`written` has the dice and the cell of each turn that is played before it begins."""
        self.steps = steps
        self.opening = [move for dice, cell in written for move in (roll(dice), Score(cell))]
        self.turns = sum(isinstance(step.move, Score) for step in steps)


def roll(faces: str) -> Roll:
    """A dash is a die that is kept. Its face is left as 0, since only the game knows it."""
    held = tuple(at for at, face in enumerate(faces) if face == _KEPT)
    return Roll(held, tuple(map(int, faces.replace(_KEPT, "0"))))
