"""The games that a player has had a part in."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select, union

from fivedice.store.games import Mode, Seat, Status, StoredGame, batches
from fivedice.store.schema import games, seats
from fivedice.store.sheets import Settings, among


class Filter(NamedTuple):
    board: str | None = None
    mode: Mode | None = None
    statuses: Collection[Status] = ()
    before: float | None = None


def _involving(player_id: str) -> ColumnElement[bool]:
    """A host need not have a seat: they may have imported the game, or be watching bots."""
    hosted = games.alias()
    return games.c.id.in_(
        union(
            select(seats.c.game_id).where(seats.c.player_id == player_id),
            select(hosted.c.id).where(hosted.c.host_id == player_id),
        )
    )


def game_ids(connection: Connection, player_id: str) -> list[str]:
    oldest_first = select(games.c.id).where(_involving(player_id)).order_by(games.c.created_at)
    return list(connection.scalars(oldest_first))


def newest(
    connection: Connection, player_id: str, wanted: Filter, limit: int | None = None
) -> list[StoredGame]:
    query = select(games).where(_involving(player_id))
    if wanted.board is not None:
        query = query.where(games.c.board == wanted.board)
    if wanted.mode is not None:
        query = query.where(games.c.mode == wanted.mode)
    if wanted.statuses:
        query = query.where(games.c.status.in_(wanted.statuses))
    if wanted.before is not None:
        query = query.where(games.c.created_at < wanted.before)
    query = query.order_by(games.c.created_at.desc()).limit(limit)
    rows = connection.execute(query).mappings().all()
    seated = seats_in(connection, [row["id"] for row in rows])
    return [StoredGame(**row, seats=tuple(seated[row["id"]])) for row in rows]


def seats_in(connection: Connection, game_ids: Sequence[str]) -> dict[str, list[Seat]]:
    seated = defaultdict(list)
    for batch in batches(game_ids):
        in_order = select(seats).where(seats.c.game_id.in_(batch)).order_by(seats.c.seat)
        for row in connection.execute(in_order):
            values = row._asdict()
            del values["seat"]
            seated[values.pop("game_id")].append(Seat(**values))
    return seated


def sheets_played(connection: Connection, player_id: str) -> dict[str, Settings]:
    return among(connection, select(games.c.sheet_id).where(_involving(player_id)))
