"""Changing a name in all the games that have it."""

from collections.abc import Callable, Sequence

from sqlalchemy import ColumnElement, Connection, select, update

from fivedice.store import games
from fivedice.store.games import Seat
from fivedice.store.history import seats_in
from fivedice.store.schema import players, seats


def rename_own_seats(connection: Connection, player_id: str, old: str | None, new: str) -> set[str]:
    """Rename the seats that had a player's old name or none, except where that would clash."""

    def unless_taken(table: Sequence[Seat], number: int) -> str | None:
        others = (seat.name.casefold() for at, seat in enumerate(table) if at != number)
        return None if new.casefold() in others else new

    own = (seats.c.player_id == player_id) & ~seats.c.guest
    outdated = ~seats.c.named | (seats.c.name == old)
    return _rename(connection, own & outdated, unless_taken, named=True)


def remove(
    connection: Connection, name: str, replacement: Callable[[Sequence[Seat], int], str]
) -> set[str]:
    """Take a name, in any letter case, from every player and seat. Returns the games changed."""
    spellings = [
        each
        for column in (players.c.name, seats.c.name)
        for each in connection.scalars(select(column).distinct())
        if each and each.casefold() == name.casefold()
    ]
    connection.execute(update(players).where(players.c.name.in_(spellings)).values(name=None))
    return _rename(connection, seats.c.name.in_(spellings), replacement, named=False)


def _rename(
    connection: Connection,
    which: ColumnElement[bool],
    choose: Callable[[Sequence[Seat], int], str | None],
    *,
    named: bool,
) -> set[str]:
    places = select(seats.c.game_id, seats.c.seat).where(which)
    game_ids = set(connection.scalars(places))
    # This locks the games, so the seats that are read next stay as they are.
    games.touch(connection, game_ids)
    tables = seats_in(connection, list(game_ids))
    for game_id, number in connection.execute(places).all():
        if game_id in tables and (name := choose(tables[game_id], number)):
            place = (seats.c.game_id == game_id) & (seats.c.seat == number)
            connection.execute(update(seats).where(place).values(name=name, named=named))
            tables[game_id][number] = Seat(name)
    return game_ids
