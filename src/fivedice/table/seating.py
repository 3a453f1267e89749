"""Who sits at a table, and what they may settle among themselves."""

from dataclasses import replace

from fivedice.game import clean_name
from fivedice.table import errors, moves, rematch
from fivedice.table.commands import Join
from fivedice.table.names import distinct, others_names
from fivedice.table.table import Pace, Seat, Table, others_play
from fivedice.table.vacancies import begun_if_full, first_free, freed, is_unfilled, without_vacant


def joined(table: Table, person: str, wish: Join) -> Table:
    chosen = None if wish.name is None else clean_name(wish.name)
    if person in table.people or (rematch.is_invited(table, person) and not table.over):
        return rematch.accepted(table, person)
    number = first_free(table, wish.pair)
    # The name of whoever declined a seat must go with it.
    table = freed(table, lambda seat: seat.player_id == person or seat is table.seats[number])
    usual = distinct(wish.usual_name or table.seats[number].name, others_names(table, number))
    seat = Seat(chosen or usual, named=bool(chosen or wish.usual_name), player_id=person)
    table = table.with_seat(number, seat)
    if wish.salt:
        table = moves.salted(table, person, wish.salt)
    return begun_if_full(table)


def started(table: Table, person: str) -> Table:
    if person != table.organiser:
        raise errors.NotOrganiser
    if table.status != "waiting":
        return table
    seats = without_vacant(table.rules, table.seats, is_unfilled)
    return replace(table.reseated(seats), status="playing")


def left(table: Table, person: str) -> Table:
    if person != table.organiser and all(seat.player_id != person for seat in table.seats):
        raise errors.NotSeated
    return without(table, person)


def declined(table: Table, person: str) -> Table:
    return without(table, person) if rematch.is_invited(table, person) else table


def abandoned(table: Table, person: str) -> Table:
    _check_has_a_say(table, person)
    if table.status == "finished":
        raise errors.AlreadyFinished
    if table.status == "waiting" and person != table.organiser:
        raise errors.NotOrganiser
    if table.status == "playing" and others_play(table.seats, person):
        raise errors.OthersPlaying
    return table if table.over else replace(table, status="abandoned")


def paced(table: Table, person: str, pace: Pace) -> Table:
    _check_has_a_say(table, person)
    return table if table.bot_pace == pace else replace(table, bot_pace=pace)


def without(table: Table, person: str) -> Table:
    """The table once a person has got up from it."""
    if table.over:
        return table
    if rematch.is_invited(table, person):
        return rematch.declined(table, person)
    if table.status == "waiting" and person != table.organiser:
        return freed(table, lambda seat: seat.is_played_by(person))
    if table.status == "waiting" or not others_play(table.seats, person):
        return replace(table, status="abandoned")
    return table.with_seats_of(person, lambda seat: replace(seat, left=True))


def _check_has_a_say(table: Table, person: str) -> None:
    if person != table.organiser and person not in table.people:
        raise errors.NotSeated
