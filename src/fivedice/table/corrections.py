"""The corrections on a score pad that can still be taken back, latest last."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from fivedice.game import Change, Correct, Entry, Move, SeatChange, Undo, UndoCorrection
from fivedice.game.errors import NoSuchEntry, NothingToUndo


class Correction(NamedTuple):
    undoing: UndoCorrection
    moves: int
    """How many stood on the pad. Those that came later are taken back first."""


Corrections: TypeAlias = tuple[Correction, ...]


def folded(
    entries: Sequence[Move], corrections: Corrections, moves: Sequence[Move]
) -> tuple[list[Move], Corrections]:
    """A pad after more moves. The engine would replay the whole game for each correction."""
    standing, stack = list(entries), list(corrections)
    places = [at for at, move in enumerate(standing) if not isinstance(move, SeatChange)]
    for move in moves:
        if isinstance(move, Undo):
            if not standing:
                raise NothingToUndo
            if not isinstance(standing.pop(), SeatChange):
                places.pop()
            if stack and stack[-1].moves > len(standing):
                stack.clear()  # A program has undone past a correction, which now stands for good.
        elif isinstance(move, Correct):
            first, *also = (_exchange(standing, places, *each) for each in move.changes.items())
            if isinstance(move, UndoCorrection):
                del stack[-1:]
            else:
                stack.append(Correction(UndoCorrection(*first, tuple(also)), len(standing)))
        else:
            if not isinstance(move, SeatChange):
                places.append(len(standing))
            standing.append(move)
    return standing, tuple(stack)


def _exchange(standing: list[Move], places: Sequence[int], turn: int, entry: Entry) -> Change:
    """Put `entry` in, and give the change that would put the old one back."""
    old = standing[places[turn]] if turn < len(places) else None
    if not isinstance(old, Entry):
        raise NoSuchEntry
    standing[places[turn]] = entry
    return Change(turn, old)
