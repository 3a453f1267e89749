"""A table as a game record, with the proof of its dice."""

from datetime import UTC, datetime

from fivedice.errors import FivediceError
from fivedice.game import Record, fairness, write_record
from fivedice.game.headers import write_names
from fivedice.table.table import Table


def record_of(table: Table) -> str:
    """The game as it stands. Anyone with the link may read it, so the secret waits for the end."""
    headers = {
        "date": "" if table.kind.dice == "record" else _date(table),
        "bots": write_names(seat.name for seat in table.seats if seat.bot),
        "assisted": write_names(seat.name for seat in table.seats if seat.assisted),
    }
    return write_record(table.game, headers | _proof(table))


def file_name(table: Table) -> str:
    """Made of nothing that a person typed, so it is safe in a header or a zip file."""
    return f"{table.rules.base}-{_date(table)}-{table.id}.txt"


def revealed_secret(table: Table) -> str | None:
    return table.seed.secret if table.over and table.seed.commitment else None


def verified(table: Table) -> bool | None:
    """Whether the dice follow from the commitment, or None while that can't be told."""
    if revealed_secret(table) is None:
        return None
    try:
        fairness.verify(Record(table.game, _proof(table)))
    except FivediceError:
        return False
    return True


def _proof(table: Table) -> dict[str, str]:
    seed, secret = table.seed, revealed_secret(table)
    return {"commitment": seed.commitment or "", "salt": seed.salt, "secret": secret or ""}


def _date(table: Table) -> str:
    return f"{datetime.fromtimestamp(table.finished_at or table.created_at, UTC):%Y-%m-%d}"
