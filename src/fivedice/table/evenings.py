"""An evening with real dice: who came and went, its date, and whether a record of it counts."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import count

from fivedice.game import Joins, Leaves, Returns
from fivedice.table import errors, moves
from fivedice.table.people import ME
from fivedice.table.rivalry import days
from fivedice.table.table import Seat, Table
from fivedice.text import N_

_EARLIEST = date(1900, 1, 1)


def seat_changed(table: Table, person: str, move: Leaves | Returns) -> Table:
    """Asking twice changes nothing."""
    _check_keeps_score(table, person, move)
    if not 0 <= move.seat < len(table.seats):
        raise errors.NoSuchSeat
    if table.seats[move.seat].left == isinstance(move, Leaves):
        return table
    return moves.seated_as_played(replace(table, play=table.play.after(move)))


def joined(table: Table, person: str, name: str, who: str) -> Table:
    """The one who keeps the score may join too, if they have no sheet yet."""
    move = Joins(name)
    _check_keeps_score(table, person, move)
    play = table.play.after(move)
    taken = {seat.chair_at(number) for number, seat in enumerate(table.seats)}
    chair = next(each for each in count() if each not in taken)
    seat = Seat(
        play.game.players[-1],
        named=True,
        player_id=person,
        guest=who != ME,
        chair=None if chair == len(table.seats) else chair,
        who=None if who == ME else who,
    )
    return replace(table, seats=(*table.seats, seat), play=play)


def dated(table: Table, person: str, day: str | None, now: float) -> Table:
    if table.kind.dice == "app":
        raise errors.BadDay(N_("Only a score pad or a record can be given a date."))
    _check_is_theirs(table, person)
    source = replace(table.source, date=None if day is None else past_day(day, now))
    return table if source == table.source else replace(table, source=source, amended_at=now)


def past_day(typed: str, now: float) -> str:
    """A day that has begun somewhere, in the form in which it is stored."""
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        day = date.min
    if day < _EARLIEST:
        raise errors.BadDay(N_("Give the date as in 2026-12-24."))
    if day.toordinal() > days.ordinal_at(now, days.FURTHEST_AHEAD):
        raise errors.BadDay(N_("That day hasn't come yet."))
    return day.isoformat()


def counted(
    table: Table, person: str, people: Sequence[str | None] | None, day: str | None, now: float
) -> Table:
    """`people` are those in its seats. Without them, it is taken out of the tally."""
    check_countable(table, person)
    if day is not None:
        table = dated(table, person, day, now)
    whose = zip(table.seats, people or [seat.who for seat in table.seats], strict=True)
    seated = table.reseated(replace(seat, who=who) for seat, who in whose)
    source = replace(table.source, tallied=people is not None)
    if seated is table and source == table.source:
        return table
    return replace(seated, source=source, amended_at=now)


def check_countable(table: Table, person: str) -> None:
    if table.kind.dice != "record" or table.status != "finished" or len(table.seats) < 2:
        template = N_("Only the record of a finished game for several can be added to the tally.")
        raise errors.CannotCount(template)
    _check_is_theirs(table, person)


def _check_is_theirs(table: Table, person: str) -> None:
    if person != table.organiser:
        raise errors.NotOrganiser


def _check_keeps_score(table: Table, person: str, move: Leaves | Returns | Joins) -> None:
    if person not in table.people:
        raise errors.NotSeated
    moves.check_kind(table, move)
    if table.status == "abandoned":
        raise errors.GameAbandoned
