"""A person's moves, and the dice that the server rolls for them."""

from dataclasses import dataclass, replace

from fivedice.game import Announce, Correct, Keep, Roll, Score, Undo, Write, WriteDice, fairness
from fivedice.game.errors import GameOver, NothingToUndo
from fivedice.tables import errors
from fivedice.tables.core import Tables
from fivedice.tables.table import Table
from fivedice.text import N_

_MOST_MOVES = 20_000  # Ten times the longest game. Only taking moves back could reach it.


@dataclass(frozen=True)
class Throw:
    """A roll that is asked for: the positions of the dice to hold."""

    held: tuple[int, ...] = ()


Request = Throw | Announce | Score | Undo | Write | WriteDice | Correct


async def move(tables: Tables, player_id: str, game_id: str, version: int, move: Request) -> Table:
    """Make a move against `version`. It is on disk when this returns."""

    def decide(table: Table) -> Table:
        check_current(table, player_id, version)
        _check_kind(table, move)
        if isinstance(move, Undo | Correct) and table.moves_made >= _MOST_MOVES:
            raise errors.TooManyChanges
        if isinstance(move, Undo):
            if refusal := undo_refusal(table, player_id, tables.now()):
                raise refusal
        elif not isinstance(move, Correct):
            check_turn(table, player_id)
        return table.played(roll(table, move.held) if isinstance(move, Throw) else move)

    return await tables.change(game_id, decide)


async def add_salt(tables: Tables, player_id: str, game_id: str, salt: str) -> Table:
    """Mix a player's own value into the dice. It is ignored once anybody has rolled."""

    def decide(table: Table) -> Table:
        if player_id not in table.people:
            raise errors.NotSeated
        return salted(table, player_id, salt)

    return await tables.change(game_id, decide)


def wants_salt(table: Table, player_id: str) -> bool:
    if table.mode != "dice" or table.over or table.game.rolls_made:
        return False
    return any(seat.player_id == player_id and not seat.salted for seat in table.seats)


def salted(table: Table, player_id: str, salt: str) -> Table:
    mixed = f"{table.salt}-{salt.lower()}".removeprefix("-")
    if not wants_salt(table, player_id):
        return table
    seats = (
        replace(seat, salted=True) if seat.player_id == player_id else seat for seat in table.seats
    )
    # Only people who join and leave over and over can make it too long.
    fits = fairness.SALT.fullmatch(mixed)
    return replace(table.reseated(seats), salt=mixed if fits else table.salt)


def roll(table: Table, hold: Keep | tuple[int, ...]) -> Roll:
    """The next roll. It depends on nothing but its number, so asking twice gains nothing."""
    assert table.secret is not None
    return table.game.roll(hold, fairness.faces(table.secret, table.salt, table.game.rolls_made))


def check_current(table: Table, player_id: str, version: int) -> None:
    if player_id not in table.people:
        raise errors.NotSeated
    if version != table.version:
        raise errors.StaleVersion
    if table.status == "waiting":
        raise errors.NotStarted
    if table.status == "abandoned":
        raise errors.GameAbandoned


def check_turn(table: Table, player_id: str) -> None:
    if table.status == "finished":
        raise GameOver
    if not table.is_turn_of(player_id):
        raise errors.NotYourTurn


def undo_refusal(table: Table, player_id: str, now: float) -> type[Exception] | None:
    seat = table.game.undo_seat
    if seat is None or table.status not in ("playing", "finished"):
        return NothingToUndo
    if not table.is_mine(seat, player_id):
        return errors.NotYourMove
    deadline = table.deadline if table.game.dice else table.undo_deadline
    return errors.TooLateToUndo if deadline is not None and deadline <= now else None


def _check_kind(table: Table, move: Request) -> None:
    for_pad = isinstance(move, Write | WriteDice | Correct)
    if for_pad and table.mode != "pad":
        raise errors.WrongKindOfMove(N_("Only a score pad takes points or dice of your own."))
    if not for_pad and table.mode == "pad" and not isinstance(move, Undo):
        raise errors.WrongKindOfMove(N_("A score pad rolls no dice. Enter yours, or the points."))
