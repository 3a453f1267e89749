"""Invitations to a rematch, where a game came from, and names that follow their person."""

from itertools import count

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ROLLED = """
UPDATE games SET rolled = true WHERE mode != 'pad' AND EXISTS (
  SELECT 1 FROM events
  WHERE game_id = games.id AND CAST(move AS TEXT) LIKE '%"type": "roll"%'
)"""
_UNNAMED = """
SELECT game_id, seat, players.name FROM seats JOIN players ON players.id = player_id
WHERE players.name IS NOT NULL AND NOT named AND NOT guest"""
# Practice games copied the names of the game that they began from, and lost track of whose.
_OTHER_PEOPLES = """
SELECT copied.game_id, copied.seat FROM seats AS copied
JOIN games AS practice ON practice.id = copied.game_id
WHERE practice.mode = 'practice' AND (copied.guest OR copied.bot IS NOT NULL) AND NOT EXISTS (
  SELECT 1 FROM seats AS own JOIN games ON games.id = own.game_id
  WHERE own.name = copied.name AND games.mode != 'practice'
    AND games.id IN (
      SELECT game_id FROM seats WHERE player_id = practice.host_id
      UNION SELECT id FROM games WHERE host_id = practice.host_id
    )
    AND (own.player_id = practice.host_id OR own.bot IS NOT NULL OR games.mode = 'imported')
)"""


def upgrade() -> None:
    op.add_column("games", sa.Column("undo_seconds", sa.Integer()))
    op.add_column("games", _flag("rolled"))
    for name in ("source_id", "title", "date"):
        op.add_column("games", sa.Column(name, sa.Text()))
    for name in ("invited", "unseen", "hidden"):
        op.add_column("seats", _flag(name))
    op.create_table(
        "uptime",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("running_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="uptime_pk"),
    )

    connection = op.get_bind()
    connection.execute(sa.text(_ROLLED))
    for game_id, seat, name in connection.execute(sa.text(_UNNAMED)).all():
        _rename(connection, game_id, seat, name, named=True)
    for game_id, seat in connection.execute(sa.text(_OTHER_PEOPLES)).all():
        _rename(connection, game_id, seat, f"Player {seat + 1}", named=False)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _rename(connection: sa.Connection, game_id: str, seat: int, name: str, *, named: bool) -> None:
    """With a number after it, if somebody else at the table has that name."""
    place = {"game": game_id, "seat": seat}
    others = sa.text("SELECT name FROM seats WHERE game_id = :game AND seat != :seat")
    taken = {other.casefold() for other in connection.scalars(others, place)}
    forms = (f"{name[:38].rstrip()} {number}" if number > 1 else name for number in count(1))
    free = next(form for form in forms if form.casefold() not in taken)
    change = "UPDATE seats SET name = :name, named = :named WHERE game_id = :game AND seat = :seat"
    connection.execute(sa.text(change), place | {"name": free, "named": named})
