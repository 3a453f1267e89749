"""Seats that nobody will take. They go, except in pairs, which need all four: a bot sits there."""

from collections.abc import Callable, Sequence

from fivedice.rules import Rules
from fivedice.table.names import default_name, distinct
from fivedice.table.table import Seat

_SUBSTITUTE = "medium"


def without_vacant(
    rules: Rules, seats: Sequence[Seat], is_vacant: Callable[[Seat], bool]
) -> list[Seat]:
    if not rules.pairs:
        return [seat for seat in seats if not is_vacant(seat)]
    filled = list(seats)
    for number, seat in enumerate(seats):
        if is_vacant(seat):
            usual = default_name(number, len(seats), _SUBSTITUTE)
            name = distinct(usual, (each.name for each in filled))
            filled[number] = Seat(name, bot=_SUBSTITUTE, chair=seat.chair)
    return filled
