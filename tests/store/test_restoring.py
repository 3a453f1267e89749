"""Going back to a copy of a SQLite database: a backup, or the one made before a migration."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fivedice.store import open_database
from fivedice.store.copying import CannotCopy, back_up
from fivedice.store.errors import CannotOpenDatabase, NewerDatabase
from fivedice.store.restoring import restore
from tests.databases import damage, new_database
from tests.servers import Server, new_game

RELEASED = Path(__file__).parents[1] / "releases" / "0.2.0" / "fivedice.db"


def ask(file, query):
    with closing(sqlite3.connect(file)) as connection, connection:
        return [row[0] for row in connection.execute(query)]


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return sorted(connection.iterdump())


@pytest.fixture
def url(tmp_path):
    return new_database("sqlite", tmp_path)


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(RELEASED, tmp_path / "test.db"))


@pytest.fixture
def backup(file):
    back_up(file, file.with_name("backup.db"))
    return file.with_name("backup.db")


def test_a_database_is_copied_before_it_is_migrated_and_only_then(url, file, tmp_path):
    before, copy = dump(file), tmp_path / "test-format-3.db"
    open_database(url).close()

    assert dump(copy) == before != dump(file)
    restore(copy, url)
    assert dump(file) == before

    open_database(url).close()
    copy.unlink()
    open_database(url).close()
    open_database(f"sqlite:///{tmp_path / 'new.db'}").close()
    assert not list(tmp_path.glob("*format*"))


def test_a_database_that_cannot_be_copied_is_not_migrated(url, file, tmp_path):
    before = dump(file)
    (tmp_path / "test-format-3.db").mkdir()

    with pytest.raises(CannotOpenDatabase):
        open_database(url)
    assert dump(file) == before


def test_a_server_must_stop_first_and_its_last_moves_are_kept(tmp_path, url):
    file, backup = tmp_path / "test.db", tmp_path / "backup.db"
    with Server(tmp_path, db=url) as server:
        client = server.client()
        first = new_game(client, mode="pad")["id"]
        back_up(file, backup)
        second = new_game(client, mode="pad")["id"]
        with pytest.raises(CannotCopy, match="is in use"):
            restore(backup, url)
        client.get(f"/api/games/{second}").raise_for_status()
    assert (tmp_path / "test.db-wal").stat().st_size, "Killed, it has left its log."

    kept = restore(backup, url)

    assert ask(file, "SELECT id FROM games") == [first]
    assert set(ask(kept, "SELECT id FROM games")) == {first, second}
    assert restore(kept, url) != kept
    assert set(ask(file, "SELECT id FROM games")) == {first, second}


def test_a_damaged_database_is_replaced_and_kept(url, file, backup):
    file.write_bytes(b"\xff" * 8192)

    assert restore(backup, url).read_bytes() == b"\xff" * 8192
    assert dump(file) == dump(backup)


def test_a_log_whose_database_was_deleted_is_not_played_into_the_copy(url, file, backup):
    log = file.with_name("test.db-wal")
    with closing(open_database(url)):
        left_behind = log.read_bytes()
    file.unlink()
    log.write_bytes(left_behind)

    assert restore(backup, url) is None
    assert dump(file) == dump(backup)


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        (lambda backup: backup.unlink(), "no database at"),
        (lambda backup: backup.write_bytes(b""), "is not a copy"),
        (lambda backup: backup.write_text("rules: yamb\n" * 100), "is not a copy"),
        (lambda backup: backup.write_bytes(backup.read_bytes()[:20_000]), "is damaged"),
        (lambda backup: damage(backup, "events"), "is damaged"),
        (lambda backup: ask(backup, "UPDATE alembic_version SET version_num = '99'"), "newer"),
    ],
)
def test_what_is_no_sound_backup_replaces_nothing(url, file, backup, spoil, refusal):
    spoil(backup)

    with pytest.raises((CannotCopy, NewerDatabase), match=refusal):
        restore(backup, url)
    assert file.read_bytes() == RELEASED.read_bytes()


def test_postgres_is_left_to_its_own_tools(backup):
    with pytest.raises(CannotCopy, match="pg_restore"):
        restore(backup, "postgresql:///fivedice")
