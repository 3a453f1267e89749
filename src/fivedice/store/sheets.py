"""Rules by the hash of their content, and the ones that each player has saved."""

from collections.abc import Collection, Mapping
from typing import Any, TypeAlias

from sqlalchemy import Connection, Select, delete, exists, select

from fivedice.store.database import upsert
from fivedice.store.games import batches
from fivedice.store.schema import games, saved_sheets, sheets

Settings: TypeAlias = Mapping[str, Any]


def add(connection: Connection, sheet_id: str, settings: Settings) -> None:
    row = {"id": sheet_id, "settings": settings}
    connection.execute(upsert(connection, sheets).on_conflict_do_nothing(), row)


def find(connection: Connection, sheet_id: str) -> Settings | None:
    return connection.scalars(select(sheets.c.settings).where(sheets.c.id == sheet_id)).first()


def among(connection: Connection, sheet_ids: Select[str]) -> dict[str, Settings]:
    rows = connection.execute(select(sheets).where(sheets.c.id.in_(sheet_ids)))
    return {row.id: row.settings for row in rows}


def saved(connection: Connection, player_id: str) -> dict[str, Settings]:
    """Oldest first."""
    rows = connection.execute(
        select(sheets.c.id, sheets.c.settings)
        .join(saved_sheets)
        .where(saved_sheets.c.player_id == player_id)
        .order_by(saved_sheets.c.saved_at)
    )
    return {row.id: row.settings for row in rows}


def save(connection: Connection, player_id: str, sheet_id: str, now: float) -> None:
    row = {"player_id": player_id, "sheet_id": sheet_id, "saved_at": now}
    connection.execute(upsert(connection, saved_sheets).on_conflict_do_nothing(), row)


def forget(connection: Connection, player_id: str, sheet_id: str) -> None:
    mine = saved_sheets.c.player_id == player_id
    connection.execute(delete(saved_sheets).where(mine, saved_sheets.c.sheet_id == sheet_id))


def remove_unused(connection: Connection, sheet_ids: Collection[str]) -> None:
    played = exists().where(games.c.sheet_id == sheets.c.id)
    kept = exists().where(saved_sheets.c.sheet_id == sheets.c.id)
    for batch in batches(sorted(sheet_ids)):
        connection.execute(delete(sheets).where(sheets.c.id.in_(batch), ~played, ~kept))
