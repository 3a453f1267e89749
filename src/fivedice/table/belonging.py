"""Whose a game is beyond play: in whose lists it stands, and what they leave behind in it."""

from dataclasses import replace

from fivedice.table import errors, names, rematch, seating
from fivedice.table.commands import NOBODY, Inherit
from fivedice.table.people import who_sits
from fivedice.table.table import Contest, Seat, Table, is_shared


def told_of_ending(table: Table, person: str) -> Table:
    """The person has just ended the game, or reopened it. The others have yet to learn of that."""

    def told(seat: Seat) -> Seat:
        if seat.invited:
            return replace(seat, hidden=True)  # It never became their game.
        was_away = seat.person not in (None, person) and is_shared(table.seats, seat.player_id)
        return replace(seat, unseen=table.over and was_away)

    return table.reseated(map(told, table.seats))


def seen(table: Table, person: str) -> Table:
    return table.with_seats_of(person, lambda seat: replace(seat, unseen=False))


def hidden(table: Table, person: str, *, taken_up: bool) -> Table:
    has_a_seat = any(seat.player_id == person for seat in table.seats)
    if not has_a_seat and person != table.organiser:
        raise errors.NotSeated
    if not table.over and (person in table.people or not has_a_seat):
        raise errors.NotFinished
    table = table.with_seats_of(person, lambda seat: replace(seat, hidden=True, unseen=False))
    if table.contest != (left := Contest(sent=taken_up)):
        table = replace(table, contest=left)
    return replace(table, organiser=None) if table.organiser == person else table


def erased(table: Table, person: str) -> Table:
    table = seating.without(table, person)
    for number, seat in enumerate(table.seats):
        if seat.player_id == person:
            who = who_sits(seat, number, NOBODY)  # So that they stay one row in others' tallies.
            nobodys = replace(names.unnamed(table, number), player_id=None, unseen=False, who=who)
            table = table.with_seat(number, nobodys)
    return replace(table, organiser=None) if table.organiser == person else table


def given_way(table: Table, person: str, heir: str) -> Table:
    """The seat that goes keeps its name, as a guest's. Best is one in play, worst an invitation."""
    if not {person, heir} <= {seat.player_id for seat in table.seats}:
        return table
    stays, goes = sorted(
        (heir, person), key=lambda who: (rematch.is_invited(table, who), who not in table.people)
    )
    table = seating.without(
        replace(table, organiser=stays) if table.organiser == goes else table, goes
    )
    return table.with_seats_of(goes, lambda s: replace(s, guest=True, hidden=True, unseen=False))


def inherited(table: Table, person: str, heir: Inherit) -> Table:
    if heir.name:
        table = names.taken(table, heir.former, heir.former_name, heir.name)
    table = table.with_seats_of(heir.former, lambda seat: replace(seat, player_id=person))
    return replace(table, organiser=person) if table.organiser == heir.former else table
