"""A table as a game record, and a record as a table."""

from dataclasses import replace
from datetime import UTC, datetime

from fivedice.errors import FivediceError
from fivedice.game import Record, Score, Undo, fairness, read_record, write_record
from fivedice.game.headers import write_names
from fivedice.store.games import Seat
from fivedice.store.players import Player
from fivedice.tables import opening
from fivedice.tables.core import Tables
from fivedice.tables.table import Table


def record_of(table: Table) -> str:
    """The game as it stands. Anyone with the link may read it, so the secret waits for the end."""
    headers = {
        "date": "" if table.mode == "imported" else _date(table),
        "bots": write_names(seat.name for seat in table.seats if seat.bot),
        "assisted": write_names(seat.name for seat in table.seats if seat.assisted),
    }
    return write_record(table.game, headers | _proof(table))


def file_name(table: Table) -> str:
    """Made of nothing that a person typed, so it is safe in a header or a zip file."""
    return f"{table.rules.base}-{_date(table)}-{table.id}.txt"


def revealed_secret(table: Table) -> str | None:
    return table.secret if table.over and table.commitment else None


def verified(table: Table) -> bool | None:
    """Whether the dice follow from the commitment, or None while that can't be told."""
    if revealed_secret(table) is None:
        return None
    try:
        fairness.verify(Record(table.game, _proof(table)))
    except FivediceError:
        return False
    return True


async def import_record(tables: Tables, me: Player, saved: str | bytes) -> Table:
    """A game to look at and review. Nobody has a seat in it, so it can't be played or ranked."""
    record = await tables.think(read_record, saved)
    game = record.game
    moves = game.history
    if game.turn.stopped:
        moves += [Score(game.options[0].cell), Undo()]

    def header(key: str) -> str | None:
        value = record.headers.get(key, "").lower()
        return value if value and fairness.SALT.fullmatch(value) else None

    seats = [Seat(name, named=True) for name in game.players]
    table = replace(
        opening.draft(tables, me, game.rules, seats, "imported"),
        status="playing" if game.finished else "abandoned",
        commitment=header("commitment"),
        secret=header("secret"),
        salt=header("salt") or "",
    )
    return await opening.begin(tables, me, table, moves)


def _proof(table: Table) -> dict[str, str]:
    secret = revealed_secret(table)
    return {"commitment": table.commitment or "", "salt": table.salt, "secret": secret or ""}


def _date(table: Table) -> str:
    return f"{datetime.fromtimestamp(table.finished_at or table.created_at, UTC):%Y-%m-%d}"
