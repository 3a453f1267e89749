"""The results that count: one row for each seat, however often its last score is undone."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select, update

from fivedice.store import standings
from fivedice.store.database import upsert
from fivedice.store.games import StoredGame
from fivedice.store.schema import games, results, seats
from fivedice.store.sheets import Settings, among


class HighScore(NamedTuple):
    name: str
    total: int
    game: str
    date: float


def _shown_to(player_id: str) -> ColumnElement[bool]:
    hidden = results.c.withdrawn | results.c.cleared | results.c.removed
    return (results.c.player_id == player_id) & ~hidden


def enter(
    connection: Connection, game: StoredGame, numbers: Sequence[int], *, has_leaderboard: bool
) -> None:
    """Enter these seats' results. A seat that was entered before keeps its one row."""
    for number in numbers:
        seat = game.seats[number]
        row = {
            "game_id": game.id,
            "seat": number,
            "player_id": seat.player_id,
            "board": game.board,
            "total": seat.total,
            "finished_at": game.finished_at,
            "for_leaderboard": has_leaderboard and not seat.guest,
            "withdrawn": False,
            "cleared": False,
            "removed": False,
        }
        statement = upsert(connection, results).on_conflict_do_update(
            index_elements=results.primary_key, set_={"withdrawn": False, "total": seat.total}
        )
        connection.execute(statement, row)
        if seat.player_id and row["for_leaderboard"]:
            standings.refresh(connection, seat.player_id, game.board, game.updated_at)


def withdraw(connection: Connection, game: StoredGame, player_id: str) -> None:
    """Hide one player's results in a game until they are entered again."""
    theirs = (results.c.game_id == game.id) & (results.c.player_id == player_id)
    connection.execute(update(results).where(theirs).values(withdrawn=True))
    standings.refresh(connection, player_id, game.board, game.updated_at)


def best(connection: Connection, player_id: str, board: str, length: int) -> list[HighScore]:
    """A player's own list, guests included. Of equal totals, the earlier stands higher."""
    rows = connection.execute(
        select(seats.c.name, results.c.total, results.c.game_id, results.c.finished_at)
        .select_from(results)
        .join(seats, (seats.c.game_id == results.c.game_id) & (seats.c.seat == results.c.seat))
        .where(_shown_to(player_id), results.c.board == board)
        .order_by(results.c.total.desc(), results.c.finished_at, results.c.seat)
        .limit(length)
    )
    return [HighScore(*row) for row in rows]


def clear(connection: Connection, player_id: str, board: str) -> None:
    theirs = (results.c.player_id == player_id) & (results.c.board == board)
    connection.execute(update(results).where(theirs).values(cleared=True))


def sheets_scored(connection: Connection, player_id: str) -> dict[str, Settings]:
    """The rules on which a player's list is not empty."""
    scored = select(games.c.sheet_id).join(results).where(_shown_to(player_id))
    return among(connection, scored)


def remove(connection: Connection, game_id: str, numbers: Sequence[int], now: float) -> list[int]:
    """Strike results from every list for good. Returns the seats that had one."""
    struck = connection.execute(
        update(results)
        .where(results.c.game_id == game_id, results.c.seat.in_(numbers), ~results.c.removed)
        .values(removed=True)
        .returning(results.c.seat, results.c.player_id, results.c.board)
    ).all()
    for row in struck:
        standings.refresh(connection, row.player_id, row.board, now)
    return sorted(row.seat for row in struck)
