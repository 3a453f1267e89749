"""What seats are called. No two at a table have the same name."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from fivedice.rules import LONGEST_NAME, clean_name
from fivedice.table import errors
from fivedice.table.table import Seat, Table
from fivedice.text import N_, _

BOT_NAMES = {"easy": N_("Easy bot"), "medium": N_("Medium bot"), "best": N_("Best bot")}


def seat_renamed(table: Table, person: str, number: int, name: str) -> Table:
    name = clean_name(name)
    if not 0 <= number < len(table.seats):
        raise errors.NoSuchSeat
    if table.seats[number].player_id != person:
        raise errors.NotYourSeat
    return table.with_seat(number, replace(table.seats[number], name=name, named=True))


def taken(table: Table, person: str, old: str | None, new: str) -> Table:
    """A seat keeps what it has if somebody else at the table is called by the new name."""
    for number, seat in enumerate(table.seats):
        is_own = seat.player_id == person and not seat.guest
        is_free = distinct(new, others_names(table, number)) == new
        if is_own and is_free and (not seat.named or seat.name == old):
            table = table.with_seat(number, replace(seat, name=new, named=True))
    return table


def struck(table: Table, name: str) -> Table:
    for number, seat in enumerate(table.seats):
        if seat.name.casefold() == name.casefold():
            table = table.with_seat(number, unnamed(table, number))
    return table


def unnamed(table: Table, number: int) -> Seat:
    """That seat with its name taken away."""
    name = distinct(default_name(number, len(table.seats)), others_names(table, number))
    return replace(table.seats[number], name=name, named=False)


def default_name(number: int, seats: int) -> str:
    return _("Player") if seats == 1 else _("Player {number}", number=number + 1)


def distinct(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if somebody at the table has it."""
    folded = {each.casefold() for each in others}
    if name.casefold() not in folded:
        return name
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(each for each in numbered if each.casefold() not in folded)


def others_names(table: Table, number: int) -> list[str]:
    return [seat.name for at, seat in enumerate(table.seats) if at != number]
