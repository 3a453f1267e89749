"""A table as a game record, with the proof of its dice, and what a record's headers say of one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, repeat

from fivedice.errors import FivediceError
from fivedice.game import Record, fairness, write_record
from fivedice.game.headers import write_names
from fivedice.game.record import listed_in
from fivedice.table import zones
from fivedice.table.goals import goals_in
from fivedice.table.kinds import Kind
from fivedice.table.names import bot_called, made_up
from fivedice.table.table import Seat, Seed, Source, Table

_LONGEST_NOTE = 500


def record_of(table: Table) -> str:
    """The game as it stands. Anyone with the link may read it, so the secret waits for the end."""
    headers = {
        "title": table.source.title or "",
        "date": table.source.date or ("" if has_own_date(table.kind) else _date(table)),
        "bots": write_names(seat.name for seat in table.seats if seat.bot),
        "assisted": write_names(seat.name for seat in table.seats if seat.assisted),
        "left": write_names(seat.name for seat in table.seats if seat.left),
        "timed-out": write_names(seat.name for seat in table.seats if seat.timed_out),
        "bot-turns": _for_each([seat.bot_turns for seat in table.seats]),
        "goals": _for_each([seat.goals for seat in table.seats]),
    }
    return write_record(table.game, headers | _proof(table))


def has_own_date(kind: Kind) -> bool:
    """Whether its record has no date but its source's, whenever it was played."""
    return kind.dice == "record" or kind.daily


def seats_in(record: Record) -> list[Seat]:
    """They are nobody's. A record has no levels, so a bot that was renamed is `medium`."""
    bots, assisted, left, timed_out = (
        listed_in(record, header) for header in ("bots", "assisted", "left", "timed-out")
    )

    left |= {record.game.players[at] for at in record.game.away}

    def seat(name: str, bot_turns: str, goals: str) -> Seat:
        level = bot_called(name)
        return Seat(
            name,
            named=level is None if name in bots else not made_up(name, "Player"),
            bot=(level or "medium") if name in bots else None,
            assisted=name in assisted,
            left=name in left,
            timed_out=name in timed_out,
            bot_turns=int(bot_turns) if re.fullmatch("[0-9]{1,3}", bot_turns) else 0,
            goals=goals_in(goals),
        )

    notes = (_each_in(record.headers.get(header, "")) for header in ("bot-turns", "goals"))
    return list(map(seat, record.game.players, *notes))


def seed_in(record: Record) -> Seed:
    def header(key: str) -> str | None:
        value = record.headers.get(key, "").lower()
        return value if value and fairness.SALT.fullmatch(value) else None

    rival_rolls = None
    with suppress(fairness.NotVerifiable):
        rival_rolls = fairness.rival_rolls_in(record.headers)
    return Seed(header("secret"), header("commitment"), header("salt") or "", rival_rolls)


def source_in(record: Record) -> Source:
    title, date = (plain_note(record.headers.get(key)) for key in ("title", "date"))
    return Source(title=title, date=date)


def plain_note(typed: str | None) -> str | None:
    """On one line, with nothing that could steer a terminal or that a database would refuse."""
    printable = "".join(c if c.isprintable() else " " for c in (typed or "")[:_LONGEST_NOTE])
    return " ".join(printable.split()) or None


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


def _for_each(notes: Sequence[object]) -> str:
    return ", ".join(map(str, notes)) if any(notes) else ""


def _each_in(notes: str) -> Iterator[str]:
    return chain(map(str.strip, re.split("[,;]", notes)), repeat(""))


def _proof(table: Table) -> dict[str, str]:
    seed, secret = table.seed, revealed_secret(table)
    proof = {"commitment": seed.commitment or "", "salt": seed.salt, "secret": secret or ""}
    if seed.rival_rolls is None:
        return proof
    return proof | {"dice-by": "turn", "rival-rolls": seed.rival_rolls}


def _date(table: Table) -> str:
    return str(zones.day_at(table.finished_at or table.created_at))
