"""A seat's new name, which may mean that somebody else has it."""

from dataclasses import replace

from fivedice.rules import clean_name
from fivedice.table import errors
from fivedice.table.commands import RenameGuest, RenameSeat
from fivedice.table.names import distinct, others_names
from fivedice.table.people import ME, who_sits
from fivedice.table.table import Seat, Table, is_shared


def seat_renamed(table: Table, person: str, wish: RenameSeat) -> Table:
    name = clean_name(wish.name)
    if not 0 <= wish.number < len(table.seats):
        raise errors.NoSuchSeat
    if (seat := table.seats[wish.number]).player_id != person:
        raise errors.NotYourSeat
    # Alone, or with people on other devices, a player answers for their own seat.
    can_change_hands = len(table.seats) > 1 and not is_shared(table.seats, person)
    if wish.who and name != seat.name and (can_change_hands or (seat.guest and wish.who != ME)):
        seat = replace(seat, who=wish.who)
        # Once a game has ended, its results stay in the lists that they have entered.
        if not table.finished_at or seat.guest == (wish.who != ME):
            seat = handed_over(seat)
    return table.with_seat(wish.number, replace(seat, name=name, named=True))


def handed_over(seat: Seat) -> Seat:
    """The seat as its person's in full, and not only in the tally."""
    if seat.who is None:
        return seat
    return replace(seat, guest=False, who=None) if seat.who == ME else replace(seat, guest=True)


def guest_renamed(table: Table, person: str, wish: RenameGuest) -> Table:
    for number, seat in enumerate(table.seats):
        who = who_sits(seat, number, person)
        if seat.named and seat.player_id == person and who in wish.ids and who != ME:
            name = distinct(wish.name, others_names(table, number))
            table = table.with_seat(number, replace(seat, name=name, who=who))
    return table
