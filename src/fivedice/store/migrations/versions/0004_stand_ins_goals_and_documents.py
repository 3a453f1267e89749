"""The turns that bots played for people, goals, a player's document, and one time for undoing."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("players", sa.Column("document", sa.JSON()))
