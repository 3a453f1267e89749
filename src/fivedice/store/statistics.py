"""A player's finished games, and the figures that have been worked out from each."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from fivedice.services.store import FinishedSeat
from fivedice.store.database import upsert
from fivedice.store.games import SEAT_COLUMNS
from fivedice.store.schema import games, seat_statistics, seats
from fivedice.table import KINDS, Seat


def finished_seats(connection: Connection, player_id: str) -> list[FinishedSeat]:
    kept = seat_statistics.c
    up_to_date = (
        (kept.game_id == seats.c.game_id)
        & (kept.seat == seats.c.seat)
        & (kept.version == games.c.version)
    )
    rows = connection.execute(
        select(games.c.id, seats.c.seat, games.c.version, games.c.mode, games.c.board)
        .add_columns(games.c.finished_at, seats.c.total, kept.figures, *SEAT_COLUMNS)
        .select_from(seats.join(games).outerjoin(seat_statistics, up_to_date))
        .where(seats.c.player_id == player_id, games.c.status == "finished")
        .order_by(games.c.finished_at)
    )
    return [
        FinishedSeat(game, number, version, KINDS[mode], board, at, Seat(*seat), total, figures)
        for game, number, version, mode, board, at, total, figures, *seat in rows
    ]


def keep(connection: Connection, worked_out: Sequence[FinishedSeat]) -> None:
    for seat in worked_out:
        still_there = select(games.c.id).where(games.c.id == seat.game_id)
        if connection.scalar(still_there.with_for_update(read=True, key_share=True)):
            values = {"version": seat.version, "figures": seat.figures}
            statement = upsert(connection, seat_statistics).on_conflict_do_update(
                index_elements=seat_statistics.primary_key, set_=values
            )
            connection.execute(statement, {"game_id": seat.game_id, "seat": seat.number, **values})
