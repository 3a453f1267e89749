"""A player's finished games, and the figures that have been worked out from each."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from fivedice.store.database import upsert
from fivedice.store.schema import games, seat_statistics, seats


class FinishedSeat(NamedTuple):
    game_id: str
    seat: int
    version: int
    board: str
    finished_at: float
    total: int
    assisted: bool
    figures: Mapping[str, Any] | None
    """None unless they were worked out from this version of the game."""


def finished_seats(connection: Connection, player_id: str) -> list[FinishedSeat]:
    """Oldest first: the seats that the player played themselves, from start to end."""
    kept = seat_statistics.c
    up_to_date = (
        (kept.game_id == seats.c.game_id)
        & (kept.seat == seats.c.seat)
        & (kept.version == games.c.version)
    )
    rows = connection.execute(
        select(
            seats.c.game_id,
            seats.c.seat,
            games.c.version,
            games.c.board,
            games.c.finished_at,
            seats.c.total,
            seats.c.assisted,
            kept.figures,
        )
        .select_from(seats.join(games).outerjoin(seat_statistics, up_to_date))
        .where(seats.c.player_id == player_id, seats.c.bot.is_(None))
        .where(~seats.c.guest, ~seats.c.left, ~seats.c.timed_out)
        .where(games.c.status == "finished", games.c.mode.in_(("dice", "pad")))
        .order_by(games.c.finished_at)
    )
    return [FinishedSeat(*row) for row in rows]


def keep(connection: Connection, worked_out: list[FinishedSeat]) -> None:
    """Keep these seats' figures, unless their game has been deleted meanwhile."""
    for seat in worked_out:
        still_there = select(games.c.id).where(games.c.id == seat.game_id)
        if connection.scalar(still_there.with_for_update(read=True, key_share=True)):
            values = {"version": seat.version, "figures": seat.figures}
            statement = upsert(connection, seat_statistics).on_conflict_do_update(
                index_elements=seat_statistics.primary_key, set_=values
            )
            connection.execute(statement, {"game_id": seat.game_id, "seat": seat.seat, **values})
