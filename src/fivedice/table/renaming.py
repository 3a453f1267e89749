"""A seat's new name, which may mean that somebody else has it."""

from dataclasses import replace

from fivedice.rules import clean_name
from fivedice.table import errors
from fivedice.table.commands import RenameGuest, RenameSeat
from fivedice.table.names import distinct, others_names
from fivedice.table.people import ME, who_sits
from fivedice.table.records import plain_note
from fivedice.table.table import Facts, Seat, Table, is_shared


def seat_renamed(table: Table, person: str, wish: RenameSeat, now: float) -> Table:
    name = clean_name(wish.name)
    if not 0 <= wish.number < len(table.seats):
        raise errors.NoSuchSeat
    if (seat := table.seats[wish.number]).player_id != person:
        raise errors.NotYourSeat
    # Alone, or with people on other devices, a player answers for their own seat.
    can_change_hands = len(table.seats) > 1 and not is_shared(table.seats, person)
    if wish.who and name != seat.name and (can_change_hands or (seat.guest and wish.who != ME)):
        table, seat = replace(table, amended_at=now), _given_to(table, seat, wish.who)
    return table.with_seat(wish.number, replace(seat, name=name, named=True))


def amended(table: Table, person: str, copy: Facts) -> Table:
    """Who sat where, the date and the place in the tally, if a backup's word on them is later."""
    is_later = (copy.amended_at or 0) > (table.amended_at or 0)
    is_theirs = {table.organiser, *(seat.player_id for seat in table.seats)} <= {person, None}
    if not (is_later and is_theirs and len(copy.seats) == len(table.seats)):
        return table
    seats = []
    for number, (seat, said) in enumerate(zip(table.seats, copy.seats, strict=True)):
        who = who_sits(said, number, ME) if said.named else said.who
        if who and who != who_sits(seat, number, person) and not (seat.bot or said.bot):
            seat = _given_to(table, seat, who) if seat.player_id else replace(seat, who=who)
            seat = replace(seat, name=clean_name(said.name), named=said.named)
        seats.append(seat)
    if table.kind.dice != "app":
        date, tallied = plain_note(copy.source.date), copy.source.tallied
        table = replace(table, source=replace(table.source, date=date, tallied=tallied))
    return replace(table.reseated(seats), amended_at=copy.amended_at)


def handed_over(seat: Seat) -> Seat:
    """The seat as its person's in full, and not only in the tally."""
    if seat.who is None:
        return seat
    return replace(seat, guest=False, who=None) if seat.who == ME else replace(seat, guest=True)


def guest_renamed(table: Table, person: str, wish: RenameGuest) -> Table:
    for number, seat in enumerate(table.seats):
        who = who_sits(seat, number, person)
        is_here = seat.player_id == person or (table.source.tallied and table.organiser == person)
        if seat.named and is_here and who in wish.ids and who != ME:
            name = distinct(wish.name, others_names(table, number))
            table = table.with_seat(number, replace(seat, name=name, who=who))
    return table


def _given_to(table: Table, seat: Seat, who: str) -> Seat:
    """Once a game has ended, its results stay in the lists that they have entered."""
    seat = replace(seat, who=who)
    return seat if table.finished_at and seat.guest != (who != ME) else handed_over(seat)
