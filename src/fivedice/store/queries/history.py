"""The games that a player or a name has had a part in."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, select, tuple_, union

from fivedice.rules import Rules
from fivedice.services.store import Filter
from fivedice.store.databases.database import spellings_of
from fivedice.store.queries import sheets
from fivedice.store.queries.games import summary
from fivedice.store.schema import games, seats
from fivedice.table import Summary

_ORDER = (games.c.created_at, games.c.id)


def ids_of(connection: Connection, player_id: str) -> list[str]:
    oldest_first = select(games.c.id).where(_involving(player_id)).order_by(*_ORDER)
    return list(connection.scalars(oldest_first))


def ids_with_name(connection: Connection, name: str) -> list[str]:
    has_it = seats.c.name.in_(spellings_of(connection, seats.c.name, name))
    return list(connection.scalars(select(seats.c.game_id).distinct().where(has_it)))


def contests_on(connection: Connection, commitments: Sequence[str] | None) -> list[Summary]:
    on_these_dice = [] if commitments is None else [games.c.commitment.in_(commitments)]
    return summaries(connection, select(games.c.form).where(*on_these_dice, games.c.contested))


def newest(connection: Connection, player_id: str, wanted: Filter, limit: int) -> list[Summary]:
    unseen = select(seats.c.game_id).where(seats.c.player_id == player_id, seats.c.unseen)
    theirs = games.c.id.in_(unseen) if wanted.unseen else _involving(player_id)
    query = select(games.c.form).where(theirs)
    if wanted.fingerprint is not None:
        query = query.where(games.c.fingerprint == wanted.fingerprint)
    if wanted.kind is not None:
        query = query.where(games.c.kind == wanted.kind.id)
    if wanted.statuses:
        query = query.where(games.c.status.in_(wanted.statuses))
    if wanted.before is not None:
        query = query.where(tuple_(*_ORDER) < wanted.before)
    if wanted.contested:
        query = query.where(games.c.contested)
    if wanted.shared:
        query = query.where(
            exists().where(seats.c.game_id == games.c.id, seats.c.player_id != player_id)
        )
    if wanted.commitment is not None:
        query = query.where(games.c.commitment == wanted.commitment)
    if wanted.series is not None:
        is_its_copy = games.c.id.startswith(f"{wanted.series}-", autoescape=True)
        query = query.where(
            (games.c.series == wanted.series) | (games.c.id == wanted.series) | is_its_copy
        )
    newest_first = query.order_by(*(column.desc() for column in _ORDER))
    return summaries(connection, newest_first.limit(limit))


def summaries(connection: Connection, forms: Select[Any]) -> list[Summary]:
    return [summary(connection, form) for form in connection.scalars(forms).all()]


def sheets_played(connection: Connection, player_id: str) -> list[Rules]:
    return sheets.among(connection, select(games.c.sheet_id).where(_involving(player_id)))


def _involving(player_id: str) -> ColumnElement[bool]:
    """An organiser need not have a seat: they may have imported the game, or be watching bots."""
    organised = games.alias()
    return games.c.id.in_(
        union(
            select(seats.c.game_id).where(seats.c.player_id == player_id),
            select(organised.c.id).where(organised.c.organiser == player_id),
        )
    )
