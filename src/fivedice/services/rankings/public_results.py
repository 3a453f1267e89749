"""What a public list leads to: the listed player's own sheet, and nothing else of their game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fivedice.game import Turn, turn_line
from fivedice.services import Tables
from fivedice.services.errors import NoSuchResult
from fivedice.services.rivalry.daily import check_may_watch
from fivedice.services.store import Leaderboards
from fivedice.table import Table, records
from fivedice.table.names import shown_name
from fivedice.table.sheet_ids import public_id


@dataclass(frozen=True)
class PublicResult:
    name: str
    rules: str
    total: int
    date: float
    cells: Mapping[str, int]
    turns: Sequence[str]
    """The player's own, as in a record."""
    record: str | None
    """Of a game for one. The dice of any other can't be checked without everybody's turns."""


class Found(NamedTuple):
    table: Table
    seat: int
    name: str

    @property
    def turns(self) -> list[Turn]:
        return [turn for turn in self.table.game.turns if turn.seat == self.seat]

    @property
    def record(self) -> str | None:
        if len(self.table.seats) > 1:
            return None
        return records.record_of(
            self.table.reseated([replace(self.table.seats[0], name=self.name)])
        )


async def find(tables: Tables, boards: Leaderboards, player_id: str, result_id: str) -> Found:
    if not (
        result_id.isascii() and result_id.isalnum() and (at := await boards.seat_of(result_id))
    ):
        raise NoSuchResult
    table, number = await tables.peek(at[0]), at[1]
    if table.kind.daily:
        await check_may_watch(tables, player_id, table)
    if table.finished_at is None:
        raise NoSuchResult
    seat = table.seats[number]
    player = await tables.store.players.find(seat.player_id or "")
    return Found(table, number, player.name or shown_name(seat.name, seat.named))


def view_of(found: Found) -> PublicResult:
    table, sheet = found.table, found.table.game.sheets[found.seat]
    return PublicResult(
        name=found.name,
        rules=public_id(table.rules),
        total=sheet.total,
        date=table.finished_at or table.updated_at,
        cells=sheet.cells,
        turns=list(map(turn_line, found.turns)),
        record=found.record,
    )
