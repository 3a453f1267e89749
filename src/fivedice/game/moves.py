"""The moves. `str(move)` is the move in a record's words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from fivedice.rules import Dice


def digits(dice: Iterable[int]) -> str:
    return "".join(map(str, sorted(dice)))


@dataclass(frozen=True)
class Keep:
    """The decision to roll again, holding these faces. `Game.roll` gives it its dice."""

    faces: Dice = ()

    def __str__(self) -> str:
        return f"keep {digits(self.faces) or 'none'}"


@dataclass(frozen=True)
class Roll:
    """The positions that were held, and all the dice as they lie afterwards."""

    held: tuple[int, ...]
    dice: Dice

    @property
    def keep(self) -> Keep:
        return Keep(tuple(sorted(self.dice[position] for position in self.held)))

    @property
    def thrown(self) -> Dice:
        return tuple(die for position, die in enumerate(self.dice) if position not in self.held)

    def __str__(self) -> str:
        return digits(self.dice)


@dataclass(frozen=True)
class Announce:
    row: str

    def __str__(self) -> str:
        return f"announce {self.row}"


@dataclass(frozen=True)
class Score:
    cell: str

    def __str__(self) -> str:
        return f"score {self.cell}"


@dataclass(frozen=True)
class Undo:
    def __str__(self) -> str:
        return "undo"


@dataclass(frozen=True)
class Write:
    """A whole turn on a score pad, by its points. `bonus` marks a Bonus YAtzee."""

    cell: str
    points: int
    bonus: bool = False

    def __str__(self) -> str:
        return f"write {self.cell} {self.points}" + (" bonus" if self.bonus else "")


@dataclass(frozen=True)
class WriteDice:
    """A whole turn on a score pad, by its final dice and the roll that they fell on."""

    cell: str
    dice: Dice
    roll: int = 1


class Change(NamedTuple):
    """Another entry for `Game.turns[turn]`."""

    turn: int
    entry: Write | WriteDice


@dataclass(frozen=True)
class Correct:
    """Replaces a pad's entry, and at the same time any others that depend on it."""

    turn: int
    entry: Write | WriteDice
    also: tuple[Change, ...] = ()

    @property
    def changes(self) -> dict[int, Write | WriteDice]:
        return {self.turn: self.entry, **dict(self.also)}


@dataclass(frozen=True)
class UndoCorrection(Correct):
    """Takes the latest correction back, by putting in the entries that it replaced."""


@dataclass(frozen=True)
class Leaves:
    """A player gets up from a score pad, and the others go on without them."""

    seat: int


@dataclass(frozen=True)
class Returns:
    """They sit down again, and first play the turns that they have missed."""

    seat: int


@dataclass(frozen=True)
class Joins:
    """A new player takes the last seat on a score pad, and first plays the turns that they lack."""

    name: str | None = None
    """A game keeps it with its players and not in its history, so that it can be changed."""


Decision = Keep | Announce | Score
Entry = Write | WriteDice
SeatChange = Leaves | Returns | Joins
Move = Roll | Announce | Score | Undo | Write | WriteDice | Correct | SeatChange

MOVE_NAMES: dict[type[Move], str] = {
    Roll: "roll",
    Announce: "announce",
    Score: "score",
    Undo: "undo",
    Write: "write",
    WriteDice: "write-dice",
    Correct: "correct",
    UndoCorrection: "undo-correction",
    Leaves: "leave",
    Returns: "return",
    Joins: "join",
}
