"""A game becomes one column of plain data, beside those that are searched, and its moves tokens.

The people at a player's table move into their document.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_ROWS_AT_ONCE = 500
_NO_LONGER_IN_GAMES = (
    *("hints", "clock", "bot_pace", "secret", "salt", "turn", "turns_played", "stand_in"),
    *("deadline", "undo_deadline", "rematch_id", "updated_at", "rolled", "source_id", "title"),
    *("date", "rival_rolls", "contest"),
)
_NO_LONGER_IN_SEATS = (
    *("bot", "open", "salted", "assisted", "left", "timed_out", "personal_best", "invited"),
    *("hidden", "chair", "bot_turns", "awaited", "goals"),
)


def upgrade() -> None:
    op.add_column("games", sa.Column("form", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column(
        "games", sa.Column("contested", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "moves",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("made_before", sa.Integer(), nullable=False),
        sa.Column("tokens", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "made_before", name="moves_pk"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="moves_game_id_fk", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    connection, old = op.get_bind(), sa.MetaData()
    old.reflect(connection, only=["games", "seats", "events", "moves", "players"])
    _write_forms(connection, old.tables)
    _move_people(connection, old.tables["players"])
    op.execute(
        "UPDATE seats SET total = 0 "
        "WHERE game_id IN (SELECT id FROM games WHERE status != 'finished')"
    )

    # Column by column, since dropping `games` in SQLite would take all that hangs on it.
    op.drop_table("events")
    op.drop_index("games_by_commitment")
    op.drop_index("games_by_host_id")
    dropped = {"games": _NO_LONGER_IN_GAMES, "seats": _NO_LONGER_IN_SEATS}
    for table, columns in (dropped | {"players": ("companions",)}).items():
        for column in columns:
            op.execute(f'ALTER TABLE {table} DROP COLUMN "{column}"')
    op.execute("ALTER TABLE games RENAME COLUMN mode TO kind")
    op.execute("ALTER TABLE games RENAME COLUMN host_id TO organiser")
    for table in ("games", "results", "standings", "tallies", "daily_entries"):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN board TO fingerprint")
    op.create_index("games_by_organiser", "games", ["organiser"])
    op.create_index(
        "games_by_commitment",
        "games",
        ["commitment"],
        sqlite_where=sa.text("contested = 1"),
        postgresql_where=sa.text("contested"),
    )


def _write_forms(connection: sa.Connection, tables: Mapping[str, sa.Table]) -> None:
    games, seats, events = tables["games"], tables["seats"], tables["events"]
    for rows in _in_batches(connection, games):
        ids, seated, tokens = [row.id for row in rows], defaultdict(list), defaultdict(list)
        their_seats = sa.select(seats).where(seats.c.game_id.in_(ids)).order_by(seats.c.seat)
        for seat in connection.execute(their_seats):
            seated[seat.game_id].append(seat)
        their_moves = sa.select(events).where(events.c.game_id.in_(ids))
        for event in connection.execute(their_moves.order_by(events.c.game_id, events.c.version)):
            tokens[event.game_id].append(_token(event.move))
        changes = [
            {
                "game": row.id,
                "form": _form(row, seated[row.id], len(tokens.get(row.id, ()))),
                "contested": row.contest is not None,
            }
            for row in rows
        ]
        connection.execute(games.update().where(games.c.id == sa.bindparam("game")), changes)
        runs = [{"game_id": key, "tokens": " ".join(made)} for key, made in tokens.items()]
        if runs:
            connection.execute(tables["moves"].insert().values(made_before=0), runs)


def _move_people(connection: sa.Connection, players: sa.Table) -> None:
    for rows in _in_batches(connection, players):
        for row in (row for row in rows if row.companions):
            document = (row.document or {}) | {"people": row.companions}
            connection.execute(players.update().filter_by(id=row.id), {"document": document})


def _in_batches(connection: sa.Connection, table: sa.Table) -> Iterator[Sequence[sa.Row[Any]]]:
    in_order, last = sa.select(table).order_by(table.c.id).limit(_ROWS_AT_ONCE), ""
    while rows := connection.execute(in_order.where(table.c.id > last)).all():
        yield rows
        last = rows[-1].id


def _form(game: sa.Row[Any], seats: Sequence[sa.Row[Any]], moves_made: int) -> dict[str, Any]:
    of_a_seat = ("name", "named", "player_id", "guest", "unseen", *_NO_LONGER_IN_SEATS)
    return {
        "format": 5,
        **_of(game, "id", "version", "status", "hints", "bot_pace", "due_at", "rematch_id"),
        **_of(game, "created_at", "updated_at", "finished_at"),
        "kind": game.mode,
        "rules": game.sheet_id,
        "organiser": game.host_id,
        "seats": [_of(seat, *of_a_seat) for seat in seats],
        "seed": _of(game, "secret", "commitment", "salt", "rival_rolls"),
        "clock": {"seconds": game.clock, **_of(game, "deadline", "undo_deadline", "stand_in")},
        "source": {"game_id": game.source_id, **_of(game, "title", "date", "series")},
        "contest": json.loads(game.contest or "{}"),
        "progress": {
            "moves_made": moves_made,
            "totals": [seat.total for seat in seats],
            **_of(game, "turn", "turns_played", "rolled"),
        },
    }


def _of(row: sa.Row[Any], *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}


def _token(move: Mapping[str, Any]) -> str:
    dice, held = ("".join(map(str, move.get(name, ()))) for name in ("dice", "held"))
    match move["type"]:
        case "roll":
            return f"{dice}/{held}" if held else dice
        case "announce":
            return f"!{move['row']}"
        case "score":
            return f"={move['cell']}"
        case "undo":
            return "undo"
        case "write":
            return f"{move['cell']}={move['points']}{'+' if move.get('bonus') else ''}"
        case "write-dice":
            return f"{move['cell']}={dice}@{move['roll']}"
    changes = (f"{each['turn']}~{_token(each['entry'])}" for each in (move, *move.get("also", ())))
    return ("undo:" if move["type"] == "undo-correction" else "") + "&".join(changes)
