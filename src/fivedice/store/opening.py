"""From a URL to a database that is ready for use."""

import os
import sqlite3
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import URL, Engine, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from fivedice.folders import data_folder
from fivedice.store.databases.database import Database, take_lock
from fivedice.store.databases.snapshots import snapshot
from fivedice.store.databases.sqlite import SqliteDatabase
from fivedice.store.errors import BadDatabaseUrl, CannotOpenDatabase, NewerDatabase, cause_of
from fivedice.store.queries import outcomes
from fivedice.text import N_

REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007", "0008")
"""Every migration, oldest first. Knowing them saves importing Alembic at each start."""

MIGRATIONS = Path(__file__).with_name("migrations")
_OLDEST_SQLITE = (3, 35, 5)  # For RETURNING, and a DROP COLUMN that damages nothing.


def database_url(url: str | None = None) -> URL:
    """`url`, or else FIVEDICE_DB, or else the SQLite file in the data folder."""
    url = url or os.environ.get("FIVEDICE_DB")
    if not url:
        return URL.create("sqlite", database=str(data_folder() / "fivedice.db"))
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise BadDatabaseUrl from None
    if parsed.get_backend_name() in ("postgresql", "postgres"):
        return parsed.set(drivername="postgresql")
    if parsed.drivername != "sqlite" or parsed.host or parsed.database in (None, "", ":memory:"):
        raise BadDatabaseUrl
    return parsed


def sqlite_file(url: URL) -> Path | None:
    return Path(str(url.database)).expanduser() if url.drivername == "sqlite" else None


def place_of(url: URL) -> str:
    """Where the database is, for a message: never with its password."""
    return str(sqlite_file(url) or url.difference_update_query(["password"]))


def open_database(url: str | None = None) -> Database:
    """Open the database, creating it or bringing it up to date as needed."""
    parsed = database_url(url)
    database = None
    try:
        database = _connect(parsed)
        _migrate(database.writer, parsed)
    except BaseException as error:
        if database is not None:
            database.close()
        if isinstance(error, OSError | DBAPIError | sqlite3.Error):
            raise CannotOpenDatabase(place=place_of(parsed), cause=cause_of(error)) from error
        raise
    return database


def _connect(url: URL) -> Database:
    if path := sqlite_file(url):
        _refuse_an_old_sqlite()
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the secrets of games in progress.
        return SqliteDatabase(path)

    try:
        from fivedice.store.databases.postgres import PostgresDatabase  # psycopg is slow to import.
    except ImportError as error:
        template = N_(
            "PostgreSQL needs psycopg, which can't be loaded ({cause}). It has no build for "
            "Windows on ARM: use SQLite there, or install PostgreSQL's libpq and then psycopg."
        )
        raise CannotOpenDatabase(template, cause=cause_of(error)) from error
    database = PostgresDatabase(url)
    with ExitStack() as on_failure:
        on_failure.callback(database.close)
        database.refuse_other_encodings(place_of(url))
        on_failure.pop_all()
    return database


def _refuse_an_old_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        template = N_(
            "fivedice needs SQLite {oldest} or later, and this Python has {version}. "
            "Use a Python with a newer one, or PostgreSQL."
        )
        oldest = ".".join(map(str, _OLDEST_SQLITE))
        raise CannotOpenDatabase(template, oldest=oldest, version=sqlite3.sqlite_version)


def _migrate(engine: Engine, url: URL) -> None:
    with engine.begin() as connection:
        take_lock(connection, "migration")
        revision = None
        if inspect(connection).has_table("alembic_version"):
            revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if revision is not None and revision not in REVISIONS:
            raise NewerDatabase(place=place_of(url))
        if revision == REVISIONS[-1]:
            # SQLite opens a read-only file without a word, and would fail at the first move.
            connection.execute(text("DELETE FROM presence WHERE expires_at < 0"))
            return
        if revision is not None and (path := sqlite_file(url)):
            # The write lock is held, so the copy has every move that the migration will see.
            with snapshot(path, path.parent) as copy:
                copy.replace(path.with_stem(f"{path.stem}-format-{int(revision)}"))

        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
        outcomes.rebuild(connection)
