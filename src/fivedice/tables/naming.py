"""Names for seats that were not given one."""

from collections.abc import Iterable, Sequence
from itertools import count

from fivedice.rules import LONGEST_NAME
from fivedice.store.games import Seat
from fivedice.text import N_, _

BOT_NAMES = {"easy": N_("Easy bot"), "medium": N_("Medium bot"), "best": N_("Best bot")}


def distinct(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if somebody at the table has it."""
    folded = {each.casefold() for each in taken}
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    if name.casefold() not in folded:
        return name
    return next(each for each in numbered if each.casefold() not in folded)


def default_name(number: int, seats: int) -> str:
    return _("Player") if seats == 1 else _("Player {number}", number=number + 1)


def others_names(seats: Sequence[Seat], number: int) -> list[str]:
    return [seat.name for at, seat in enumerate(seats) if at != number]


def nameless(seats: Sequence[Seat], number: int) -> str:
    """What to call a seat whose name is taken away."""
    return distinct(default_name(number, len(seats)), others_names(seats, number))
