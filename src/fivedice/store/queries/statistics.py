"""A player's finished games, and the figures that have been worked out from each."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from fivedice.services.store import Counted, FinishedSeat, Reviewed
from fivedice.store.queries.games import summary
from fivedice.store.schema import games, outcomes, seat_statistics, seats, unreviewed
from fivedice.table import Table


def finished_seats(connection: Connection, player_id: str) -> list[FinishedSeat]:
    kept = seat_statistics.c
    its_own = (kept.game_id == seats.c.game_id) & (kept.seat == seats.c.seat)
    rows = connection.execute(
        select(games.c.form, seats.c.seat, kept.figures)
        .select_from(seats.join(games).outerjoin(seat_statistics, its_own))
        .where(seats.c.player_id == player_id, games.c.status == "finished")
        .order_by(games.c.finished_at, games.c.id)
    ).all()
    return [FinishedSeat.of(summary(connection, form), seat, each) for form, seat, each in rows]


def counted(connection: Connection, player_id: str, fingerprint: str, limit: int) -> list[Counted]:
    theirs = select(outcomes.c.game_id, outcomes.c.line).filter_by(
        player_id=player_id, topic="level", fingerprint=fingerprint
    )
    latest = theirs.order_by(outcomes.c.dated.desc(), outcomes.c.game_id.desc()).limit(limit)
    lines = {game_id: json.loads(line) for game_id, line in connection.execute(latest)}
    kept = figures(connection, list(lines))
    return [
        Counted(game_id, seat, at, kept.get((game_id, seat)))
        for game_id, (seat, at) in reversed(lines.items())
    ]


def figures(
    connection: Connection, game_ids: Sequence[str]
) -> dict[tuple[str, int], Mapping[str, Any]]:
    kept = seat_statistics.c
    theirs = select(kept.game_id, kept.seat, kept.figures).where(kept.game_id.in_(game_ids))
    return {(game_id, seat): each for game_id, seat, each in connection.execute(theirs)}


def waiting(connection: Connection, limit: int) -> list[str]:
    latest = select(unreviewed.c.game_id).order_by(unreviewed.c.finished_at.desc())
    return list(connection.scalars(latest.limit(limit)))


def keep(connection: Connection, reviewed: Sequence[Reviewed]) -> None:
    for game_id, version, by_seat in sorted(reviewed, key=lambda game: game.game_id):
        unchanged = select(games.c.id).where(games.c.id == game_id, games.c.version == version)
        if connection.scalar(unchanged.with_for_update(key_share=True)):
            forget(connection, game_id)
            for seat, figures in by_seat.items():
                row = {"game_id": game_id, "seat": seat, "figures": figures}
                connection.execute(insert(seat_statistics), row)


def forget(connection: Connection, game_id: str) -> None:
    for table in (seat_statistics, unreviewed):
        connection.execute(delete(table).where(table.c.game_id == game_id))


def ask_for_review(connection: Connection, table: Table) -> None:
    connection.execute(insert(unreviewed), {"game_id": table.id, "finished_at": table.finished_at})
