"""The daily game's boards."""

from datetime import date
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Select,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from fivedice.coach.teaching.levels import level_of
from fivedice.services.rankings.views import DailyBoard, DailyOrder, DailyScore
from fivedice.store.queries import public_results
from fivedice.store.schema import daily_entries as entries
from fivedice.store.schema import games, players, seat_statistics, seats
from fivedice.table import Table
from fivedice.table.rivalry import days

_NOT_KNOWN_YET = 1e9
_LOST = seat_statistics.c.figures["lost"].as_float()
_PAR = seat_statistics.c.figures["par"].as_float()


def enter(connection: Connection, table: Table) -> None:
    """A restored copy may have been played anywhere, and a past day's game at leisure."""
    if table.kind.daily and not table.is_copy and days.is_on_time(table):
        place = {"fingerprint": table.rules.fingerprint, "day": table.source.date}
        connection.execute(
            insert(entries), {"game_id": table.id, "player_id": table.organiser, **place}
        )
        public_results.add(connection, table.id, 0)


def strike(connection: Connection, game_id: str) -> bool:
    return bool(connection.execute(delete(entries).where(entries.c.game_id == game_id)).rowcount)


def hand_over(connection: Connection, former_id: str, player_id: str, *, shown: bool) -> None:
    """A player has one entry a day. Unless `shown`, the former's all go."""
    heirs, theirs = entries.alias(), entries.c.player_id == former_id
    is_taken = exists().where(
        heirs.c.player_id == player_id,
        heirs.c.fingerprint == entries.c.fingerprint,
        heirs.c.day == entries.c.day,
    )
    connection.execute(delete(entries).where(theirs & is_taken if shown else theirs))
    connection.execute(update(entries).where(theirs).values(player_id=player_id))


def ungraded(connection: Connection, fingerprint: str, day: date, limit: int) -> list[str]:
    lacking = _on_board(fingerprint, day, entries.c.game_id).where(_PAR.is_(None))
    return list(connection.scalars(lacking.order_by(seats.c.total.desc()).limit(limit)))


def read(
    connection: Connection,
    fingerprint: str,
    day: date,
    order: DailyOrder,
    player_id: str,
    length: int,
) -> DailyBoard:
    # Points lost are equal if they are shown so.
    tenths = func.round(10 * func.coalesce(_LOST, _NOT_KNOWN_YET))
    rank = func.rank().over(order_by=seats.c.total.desc() if order == "total" else tenths)
    ranked = _on_board(
        *(fingerprint, day, entries.c.game_id, entries.c.player_id),
        *(_LOST.label("lost"), _PAR.label("par")),
        *(seats.c.total, seats.c.named, seats.c.name.label("seat_name"), players.c.name),
        *(games.c.finished_at, rank.label("place"), func.count().over().label("players")),
    ).subquery()

    def score(row: Row[Any]) -> DailyScore:
        name, named = row.name or row.seat_name, bool(row.name or row.named)
        mine = row.player_id == player_id
        game, result = row.game_id if mine else None, public_results.id_of(row.game_id, 0)
        level = None if row.par is None else level_of(row.par, row.lost)
        return DailyScore(
            *(name, named, row.total, row.finished_at, result, game, row.place, mine),
            *(row.lost, level),
        )

    in_order = select(ranked).order_by(ranked.c.place, ranked.c.finished_at)
    top = connection.execute(in_order.limit(length)).all()
    own = connection.execute(in_order.where(ranked.c.player_id == player_id)).first()
    return DailyBoard(
        str(day), list(map(score, top)), score(own) if own else None, top[0].players if top else 0
    )


def _on_board(
    fingerprint: str, day: date, *columns: ColumnElement[Any]
) -> Select[*tuple[Any, ...]]:
    return (
        select(*columns)
        .select_from(entries)
        .join(games, games.c.id == entries.c.game_id)
        .join(seats, seats.c.game_id == entries.c.game_id)
        .join(players, players.c.id == entries.c.player_id)
        .outerjoin(seat_statistics, seat_statistics.c.game_id == entries.c.game_id)
        .where(entries.c.day == str(day), entries.c.fingerprint == fingerprint)
        .where(games.c.status == "finished", players.c.listed)
    )
