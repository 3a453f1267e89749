"""The tables, as the latest migration leaves them. Times are Unix seconds."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "ix": "%(table_name)s_by_%(column_0_name)s",
    }
)


def _of_game() -> Column[str]:
    return Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def _of_player(*, primary_key: bool = False) -> Column[str]:
    return Column(
        "player_id",
        Text,
        ForeignKey("players.id", ondelete="CASCADE"),
        primary_key=primary_key,
        nullable=False,
        index=not primary_key,
    )


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("listed", Boolean, nullable=False),
    Column("recovery_hash", Text, index=True, unique=True),
    Column("document", JSON(none_as_null=True)),
)

devices = Table(
    "devices",
    metadata,
    Column("cookie_hash", Text, primary_key=True),
    _of_player(),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("code_hash", Text, primary_key=True),
    _of_player(),
    Column("expires_at", Double, nullable=False),
)

# Resolved rules under a hash of their content, so a row never changes.
sheets = Table(
    "sheets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("settings", JSON, nullable=False),
)

saved_sheets = Table(
    "saved_sheets",
    metadata,
    _of_player(primary_key=True),
    Column("sheet_id", Text, ForeignKey("sheets.id"), primary_key=True, index=True),
    Column("saved_at", Double, nullable=False),
)

# `form` is the game, as services/stored/form.py has it. The rest is only searched or sorted.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("form", JSON, nullable=False),
    Column("version", Integer, nullable=False),
    Column("sheet_id", Text, ForeignKey("sheets.id"), nullable=False, index=True),
    Column("fingerprint", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("organiser", Text, index=True),
    Column("commitment", Text),
    Column("contested", Boolean, nullable=False),
    Column("series", Text),
    Column("due_at", Double),
    Column("created_at", Double, nullable=False),
    Column("finished_at", Double),
    Index(
        "games_by_due_at",
        "due_at",
        sqlite_where=text("due_at IS NOT NULL"),
        postgresql_where=text("due_at IS NOT NULL"),
    ),
    Index(
        "games_by_commitment",
        "commitment",
        sqlite_where=text("contested = 1"),
        postgresql_where=text("contested"),
    ),
)

# What finds a player's games, and fills a row of a ranked list. `total` is 0 until the end.
seats = Table(
    "seats",
    metadata,
    _of_game(),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("named", Boolean, nullable=False),
    Column("player_id", Text, index=True),
    Column("guest", Boolean, nullable=False),
    Column("unseen", Boolean, nullable=False),
    Column("total", Integer, nullable=False),
)

# Append-only: every move, undo included. No name is here, so that one can be changed or removed.
moves = Table(
    "moves",
    metadata,
    _of_game(),
    Column("made_before", Integer, primary_key=True),
    Column("tokens", Text, nullable=False),
    sqlite_with_rowid=False,
)

# `withdrawn`: its last score is undone. `cleared`: by a reset. `removed`: struck for good.
results = Table(
    "results",
    metadata,
    _of_game(),
    Column("seat", Integer, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("total", Integer, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("for_leaderboard", Boolean, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    Column("cleared", Boolean, nullable=False),
    Column("removed", Boolean, nullable=False),
    Index("results_by_player", "player_id", "fingerprint", "total"),
)

# Each listed player's best result in a period, which is "all" or such as "week 2026-12-21".
standings = Table(
    "standings",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("fingerprint", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("total", Integer, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("game_id", Text, nullable=False),
    Column("seat", Integer, nullable=False),
)
Index(
    "standings_in_order",
    standings.c.period,
    standings.c.fingerprint,
    standings.c.total.desc(),
    standings.c.finished_at,
)

# How many players stand on each total, so that a rank costs the same however many are above.
tallies = Table(
    "tallies",
    metadata,
    Column("period", Text, primary_key=True),
    Column("fingerprint", Text, primary_key=True),
    Column("total", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# Open sockets. The process that holds one renews it, so those of a dead process expire.
presence = Table(
    "presence",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game_id", Text, nullable=False, index=True),
    Column("player_id", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("hidden", Boolean, nullable=False, server_default=false()),
)

# One row: what alerts are signed with. Every subscription is tied to it.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
    Column("for_browsers", Text, nullable=False),
)

# Where a device's alerts go. It ends with the device's cookie, as when that is linked to another.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column(
        "cookie_hash", Text, ForeignKey("devices.cookie_hash", ondelete="CASCADE"), primary_key=True
    ),
    _of_player(),
    Column("endpoint", Text, nullable=False, index=True, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("made_at", Double, nullable=False),
)

# The latest call to each subscriber in a game. Once it is claimed, it has no `due_at`.
alerts = Table(
    "alerts",
    metadata,
    _of_game(),
    _of_player(primary_key=True),
    Column("turn", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, index=True),
    Index("alerts_by_player_id", "player_id"),
)

# One row: when a server last said that it was running, while a clock was.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("running_at", Double, nullable=False),
)

# Figures worked out from a finished seat, kept so that statistics need not replay every game.
seat_statistics = Table(
    "seat_statistics",
    metadata,
    _of_game(),
    Column("seat", Integer, primary_key=True),
    Column("figures", JSON, nullable=False),
)

# The finished games that have no such figures yet.
unreviewed = Table(
    "unreviewed",
    metadata,
    _of_game(),
    Column("finished_at", Double, nullable=False, index=True),
)

# What public lists call a seat. Its game's id would show strangers the whole table.
public_results = Table(
    "public_results",
    metadata,
    _of_game(),
    Column("seat", Integer, primary_key=True),
    Column("id", Text, nullable=False, index=True, unique=True),
)

# A game's line in a player's tally, level and so on, from table/rivalry/outcomes.py, in JSON.
outcomes = Table(
    "outcomes",
    metadata,
    _of_game(),
    Column("player_id", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("dated", Double, nullable=False),
    Column("line", Text, nullable=False),
    Index("outcomes_by_player", "player_id", "topic", "dated"),
)

# The daily games that were begun here on their own day, and have not been struck.
daily_entries = Table(
    "daily_entries",
    metadata,
    _of_game(),
    Column("player_id", Text, nullable=False, index=True),
    Column("fingerprint", Text, nullable=False),
    Column("day", Text, nullable=False),
    Index("daily_entries_by_day", "day", "fingerprint"),
)
