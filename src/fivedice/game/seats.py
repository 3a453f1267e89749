"""Whose turn it is on a score pad at which players come and go."""

from collections.abc import Iterable, Sequence, Set
from typing import TypeAlias

from fivedice.game.errors import BadSeatChange
from fivedice.game.moves import Joins, Leaves, Returns, SeatChange
from fivedice.game.players import check_count
from fivedice.game.turn import Turn
from fivedice.rules import Rules
from fivedice.text import N_

SeatChanges: TypeAlias = tuple[tuple[int, SeatChange], ...]
"""Each with the number of turns that were complete before it."""

MOST_CHANGES = 100
"""Every later turn reads them all, so a record must not have thousands."""


def away(changes: SeatChanges) -> frozenset[int]:
    latest = {move.seat: move for _at, move in changes if not isinstance(move, Joins)}
    return frozenset(seat for seat, move in latest.items() if isinstance(move, Leaves))


def joiners(moves: Iterable[object]) -> int:
    return sum(isinstance(move, Joins) for move in moves)


def turns_made(done: Sequence[Turn], players: int) -> list[int]:
    seats = [turn.seat for turn in done]
    return [seats.count(seat) for seat in range(players)]


def next_to_play(made: Sequence[int], gone: Set[int]) -> tuple[int, int]:
    """The first of those who have had the fewest turns, as that number and their seat."""
    return min((turns, seat) for seat, turns in enumerate(made) if seat not in gone)


def behind(made: Sequence[int], mover: int, gone: Set[int]) -> int:
    """One turn fewer than somebody in an earlier seat is only the round going on."""
    playing = [(turns, seat) for seat, turns in enumerate(made) if seat not in gone]
    lags = any(turns - (seat < mover) > made[mover] for turns, seat in playing)
    return max(playing)[0] - made[mover] if lags else 0


def check(move: SeatChange, rules: Rules, made: Sequence[int], earlier: SeatChanges) -> None:
    gone = away(earlier)
    if len(earlier) >= MOST_CHANGES:
        raise BadSeatChange(N_("That's more coming and going than one game can take."))
    if rules.pairs:
        raise BadSeatChange(
            N_("Pairs need all four sheets. If somebody has to go, their partner can play on.")
        )
    if isinstance(move, Joins):
        check_count(len(made) + 1, on_a_pad=True)
    elif not 0 <= move.seat < len(made):
        raise BadSeatChange(N_("This game has no such seat."))
    elif isinstance(move, Returns):
        if move.seat not in gone:
            raise BadSeatChange(N_("That player hasn't left."))
    elif move.seat in gone:
        raise BadSeatChange(N_("That player has already left."))
    elif made[move.seat] == rules.turns:
        raise BadSeatChange(N_("That sheet is full, so its total counts even if its player goes."))
    elif len(gone) == len(made) - 1:
        raise BadSeatChange(N_("Somebody has to stay. If nobody does, abandon the game."))
