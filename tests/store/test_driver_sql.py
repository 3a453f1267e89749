import asyncio
from contextlib import closing

import pytest
from sqlalchemy import select

from fivedice.services.errors import StorageFailed
from fivedice.store import open_database
from fivedice.store.driver_sql import insert_row, update_row
from fivedice.store.schema import players
from tests.databases import KINDS, new_database

AWKWARD = "Robert'); 100% ? %s"


@pytest.fixture(params=KINDS)
def database(request, tmp_path):
    with closing(open_database(new_database(request.param, tmp_path))) as opened:
        with opened.writer.begin() as connection:
            for key in ("red", "blue"):
                insert_row(connection, players, {"id": key, "name": None, "listed": True})
        yield opened


def everybody(database):
    with database.reader.begin() as connection:
        return set(connection.execute(select(players.c.id, players.c.name, players.c.listed)))


def test_only_the_row_with_the_whole_key_changes_and_text_stays_text(database):
    with database.writer.begin() as connection:
        assert not update_row(connection, players, {"id": "red", "listed": False}, {"name": "No"})
        changes = {"name": AWKWARD, "listed": False}
        assert update_row(connection, players, {"id": "red", "listed": True}, changes)

    assert everybody(database) == {("red", AWKWARD, False), ("blue", None, True)}


def test_a_database_that_fails_under_a_statement_is_an_outage_and_nothing_stays(database):
    def fail_halfway(connection):
        update_row(connection, players, {"id": "red"}, {"name": "Red"})
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA query_only = ON")
        else:
            process = connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
            with database.reader.begin() as other:
                other.exec_driver_sql(f"SELECT pg_terminate_backend({process}, 10000)")
        update_row(connection, players, {"id": "blue"}, {"name": "Blue"})

    with pytest.raises(StorageFailed):
        asyncio.run(database.write(fail_halfway))

    assert everybody(database) == {("red", None, True), ("blue", None, True)}


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_a_database_that_has_become_read_only_is_an_outage(database):
    def write_to_a_standby(connection):
        connection.exec_driver_sql("SET TRANSACTION READ ONLY")
        update_row(connection, players, {"id": "red"}, {"name": "Red"})

    with pytest.raises(StorageFailed):
        asyncio.run(database.write(write_to_a_standby))
