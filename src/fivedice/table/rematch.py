"""Offering the next game, and answering that or any other invitation.

An invited seat that is `hidden` belongs to somebody who has blocked the organiser. They hear
nothing of it, and to everybody else they simply have not answered.
"""

from dataclasses import replace

from fivedice.table import errors, timing
from fivedice.table.commands import OfferRematch
from fivedice.table.renaming import handed_over
from fivedice.table.table import Facts, Seat, Table
from fivedice.table.vacancies import begun_if_full, free_seat, without_vacant


def offered(table: Table, offer: OfferRematch) -> Table:
    """Whoever asks may have sat only in an earlier game of the series."""
    if not table.over or table.rematch_id != offer.replacing or offer.game_id == offer.replacing:
        return table
    return replace(table, rematch_id=offer.game_id)


def check_may_offer(table: Table, person: str) -> None:
    belongs = person in table.people or (is_invited(table, person) and table.source.series)
    if not belongs and (table.people or person != table.organiser):
        raise errors.NotSeated
    if not table.over:
        raise errors.NotFinished


def next_seats(old: Table, person: str, *, rotate: bool) -> list[Seat]:
    """All but the one who asks are only invited. Whoever began an unfinished game begins again."""
    seats = [_carried_over(old, number, person) for number in range(len(old.seats))]
    if rotate and old.status == "finished":
        seats = seats[1:] + seats[:1]
    return without_vacant(old.rules, seats, lambda seat: seat.left)


def accepted(table: Table, person: str) -> Table:
    if table.over or not is_invited(table, person):
        return table
    table = table.with_seats_of(person, lambda seat: replace(seat, invited=False, hidden=False))
    return begun_if_full(table)


def unmuted(table: Table, person: str) -> Table:
    if table.over or not is_invited(table, person):
        return table
    return table.with_seats_of(person, lambda seat: replace(seat, hidden=False))


def declined(table: Table, person: str) -> Table:
    """The others play on without that seat. One who would be alone is told why it has ended.

    In a waiting room the seat is free again, and says who declined until somebody takes it.
    """
    if table.status == "waiting":
        return table.with_seats_of(
            person, lambda seat: replace(seat, open=True, left=True, hidden=True, salted=True)
        )
    if len(_expected(table) - {person}) > 1:
        seats = without_vacant(table.rules, table.seats, lambda seat: seat.player_id == person)
        return table.reseated(seats)
    return replace(table.with_seats_of(person, lambda s: replace(s, left=True)), status="abandoned")


def passed_over(table: Table, person: str, version: int) -> Table:
    if person not in table.people:
        raise errors.NotSeated
    if version != table.version:
        raise errors.StaleVersion
    if not can_pass_over(table, person):
        return table
    goes_on = declined if table.mover.invited else timing.arrived
    return goes_on(table, str(table.mover.player_id))


def can_pass_over(table: Table, person: str) -> bool:
    """Whether play waits for somebody else to come, or to answer where two would remain."""
    if table.status != "playing" or not ((mover := table.mover).invited or mover.awaited):
        return False
    if person not in table.people or is_invited(table, person):
        return False
    return mover.player_id in _expected(table) - {person} and (
        mover.awaited or len(_expected(table)) > 2
    )


def is_invited(game: Facts, person: str) -> bool:
    return any(seat.invited and seat.player_id == person and not seat.open for seat in game.seats)


def _expected(table: Table) -> set[str | None]:
    return {*table.people, *(seat.player_id for seat in table.seats if seat.invited)}


def _carried_over(old: Table, number: int, person: str) -> Seat:
    """One whose player has gone is `left`."""
    seat = handed_over(old.seats[number])
    chair = seat.chair_at(number)
    if seat.open or (seat.invited and not old.source.series):
        # Only the organiser knew whoever was invited to a waiting room.
        return replace(free_seat(old, number), chair=chair)
    return Seat(
        *(seat.name, seat.named, seat.player_id, seat.guest, seat.bot),
        left=not (seat.bot or seat.person or (seat.invited and seat.player_id)),
        invited=seat.player_id not in (None, person),
        chair=chair,
        who=seat.who,
    )
