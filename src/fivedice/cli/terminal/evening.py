"""The typed commands for who comes to a score pad and goes, and for its date."""

from fivedice.cli.console import out
from fivedice.cli.terminal.screen import show_position
from fivedice.cli.terminal.seat import Seat
from fivedice.game import Leaves, Returns, Unreadable
from fivedice.game.turn_labels import seat_named, seat_of
from fivedice.services.games import evenings
from fivedice.services.games.typed_dates import day_in
from fivedice.table.commands import ChangeSeat, SetDate
from fivedice.text import N_, _


async def leave(seat: Seat, words: str) -> None:
    await _change(seat, Leaves(_number(seat, words)), N_("{name} has left."))


async def come_back(seat: Seat, words: str) -> None:
    await _change(seat, Returns(_number(seat, words)), N_("{name} is back."))


async def join(seat: Seat, words: str) -> None:
    if seat_of(seat.game.players, words) in seat.game.away:
        return await come_back(seat, words)
    seat.table = await evenings.join(seat.tables, seat.me, seat.table.id, words)
    out.print(_("{name} joins the game.", name=seat.game.players[-1]))
    return await show_position(seat)


async def date(seat: Seat, words: str) -> None:
    day = None if words.lower() == "off" else str(day_in(words) or words)
    seat.table = await seat.tables.change(seat.table.id, seat.me.id, SetDate(day))
    out.print(_("The date is saved."))


def _number(seat: Seat, words: str) -> int:
    players = seat.game.players
    if not words:
        raise Unreadable(N_("Give the player's name or number too."))
    if seat_of(players, words) is None and len(words) == 1 and words in "12345678":
        return int(words) - 1
    return seat_named(players, words)


async def _change(seat: Seat, move: Leaves | Returns, template: str) -> None:
    seat.table = await seat.tables.change(seat.table.id, seat.me.id, ChangeSeat(move))
    out.print(_(template, name=seat.game.players[move.seat]))
    await show_position(seat)
