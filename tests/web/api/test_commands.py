import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import select

from fivedice.store import open_database, schema
from tests.databases import postgres
from tests.servers import Server, finish, hear, new_game, quick_move, send, watch


def fivedice(home, *arguments, **variables):
    return subprocess.run(
        [sys.executable, "-m", "fivedice", *map(str, arguments)],
        env={**os.environ, "FIVEDICE_HOME": str(home), "FIVEDICE_PORT": "0", **variables},
        capture_output=True,
        text=True,
        timeout=60,
    )


def complaint(outcome) -> str:
    assert outcome.returncode == 1
    (line,) = outcome.stderr.splitlines()
    return line


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        assert f"Port {port} is in use" in complaint(fivedice(tmp_path, "serve", "--port", port))


def test_a_folder_that_can_not_be_written_is_one_line(tmp_path):
    (tmp_path / "file").touch()

    assert "FIVEDICE_HOME" in complaint(fivedice(tmp_path / "file" / "home", "serve"))


def test_a_database_from_a_newer_release_is_one_line_however_many_workers(tmp_path):
    with closing(sqlite3.connect(tmp_path / "fivedice.db")) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")

    assert "newer fivedice" in complaint(fivedice(tmp_path, "serve", "--workers", 2))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signal for Ctrl+C.")
def test_ctrl_c_stops_a_server_quietly_with_a_socket_open(tmp_path):
    with Server(tmp_path) as server:
        client = server.client()
        with watch(client, new_game(client, mode="pad")) as live:
            hear(live)
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(20) == 0

    assert len(server.log.splitlines()) == 1


def test_the_operator_removes_a_name_and_a_result_while_serving(api_server, red):
    game = finish(red, new_game(red, "generala", [{"name": "[bold]Rude"}, {"name": "Blue"}]))

    assert "1 game" in fivedice(api_server.home, "remove-name", "[bold]rude").stdout
    assert (
        "Blue"
        in fivedice(api_server.home, "remove-result", game["invite"], "--player", "blue").stdout
    )

    assert [row["name"] for row in red.get("/api/scores?rules=generala").json()["scores"]] == [
        "Player 1"
    ]
    assert red.get("/api/me").json()["name"] is None


def test_a_backup_taken_while_serving_moves_to_postgres_and_plays_on(api_server, red, tmp_path):
    finish(red, new_game(red, "generala", [{}, {}]))
    game = new_game(red, "yamb", [{}, {}])
    game = send(red, game, quick_move(game)).json()
    backup, target = tmp_path / "backup.db", postgres().new_database()
    urls = (f"sqlite:///{backup}", target)

    assert fivedice(api_server.home, "backup", backup).returncode == 0
    assert "exists already" in complaint(fivedice(api_server.home, "backup", backup))
    assert "Copied" in fivedice(tmp_path, "copy-database", target, "--db", urls[0]).stdout
    assert "empty" in complaint(fivedice(tmp_path, "copy-database", target, "--db", urls[0]))

    def rows(url):
        with closing(open_database(url)) as database, database.reader.begin() as connection:
            tables = set(schema.metadata.sorted_tables) - {schema.presence}
            return {t.name: sorted(map(str, connection.execute(select(t)))) for t in tables}

    assert rows(urls[0]) == rows(urls[1])
    with Server(tmp_path, db=target) as moved:
        same = moved.client(cookies=red.cookies)
        assert same.get("/api/leaderboard?rules=generala").json()["own"]
        assert send(same, game, quick_move(game)).is_success


def test_restore_refuses_a_served_database_and_says_where_a_replaced_one_is(api_server, tmp_path):
    backup = tmp_path / "backup.db"
    fivedice(api_server.home, "backup", backup)

    assert "is in use" in complaint(fivedice(api_server.home, "restore", backup))
    assert fivedice(tmp_path, "restore", backup).stdout == f"Restored {backup}.\n"
    assert "fivedice-replaced-1.db" in fivedice(tmp_path, "restore", backup).stdout


def test_backing_up_nothing_makes_no_empty_database(tmp_path):
    assert "no database" in complaint(fivedice(tmp_path, "backup", tmp_path / "backup.db"))
    assert list(tmp_path.iterdir()) == []
