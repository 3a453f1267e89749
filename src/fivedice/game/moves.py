"""The moves. `str(move)` is the move in a record's words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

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


@dataclass(frozen=True)
class Correct:
    """Replaces the pad's entry in `Game.turns[turn]`."""

    turn: int
    entry: Write | WriteDice


Decision = Keep | Announce | Score
Entry = Write | WriteDice
Move = Roll | Announce | Score | Undo | Write | WriteDice | Correct

_TYPES: dict[str, type[Move]] = {
    "roll": Roll,
    "announce": Announce,
    "score": Score,
    "undo": Undo,
    "write": Write,
    "write-dice": WriteDice,
    "correct": Correct,
}
_NAMES = {kind: name for name, kind in _TYPES.items()}


def move_to_json(move: Move) -> dict[str, Any]:
    """The move as it is stored."""
    if isinstance(move, Correct):
        return {"type": "correct", "turn": move.turn, "entry": move_to_json(move.entry)}
    return {"type": _NAMES[type(move)], **vars(move)}


def move_from_json(stored: Mapping[str, Any]) -> Move:
    """The move that `move_to_json` stored. This is not for unchecked input."""
    fields: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()
    }
    if "entry" in fields:
        fields["entry"] = move_from_json(fields["entry"])
    return _TYPES[fields.pop("type")](**fields)
