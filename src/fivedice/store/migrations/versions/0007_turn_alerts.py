"""Turn alerts: the server's keys, subscriptions, the calls to them, and sockets out of sight."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "presence", sa.Column("hidden", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "push_keys",
        sa.Column("id", sa.Integer(), nullable=False, autoincrement=False),
        *_texts("private", "public", "for_browsers"),
        sa.PrimaryKeyConstraint("id", name="push_keys_pk"),
    )
    op.create_table(
        "subscriptions",
        *_texts("cookie_hash", "player_id", "endpoint", "p256dh", "auth", "language", "site"),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("cookie_hash", name="subscriptions_pk"),
        _goes_with("devices.cookie_hash", "subscriptions", "cookie_hash"),
        _goes_with("players.id", "subscriptions", "player_id"),
    )
    op.create_index("subscriptions_by_player_id", "subscriptions", ["player_id"])
    op.create_index("subscriptions_by_endpoint", "subscriptions", ["endpoint"], unique=True)
    op.create_table(
        "alerts",
        *_texts("game_id", "player_id"),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.PrimaryKeyConstraint("game_id", "player_id", name="alerts_pk"),
        _goes_with("games.id", "alerts", "game_id"),
        _goes_with("players.id", "alerts", "player_id"),
    )
    op.create_index("alerts_by_player_id", "alerts", ["player_id"])
    op.create_index("alerts_by_due_at", "alerts", ["due_at"])


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def _goes_with(owner: str, table: str, column: str) -> sa.ForeignKeyConstraint:
    name = f"{table}_{column}_fk"
    return sa.ForeignKeyConstraint([column], [owner], name=name, ondelete="CASCADE")
