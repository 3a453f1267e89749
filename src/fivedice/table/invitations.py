"""Keeping a free seat for somebody. They answer as they would a rematch."""

from dataclasses import dataclass

from fivedice.table import errors, names, people
from fivedice.table.commands import Invite
from fivedice.table.rematch import is_invited
from fivedice.table.table import Facts, Seat, Table
from fivedice.table.vacancies import first_free, freed
from fivedice.text import _


@dataclass(frozen=True)
class Inviter:
    id: str
    """The one by which other players know them."""
    name: str


def invited(table: Table, person: str, wish: Invite) -> Table:
    _check_is_organiser(table, person)
    if any(seat.player_id == wish.player_id and not seat.open for seat in table.seats):
        return table
    number = first_free(table, wish.pair)
    table = freed(table, lambda seat: seat.player_id == wish.player_id)  # They said no before.
    usual = wish.name or names.unnamed(table, number).name
    name = names.distinct(usual, names.others_names(table, number))
    seat = Seat(name, bool(wish.name), wish.player_id, invited=True, hidden=wish.unheard)
    return table.with_seat(number, seat)


def withdrawn(table: Table, person: str, who: str) -> Table:
    """It is too late once they have accepted."""
    _check_is_organiser(table, person)
    if table.status != "waiting":
        return table
    return freed(table, lambda seat: seat.invited and public_id(seat) == who)


def inviter_of(game: Facts, person: str) -> Inviter | None:
    """Whoever waits for the person's answer."""
    if game.status not in ("waiting", "playing") or not game.organiser:
        return None
    if not is_invited(game, person):
        return None
    seats = zip(game.seats, names.shown_names(game.seats), strict=True)
    name = next((label for seat, label in seats if seat.is_own(game.organiser)), _("Your friend"))
    return Inviter(people.id_from_afar(game.organiser), name)


def public_id(seat: Seat) -> str | None:
    return seat.player_id and people.id_from_afar(seat.player_id)


def _check_is_organiser(table: Table, person: str) -> None:
    if person != table.organiser:
        raise errors.NotOrganiser
