"""The daily game, challenges, series, the people at a player's table, and ledgers."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", sa.Column("companions", sa.JSON()))
    for name in ("series", "rival_rolls", "contest"):
        op.add_column("games", sa.Column(name, sa.Text()))
    op.add_column("seats", sa.Column("chair", sa.Integer()))
    op.create_table(
        "ledgers",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("counts", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "name", name="ledgers_pk"),
    )
    op.create_table(
        "daily_entries",
        *(
            sa.Column(name, sa.Text(), nullable=False)
            for name in ("game_id", "player_id", "board", "day")
        ),
        sa.Column("lost", sa.Double()),
        sa.PrimaryKeyConstraint("game_id", name="daily_entries_pk"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="daily_entries_game_id_fk", ondelete="CASCADE"
        ),
    )
    op.create_index("daily_entries_by_player_id", "daily_entries", ["player_id"])
    op.create_index("daily_entries_by_day", "daily_entries", ["day", "board"])
