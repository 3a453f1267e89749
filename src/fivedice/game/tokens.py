"""Moves as short words, in which a browser and a backup keep them.

Unlike a record, they keep undone moves and each die's place, and are written without a replay.
"""

import re
from collections.abc import Sequence
from typing import Any

from fivedice.game.errors import Unreadable
from fivedice.game.moves import (
    Announce,
    Change,
    Correct,
    Entry,
    Joins,
    Leaves,
    Move,
    Returns,
    Roll,
    Score,
    Undo,
    UndoCorrection,
    Write,
    WriteDice,
)
from fivedice.rules.errors import excerpt
from fivedice.text import N_

_NAME = "[a-z0-9:-]{1,80}"
_ROLL = re.compile(r"([1-6]{5,6})(?:/([0-5]{1,5}))?")
_CHOICE = re.compile(rf"([!=])({_NAME})")
_ENTRY = re.compile(rf"({_NAME})=(?:(-?[0-9]{{1,4}})(\+?)|([1-6]{{5,6}})@([1-9]))")
_SEAT = re.compile(r"([-+])([0-7])")
_CHANGE = re.compile(r"([0-9]{1,4})~([^&]+)")
_CORRECTION = re.compile(rf"(undo:)?{_CHANGE.pattern}(&{_CHANGE.pattern})*")


class Tokens(Sequence[Move]):
    """Each is read only if it is replayed."""

    def __init__(self, text: str) -> None:
        self.words = text.split()

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, at: Any) -> Any:
        return _move(self.words[at])


def write_tokens(moves: Sequence[Move]) -> str:
    return " ".join(moves.words if isinstance(moves, Tokens) else map(_token, moves))


def _token(move: Move) -> str:
    match move:
        case Roll(held, dice):
            return _in_order(dice) + (f"/{_in_order(held)}" if held else "")
        case Announce(row):
            return f"!{row}"
        case Score(cell):
            return f"={cell}"
        case Undo():
            return "undo"
        case Write(cell, points, bonus):
            return f"{cell}={points}{'+' * bonus}"
        case WriteDice(cell, dice, roll):
            return f"{cell}={_in_order(dice)}@{roll}"
        case Correct():
            changes = "&".join(f"{turn}~{_token(entry)}" for turn, entry in move.changes.items())
            return f"undo:{changes}" if isinstance(move, UndoCorrection) else changes
        case Leaves(seat):
            return f"-{seat}"
        case Returns(seat):
            return f"+{seat}"
        case Joins():
            return "+"


def _in_order(digits: Sequence[int]) -> str:
    return "".join(map(str, digits))


def _move(token: str) -> Move:
    if found := _ROLL.fullmatch(token):
        return Roll(tuple(map(int, found[2] or "")), tuple(map(int, found[1])))
    if found := _CHOICE.fullmatch(token):
        return Announce(found[2]) if found[1] == "!" else Score(found[2])
    if found := _CORRECTION.fullmatch(token):
        first, *also = (Change(int(turn), _entry(entry)) for turn, entry in _CHANGE.findall(token))
        return (UndoCorrection if found[1] else Correct)(*first, tuple(also))
    if found := _SEAT.fullmatch(token):
        return (Leaves if found[1] == "-" else Returns)(int(found[2]))
    return Undo() if token == "undo" else Joins() if token == "+" else _entry(token)


def _entry(token: str) -> Entry:
    if not (found := _ENTRY.fullmatch(token)):
        raise Unreadable(N_("“{text}” is not a move."), text=excerpt(token))
    cell, points, bonus, dice, roll = found.groups()
    if dice:
        return WriteDice(cell, tuple(map(int, dice)), int(roll))
    return Write(cell, int(points), bool(bonus))
