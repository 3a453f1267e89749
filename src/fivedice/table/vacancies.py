"""Free seats: taking one, and doing without those that nobody will take."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fivedice.rules import Rules
from fivedice.table import errors
from fivedice.table.names import new_bot_name, unnamed
from fivedice.table.table import Seat, Table

_SUBSTITUTE = "medium"


def first_free(table: Table, pair: int | None) -> int:
    if table.status == "abandoned":
        raise errors.GameAbandoned
    free = [at for at, seat in enumerate(table.seats) if seat.open]
    if table.status != "waiting" or not free:
        raise errors.TableFull
    if pair is not None and table.rules.pairs:
        free = [at for at in free if at in table.rules.sides(len(table.seats))[pair]]
    if not free:
        raise errors.PairFull
    return free[0]


def free_seat(table: Table, number: int) -> Seat:
    return Seat(unnamed(table, number).name, open=True)


def freed(table: Table, goes: Callable[[Seat], bool]) -> Table:
    for number, seat in enumerate(table.seats):
        if goes(seat):
            table = table.with_seat(number, free_seat(table, number))
    return table


def begun_if_full(table: Table) -> Table:
    is_full = table.status == "waiting" and not any(map(is_unfilled, table.seats))
    return replace(table, status="playing") if is_full else table


def is_unfilled(seat: Seat) -> bool:
    return seat.open or seat.invited


def without_vacant(
    rules: Rules, seats: Sequence[Seat], is_vacant: Callable[[Seat], bool]
) -> list[Seat]:
    """They go, except in pairs, which need all four: a bot sits there."""
    if not rules.pairs:
        return [seat for seat in seats if not is_vacant(seat)]
    filled = list(seats)
    for number, seat in enumerate(seats):
        if is_vacant(seat):
            name = new_bot_name(_SUBSTITUTE, filled)
            filled[number] = Seat(name, bot=_SUBSTITUTE, chair=seat.chair)
    return filled
