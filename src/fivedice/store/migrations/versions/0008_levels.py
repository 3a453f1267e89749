"""A game that counts for a level has a line too, ordered by its end. `opening` writes the lines."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.execute("ALTER TABLE outcomes RENAME COLUMN created_at TO dated")
