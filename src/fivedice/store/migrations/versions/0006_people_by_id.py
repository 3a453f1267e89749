"""People get ids, and a line for each game replaces the ledgers. `opening` writes those lines."""

import sqlalchemy as sa
from alembic import op

from fivedice.services.stored import earlier

revision = "0006"
down_revision = "0005"

_MET_ONLINE = sa.text(
    "SELECT DISTINCT other.name, other.player_id FROM seats own "
    "JOIN seats other ON other.game_id = own.game_id AND other.player_id != own.player_id "
    "WHERE own.player_id = :player AND other.named AND NOT other.guest ORDER BY 1, 2"
)


def upgrade() -> None:
    op.drop_table("ledgers")
    op.drop_column("daily_entries", "lost")  # The game's one review has it.
    op.create_table(
        "outcomes",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("line", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "player_id", "topic", name="outcomes_pk"),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="outcomes_game_id_fk", ondelete="CASCADE"
        ),
    )
    op.create_index("outcomes_by_player", "outcomes", ["player_id", "topic", "created_at"])

    connection = op.get_bind()
    players = sa.Table("players", sa.MetaData(), autoload_with=connection)
    with_people = sa.select(players).where(sa.cast(players.c.document, sa.Text).contains("also"))
    for row in connection.execute(with_people).all():
        met = [(name, id_) for name, id_ in connection.execute(_MET_ONLINE, {"player": row.id})]
        document = earlier.with_ids(row.document, row.name, met)
        connection.execute(players.update().filter_by(id=row.id), {"document": document})
