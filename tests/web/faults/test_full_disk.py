"""A server whose disk is really full: a small one, which only this test's processes can see."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.servers import Server, finish, game_for_two, hear, new_game, refusal, watch
from tests.web.faults.test_faults import linux_only

ROOT = Path(__file__).parents[3]
ON_A_SMALL_DISK = 'mount -t tmpfs -o size=16m tmpfs "$0/disk" && exec "$1" -m "$2" "$0"'


@linux_only
def test_on_a_full_disk_a_server_starts_reads_and_deletes(tmp_path):
    (tmp_path / "disk").mkdir()
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", ON_A_SMALL_DISK]
    command += [tmp_path, sys.executable, "tests.web.faults.test_full_disk"]

    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)

    assert done.returncode == 0, done.stderr


def fill(disk):
    with suppress(OSError), (disk / "other").open("ab", buffering=0) as other:
        while True:
            other.write(bytes(4096))
    assert shutil.disk_usage(disk).free == 0


def start_games_until_refused(client, disk):
    fill(disk)
    while (answer := client.post("/api/games", json={"rules": "stud"})).is_success:
        fill(disk)
    assert refusal(answer) == (503, "storage-failed")


def live_on_a_full_disk(home, disk):
    with Server(home, db=f"sqlite:///{disk / 'fivedice.db'}") as server:
        red, blue, green = server.client(), server.client(), server.client()
        games = [finish(red, new_game(red, "stud")) for _game in range(3)]
        shared = game_for_two(red, blue, "stud")

        def go_on():
            start_games_until_refused(green, disk)
            game = games.pop()
            for address in ("/healthz", "/", "/history", "/scores", f"/games/{game['id']}"):
                red.get(address).raise_for_status()
            with watch(red, game) as live:
                assert hear(live)["finished"]
            red.delete(f"/api/games/{game['id']}").raise_for_status()
            assert game["id"] not in red.get("/api/games").text

        go_on()
        for ending in (signal.SIGKILL, signal.SIGINT):
            os.kill(server.process.pid, ending)
            server.process.wait()
            fill(disk)
            server.start()
            go_on()

        start_games_until_refused(green, disk)
        red.delete("/api/me").raise_for_status()
        assert "Red" not in blue.get(f"/api/games/{shared['id']}").raise_for_status().text
        fill(disk)
        green.delete("/api/me").raise_for_status()
        fill(disk)
        new_game(blue, "stud")

        start_games_until_refused(green, disk)
        (disk / "other").unlink()
        for _game in range(20):
            new_game(green, "stud")


if __name__ == "__main__":
    live_on_a_full_disk(Path(sys.argv[1], "home"), Path(sys.argv[1], "disk"))
