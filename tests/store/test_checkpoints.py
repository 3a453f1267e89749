"""SQLite's WAL-reset bug needs a checkpoint that runs while another connection can write."""

import asyncio
import sqlite3
from contextlib import closing

from sqlalchemy import event

from fivedice.store import open_database
from fivedice.store.databases.checkpoints import LONGEST_LOG
from tests.databases import new_database

MEGABYTE = 2**20


def write(database, statement):
    asyncio.run(database.write(lambda connection: connection.exec_driver_sql(statement).close()))


def add_megabytes(database, count):
    write(database, "CREATE TABLE IF NOT EXISTS filling (content)")
    for _each in range(count):
        write(database, f"INSERT INTO filling VALUES (zeroblob({MEGABYTE}))")
    write(database, "SELECT 1")  # It waits for the checkpoint that follows the last write.


def can_write(file):
    with closing(sqlite3.connect(file, timeout=0)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
    return True


def test_the_log_reaches_the_database_only_while_nobody_else_can_write(tmp_path):
    file, seen = tmp_path / "test.db", []

    def note(statement):
        if "wal_checkpoint" in statement:
            seen.append((file.stat().st_size, can_write(file)))

    with closing(open_database(new_database("sqlite", tmp_path))) as database:
        event.listen(database.reader, "checkout", lambda raw, *_rest: raw.set_trace_callback(note))
        at_first = file.stat().st_size
        add_megabytes(database, 10)

        assert [others_could for _size, others_could in seen] == [False, False]
        assert seen[0][0] == at_first
        assert file.stat().st_size > 8 * MEGABYTE
        assert can_write(file)


def test_two_writers_lose_nothing_and_keep_the_log_short(tmp_path):
    url = new_database("sqlite", tmp_path)
    with closing(open_database(url)) as server, closing(open_database(url)) as terminal:
        for database in (server, terminal) * 3:
            add_megabytes(database, 3)
        # The last megabyte may have filled the log, which only the next write cuts back.
        write(terminal, "CREATE TABLE last (content)")

        assert (tmp_path / "test.db-wal").stat().st_size <= LONGEST_LOG
    with closing(sqlite3.connect(tmp_path / "test.db")) as connection:
        assert connection.execute("SELECT count(*) FROM filling").fetchone() == (18,)
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
