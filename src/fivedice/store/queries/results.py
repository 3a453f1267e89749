"""The results that count: one row for each seat, however often its last score is undone."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, func, select, update

from fivedice.rules import Rules
from fivedice.services.rankings.views import HighScore
from fivedice.store.databases.database import upsert
from fivedice.store.queries import daily, public_results, standings
from fivedice.store.queries.sheets import among
from fivedice.store.schema import games, results, seats, sheets
from fivedice.table import Table
from fivedice.table.results import Result

_ITS_SEAT = (seats.c.game_id == results.c.game_id) & (seats.c.seat == results.c.seat)


def _shown_to(player_id: str) -> ColumnElement[bool]:
    hidden = results.c.withdrawn | results.c.cleared | results.c.removed
    return (results.c.player_id == player_id) & ~hidden


def enter(
    connection: Connection, table: Table, entered: Sequence[Result], cleared: bool = False
) -> None:
    fingerprint = table.rules.fingerprint
    for result in entered:
        row = {
            "game_id": table.id,
            "seat": result.seat,
            "player_id": result.player_id,
            "fingerprint": fingerprint,
            "total": result.total,
            "finished_at": table.finished_at,
            "for_leaderboard": result.for_leaderboard,
            "withdrawn": False,
            "cleared": cleared,
            "removed": False,
        }
        statement = upsert(connection, results).on_conflict_do_update(
            index_elements=results.primary_key, set_={"withdrawn": False, "total": result.total}
        )
        connection.execute(statement, row)
        if result.for_leaderboard:
            public_results.add(connection, table.id, result.seat)
            standings.refresh(connection, result.player_id, fingerprint, table.updated_at)


def withdraw(connection: Connection, table: Table, player_id: str) -> None:
    theirs = (results.c.game_id == table.id) & (results.c.player_id == player_id)
    connection.execute(update(results).where(theirs).values(withdrawn=True))
    standings.refresh(connection, player_id, table.rules.fingerprint, table.updated_at)


def best(connection: Connection, player_id: str, fingerprint: str, length: int) -> list[HighScore]:
    rows = connection.execute(
        select(seats.c.name, results.c.total, results.c.game_id, results.c.finished_at)
        .add_columns(seats.c.named, seats.c.guest)
        .select_from(results)
        .join(seats, _ITS_SEAT)
        .where(_shown_to(player_id), results.c.fingerprint == fingerprint)
        .order_by(results.c.total.desc(), results.c.finished_at, results.c.seat, results.c.game_id)
        .limit(length)
    )
    return [HighScore(*row) for row in rows]


def own_best(connection: Connection, player_id: str, fingerprint: str) -> int | None:
    totals = select(func.max(results.c.total)).select_from(results).join(seats, _ITS_SEAT)
    own = totals.where(_shown_to(player_id), results.c.fingerprint == fingerprint, ~seats.c.guest)
    best_total: int | None = connection.scalar(own)
    return best_total


def clear(connection: Connection, player_id: str, fingerprint: str) -> None:
    theirs = (results.c.player_id == player_id) & (results.c.fingerprint == fingerprint)
    connection.execute(update(results).where(theirs).values(cleared=True))


def hidden_games(connection: Connection, player_id: str) -> set[str]:
    hidden = (results.c.player_id == player_id) & (results.c.cleared | results.c.removed)
    return set(connection.scalars(select(results.c.game_id).where(hidden)))


def sheets_scored(connection: Connection, player_id: str) -> list[Rules]:
    """One for each fingerprint. It skips along the index, and reads none of the other results."""
    scored = select(results.c.fingerprint, games.c.sheet_id).join(games).where(_shown_to(player_id))
    first = scored.order_by(results.c.fingerprint).limit(1)
    sheet_ids, after = [], ""
    while row := connection.execute(first.where(results.c.fingerprint > after)).first():
        sheet_ids.append(row.sheet_id)
        after = row.fingerprint
    return among(connection, select(sheets.c.id).where(sheets.c.id.in_(sheet_ids)))


def strike(connection: Connection, game_id: str, numbers: Sequence[int], now: float) -> list[int]:
    if 0 in numbers and daily.strike(connection, game_id):
        return [0]
    struck = connection.execute(
        update(results)
        .where(results.c.game_id == game_id, results.c.seat.in_(numbers), ~results.c.removed)
        .values(removed=True)
        .returning(results.c.seat, results.c.player_id, results.c.fingerprint)
    ).all()
    for row in struck:
        standings.refresh(connection, row.player_id, row.fingerprint, now)
    return sorted(row.seat for row in struck)
