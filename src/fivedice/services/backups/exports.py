"""Reads an export's zip file as a backup.

It holds one, unless it is from 0.2.0 or before. Then its records are read, which have no times of
day, no levels for bots that were named, and no resets of high scores.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Any, Literal

from fivedice.game import Record, fairness
from fivedice.game.record import read_own_record
from fivedice.game.tokens import write_tokens
from fivedice.rules import SIZE_LIMIT, read_rules
from fivedice.services.backups import lines
from fivedice.services.backups.bounds import checked_copy, naming_the_damage
from fivedice.services.backups.contents import (
    MOST_GAMES,
    TOO_MUCH,
    BadBackup,
    Contents,
    Copy,
    Header,
    as_settings,
)
from fivedice.services.checking import Within, checked, parsed
from fivedice.services.errors import Malformed
from fivedice.services.games.sheets import MOST_SAVED
from fivedice.services.people.keepsakes import Keepsakes, People
from fivedice.services.requests import Text
from fivedice.services.stored import earlier
from fivedice.services.stored.form import FORMAT
from fivedice.table import KINDS, Mode, Seat, Status
from fivedice.table.play import moves_to
from fivedice.table.records import has_own_date, seats_in, seed_in, source_in

ZIP = b"PK"
BACKUP = "backup.jsonl.gz"

_LARGEST_INDEX = 16 * 2**20
_ALL_SHEETS = 2**20
# Each game and sheet is packed by itself, so a real export unpacks to far less than this.
_UNPACKED_FOR_EACH_BYTE = 10
_RECORD = re.compile(r".*-(\d{4}-\d\d-\d\d)-([0-9a-z]{1,24})(?:-[0-9a-z]+)?\.txt")
_OF_A_SEAT = ("name", "named", "assisted", "left", "timed_out", "bot_turns", "goals")
_NOON = 12 * 60 * 60
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    KeyError,
    RuntimeError,
    ValueError,
)


@dataclass(frozen=True)
class _Listed:
    file: Text
    mode: Mode
    status: Status
    mine: Annotated[list[Text], Within(longest=20)]
    begun_at: float | None = None
    secret: Annotated[str, Within(pattern=fairness.SECRET.pattern)] | None = None
    sent: bool = False
    rivals: list[dict[str, Any]] = field(default_factory=list)


@dataclass(frozen=True)
class _Index:
    format: Literal[1]
    name: Text | None
    listed: bool
    games: Annotated[list[_Listed], Within(longest=MOST_GAMES)]
    people: People = field(default_factory=list)


def read(file: bytes) -> Contents:
    room = _UNPACKED_FOR_EACH_BYTE * len(file)

    def unpacked(name: str, limit: int = SIZE_LIMIT) -> bytes:
        """For what is read all at once, where games are read for a few seconds at a time."""
        nonlocal room
        content = _member(archive, name, min(limit, room))
        if (room := room - len(content)) < 0:
            raise BadBackup(TOO_MUCH)
        return content

    try:
        archive = zipfile.ZipFile(io.BytesIO(file))
        if BACKUP in archive.namelist():
            return lines.read(_member(archive, BACKUP, len(file)))
        sent = checked(dict, parsed(unpacked("player.json", _LARGEST_INDEX)))
        index = checked(_Index, earlier.with_ids(sent, sent.get("name")))
    except (Malformed, *_ZIP_FAULTS):
        raise BadBackup from None
    rule_files = [name for name in archive.namelist() if name.startswith("sheets/")][:MOST_SAVED]
    room = min(room, _ALL_SHEETS)
    sheets = [as_settings(read_rules(unpacked(name))) for name in rule_files]

    def games_from(start: int) -> Iterator[Callable[[], Copy]]:
        return (partial(_copy, archive, index, at) for at in range(start, len(index.games)))

    header = Header(
        "backup",
        FORMAT,
        len(index.games),
        index.name,
        index.listed,
        sheets=sheets,
        keepsakes=Keepsakes(people=index.people),
    )
    return Contents(header, games_from)


def _member(archive: zipfile.ZipFile, name: str, limit: int = SIZE_LIMIT) -> bytes:
    """One byte over the limit, if it is larger, for its reader to refuse."""
    try:
        if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadBackup
        with archive.open(name) as member:
            return member.read(limit + 1)
    except _ZIP_FAULTS:
        raise BadBackup from None


def _copy(archive: zipfile.ZipFile, index: _Index, number: int) -> Copy:
    """By way of a line of a backup in format 2."""
    listed = index.games[number]
    record = read_own_record(_member(archive, listed.file))
    game_id, day = _id_and_day(listed.file)
    # A moment of its own keeps each game in its order.
    moment = day + _NOON + number / 100
    seed, source = seed_in(record), source_in(record)
    line = {
        "id": game_id,
        "mode": listed.mode,
        "rules": as_settings(record.game.rules),
        "seats": _seats(record, listed.mine, index.name),
        "moves": write_tokens(moves_to(record.game)),
        "created_at": listed.begun_at or moment,
        "updated_at": moment,
        "abandoned": listed.status == "abandoned",
        "secret": seed.secret or listed.secret,
        "commitment": seed.commitment,
        "salt": seed.salt,
        "title": source.title,
        "date": source.date if has_own_date(KINDS[listed.mode]) else None,
        "rival_rolls": seed.rival_rolls,
        "sent": listed.sent,
        "rivals": listed.rivals,
    }
    with naming_the_damage():
        return checked_copy(line)


def _id_and_day(file_name: str) -> tuple[str, float]:
    if not (found := _RECORD.fullmatch(file_name)):
        raise BadBackup
    try:
        return found[2], datetime.fromisoformat(found[1]).replace(tzinfo=UTC).timestamp()
    except ValueError:
        raise BadBackup from None


def _seats(record: Record, mine: list[str], my_name: str | None) -> list[dict[str, Any]]:
    own = my_name if my_name in mine else next(iter(mine), None)

    def who(seat: Seat) -> str:
        return seat.bot or ("me" if seat.name == own else "guest" if seat.name in mine else "other")

    return [
        {name: getattr(seat, name) for name in _OF_A_SEAT} | {"who": who(seat)}
        for seat in seats_in(record)
    ]
