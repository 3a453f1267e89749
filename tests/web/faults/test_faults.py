"""Real servers are killed, starved of disk and cut off from their database while people play."""

import os
import random
import signal
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest
from sqlalchemy import select

from fivedice.store import open_database
from fivedice.store.schema import moves
from tests.databases import new_database, postgres
from tests.servers import (
    Server,
    from_proc,
    game_for_two,
    hear,
    new_game,
    quick_move,
    refusal,
    send,
    wait_for,
    watch,
)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It needs /proc or prlimit.")


class Load:
    """Players who move as fast as they can, and note what they were told has been stored."""

    def __init__(self, server, players=4):
        self.acknowledged = {}
        self._clients = [server.client() for _player in range(players)]
        self._stop = threading.Event()

    @contextmanager
    def running(self):
        with ThreadPoolExecutor(len(self._clients)) as pool:
            playing = [pool.submit(self._play, client) for client in self._clients]
            try:
                yield self
            finally:
                self._stop.set()
            for player in playing:
                player.result()

    def make_progress(self, more=30):
        wanted = len(self.acknowledged) + more
        wait_for(lambda: len(self.acknowledged) >= wanted, 60, "more moves")

    def check(self, url):
        """Every acknowledged move is stored as it was told, with no gap and none twice."""
        with closing(open_database(url)) as database, database.reader.begin() as connection:
            rows = connection.execute(select(moves))
            stored = {(row.game_id, row.made_before + 1): row.tokens for row in rows}
        assert {key: stored.get(key) for key in self.acknowledged} == self.acknowledged
        for (game_id, version), move in stored.items():
            assert move.isdecimal() == bool(version % 2)
            assert version == 1 or (game_id, version - 1) in stored

    def _play(self, client):
        game = None
        while not self._stop.is_set():
            try:
                game = self._step(client, game)
            except httpx.TransportError:
                time.sleep(0.05)

    def _step(self, client, game):
        """After a failure the same move is sent again, as an impatient player would."""
        if game is None or game["finished"]:
            response = client.post("/api/games", json={"rules": "jamb-7", "players": [{}] * 5})
        else:
            move = quick_move(game)
            response = send(client, game, move)
            if response.is_success:
                told = "".join(map(str, response.json()["dice"]))
                key = (game["id"], game["version"] + 1)
                assert key not in self.acknowledged
                self.acknowledged[key] = told if move["type"] == "roll" else f"={move['cell']}"
            elif response.status_code == 409:
                response = client.get(f"/api/games/{game['id']}")
        if response.status_code == 503:
            time.sleep(0.05)
            return game
        return response.raise_for_status().json()


def command_of(pid):
    return from_proc(f"{pid}/cmdline")


