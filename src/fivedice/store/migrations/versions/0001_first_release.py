"""The first release."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("recovery_hash", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="players_pk"),
    )
    op.create_index("players_by_recovery_hash", "players", ["recovery_hash"], unique=True)
    op.create_table(
        "presence",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="presence_pk"),
    )
    op.create_index("presence_by_game_id", "presence", ["game_id"])
    op.create_table(
        "sheets",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="sheets_pk"),
    )
    op.create_table(
        "standings",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "board", "period", name="standings_pk"),
    )
    op.create_index(
        "standings_in_order",
        "standings",
        ["period", "board", sa.literal_column("total DESC"), "finished_at"],
    )
    op.create_table(
        "tallies",
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("period", "board", "total", name="tallies_pk"),
    )
    op.create_table(
        "devices",
        sa.Column("cookie_hash", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="devices_player_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("cookie_hash", name="devices_pk"),
    )
    op.create_index("devices_by_player_id", "devices", ["player_id"])
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("sheet_id", sa.Text(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("host_id", sa.Text()),
        sa.Column("hints", sa.Boolean(), nullable=False),
        sa.Column("clock", sa.Integer()),
        sa.Column("bot_pace", sa.Text(), nullable=False),
        sa.Column("commitment", sa.Text()),
        sa.Column("secret", sa.Text()),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("turns_played", sa.Integer(), nullable=False),
        sa.Column("stand_in", sa.Boolean(), nullable=False),
        sa.Column("deadline", sa.Double()),
        sa.Column("undo_deadline", sa.Double()),
        sa.Column("due_at", sa.Double()),
        sa.Column("rematch_id", sa.Text()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.Column("finished_at", sa.Double()),
        sa.ForeignKeyConstraint(["sheet_id"], ["sheets.id"], name="games_sheet_id_fk"),
        sa.PrimaryKeyConstraint("id", name="games_pk"),
    )
    op.create_index(
        "games_by_due_at",
        "games",
        ["due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index("games_by_host_id", "games", ["host_id"])
    op.create_index("games_by_sheet_id", "games", ["sheet_id"])
    op.create_table(
        "link_codes",
        sa.Column("code_hash", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="link_codes_player_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code_hash", name="link_codes_pk"),
    )
    op.create_index("link_codes_by_player_id", "link_codes", ["player_id"])
    op.create_table(
        "saved_sheets",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("sheet_id", sa.Text(), nullable=False),
        sa.Column("saved_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="saved_sheets_player_id_fk", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["sheet_id"], ["sheets.id"], name="saved_sheets_sheet_id_fk"),
        sa.PrimaryKeyConstraint("player_id", "sheet_id", name="saved_sheets_pk"),
    )
    op.create_index("saved_sheets_by_sheet_id", "saved_sheets", ["sheet_id"])
    op.create_table(
        "events",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("move", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="events_game_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "version", name="events_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "results",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=False),
        sa.Column("for_leaderboard", sa.Boolean(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.Column("cleared", sa.Boolean(), nullable=False),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="results_game_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "seat", name="results_pk"),
    )
    op.create_index("results_by_player", "results", ["player_id", "board", "total"])
    op.create_table(
        "seat_statistics",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("figures", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="seat_statistics_game_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "seat", name="seat_statistics_pk"),
    )
    op.create_table(
        "seats",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("named", sa.Boolean(), nullable=False),
        sa.Column("player_id", sa.Text()),
        sa.Column("guest", sa.Boolean(), nullable=False),
        sa.Column("bot", sa.Text()),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.Column("salted", sa.Boolean(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("left", sa.Boolean(), nullable=False),
        sa.Column("timed_out", sa.Boolean(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("personal_best", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="seats_game_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "seat", name="seats_pk"),
    )
    op.create_index("seats_by_player_id", "seats", ["player_id"])