def workers_of(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [int(c) for c in children if b"spawn_main" in command_of(c)]


def kill_a_worker(server):
    worker = workers_of(server)[0]
    os.kill(worker, signal.SIGKILL)
    wait_for(lambda: not command_of(worker), what="the worker's end")


def test_no_acknowledged_move_is_lost_when_the_server_is_killed_again_and_again(tmp_path):
    url, rng = new_database("sqlite", tmp_path), random.Random(0)
    with Server(tmp_path, db=url) as server, Load(server).running() as load:
        for _kill in range(3):
            load.make_progress(rng.randint(30, 60))
            server.kill()
            server.start()
        load.make_progress()

    load.check(url)


@linux_only
def test_workers_die_and_postgres_crashes_under_load_and_no_move_is_lost(tmp_path):
    url = postgres().new_database()
    with Server(tmp_path, db=url, workers=2) as server:
        with Load(server).running() as load:
            for _kill in range(3):
                load.make_progress()
                wait_for(lambda: len(workers_of(server)) == 2)
                kill_a_worker(server)
            load.make_progress()
            postgres().crash()
            postgres().start()
            load.make_progress()

        workers = workers_of(server)
        server.process.kill()
        wait_for(
            lambda: not any(map(command_of, workers)), 60, "the workers to follow their parent"
        )

    load.check(url)


def test_two_processes_share_a_table_through_a_crash_of_postgres_and_of_one_of_them(tmp_path):
    url = postgres().new_database()
    with Server(tmp_path / "one", db=url) as one, Server(tmp_path / "two", db=url) as two:
        red, blue = one.client(), two.client()
        game = game_for_two(red, blue, "generala")
        red_on_two = two.client(cookies=red.cookies)

        with watch(blue, game) as live, ThreadPoolExecutor(6) as pool:
            race = pool.map(lambda c: send(c, game, quick_move(game)), [red, red_on_two] * 3)
            assert sorted(response.status_code for response in race) == [200, *[409] * 5]
            game = hear(live, lambda seen: seen["dice"])

            postgres().crash()
            try:
                assert refusal(send(red, game, quick_move(game))) == (503, "storage-failed")
                assert red.get("/healthz").status_code == 503
            finally:
                postgres().start()
            game = send(red, game, quick_move(game)).json()
            assert hear(live, lambda seen: seen["turn"] == 1)["version"] == game["version"]

            one.kill()
            while not game["finished"]:
                game = send((red_on_two, blue)[game["turn"]], game, quick_move(game)).json()
            assert hear(live, lambda seen: seen["finished"])["verified"]

        board = blue.get("/api/leaderboard?rules=generala").json()
        assert {row["name"] for row in board["scores"]} == {"Red", "Blue"}


def test_a_bots_turn_and_a_clock_carry_on_after_a_kill(tmp_path):
    with Server(tmp_path) as server:
        client = server.client()
        timed = new_game(client, "stud", [{}, {}], clock=5, bot_pace="fast")
        game = new_game(client, "stud", [{"name": "Red"}, {"bot": "best"}], bot_pace="slow")
        for _move in range(2):
            game = send(client, game, quick_move(game)).json()
        server.kill()
        server.start()

        with watch(client, game) as live:
            after = hear(live, lambda seen: seen["my_turn"])
        assert (after["version"], len(after["players"][1]["cells"])) == (game["version"] + 2, 1)
        with watch(client, timed) as live:
            assert hear(live, lambda seen: seen["players"][0]["cells"])["players"][0]["timed_out"]


@linux_only
def test_a_full_disk_is_an_error_and_play_goes_on_when_there_is_room(tmp_path):
    import resource

    def allow_files_of(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Server(tmp_path) as server:
        client = server.client()
        game = new_game(client, "yamb", [{}, {}])
        allow_files_of((tmp_path / "fivedice.db-wal").stat().st_size + 50_000)
        while (response := send(client, game, quick_move(game))).is_success:
            game = response.json()

        assert refusal(response) == (503, "storage-failed")
        assert client.post("/api/games", json={"rules": "yamb"}).status_code == 503
        with watch(client, game) as live:
            assert hear(live)["version"] == game["version"] > 0

        allow_files_of(resource.RLIM_INFINITY)
        game = send(client, game, quick_move(game)).raise_for_status().json()
        server.kill()
        server.start()
        assert client.get(f"/api/games/{game['id']}").json()["version"] == game["version"]


def test_a_socket_that_is_never_read_holds_nobody_up(tmp_path):
    with Server(tmp_path) as server, socket.socket() as stalled:
        client = server.client()
        game = new_game(client, "jamb-10", [{}] * 5)
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # Keeps buffers small.
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(
            f"GET /api/games/{game['id']}/live HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert stalled.recv(12) == b"HTTP/1.1 101"

        with watch(client, game) as live:
            hear(live)
            for _move in range(150):
                game = send(client, game, quick_move(game)).json()
                assert hear(live)["version"] == game["version"]

        # It really was stalled: once it reads, versions are missing, but the latest is there.
        stalled.settimeout(30)
        received = b""
        while f'"version":{game["version"]},'.encode() not in received:
            received += stalled.recv(1 << 20)
        assert received.count(b'"version":') < 150
