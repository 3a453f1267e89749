"""Real server processes for tests and benchmarks, and a quick way to play on them."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
from websockets.sync.client import ClientConnection, connect

from fivedice.folders import cache_folder

PHONE_ADDRESS = "127.0.0.2"
"""Stands for the home network, so that no test opens a port beyond this computer."""
SECOND_PHONE_ADDRESS = "127.0.0.3"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def from_proc(path: str | Path) -> bytes:
    """A file under /proc. It is empty once its process has ended, which may be at any moment."""
    try:
        return Path("/proc", path).read_bytes()
    except OSError:
        return b""


def wait_for(condition, seconds=30.0, what="the condition"):
    """The first true value that `condition` gives."""
    began = time.monotonic()
    while not (outcome := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, f"Gave up waiting for {what}."
        # Each look takes the processor from the work that is waited for.
        time.sleep(min(0.02 + waited / 5, 0.5))
    return outcome


class Server:
    """`fivedice serve`, or with `local` plain `fivedice`, keeping its files in `home`."""

    def __init__(self, home, db=None, workers=1, local=False, env=None, arguments=()):
        self.home = Path(home)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._clients = []
        self._log = self.home / f"server-{self.port}.log"
        self._command = [sys.executable, "-m", "fivedice"]
        self._command += [] if local else ["serve", "--workers", str(workers), *arguments]
        self._environment = {
            **os.environ,
            "FIVEDICE_HOME": str(self.home),
            "FIVEDICE_PORT": str(self.port),
            "FIVEDICE_DB": db or "",
            "FIVEDICE_PHONE_ADDRESS": f"{PHONE_ADDRESS},{SECOND_PHONE_ADDRESS}",
            # Prints the address where a browser would have been opened.
            "BROWSER": "echo opened %s",
            **(env or {}),
        }
        self.home.mkdir(parents=True, exist_ok=True)
        self._share_cache()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        for client in self._clients:
            client.close()
        self.kill()

    @property
    def log(self) -> str:
        """All that the server has printed."""
        return self._log.read_text(encoding="utf-8")

    def start(self, wait=True):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.wait_until_up() if wait else self

    def wait_until_up(self):
        try:
            with httpx.Client(verify=False, trust_env=False, timeout=60) as client:
                wait_for(lambda: self._answers(client), 60, "the server to start")
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """End the server and its workers with no chance to tidy up."""
        if self.process.poll() is None:
            if os.name == "nt":
                self.process.kill()
            else:
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def client(self, url=None, **options) -> httpx.Client:
        """Another player, with a cookie jar of their own."""
        # There is no TLS here, and loading the certificates would take longer than most tests.
        options = {"timeout": 30, "verify": False, "trust_env": False, **options}
        self._clients.append(httpx.Client(base_url=url or self.url, **options))
        return self._clients[-1]

    def _answers(self, client):
        assert self.process.poll() is None, f"The server stopped:\n{self.log}"
        with suppress(httpx.TransportError):
            return client.get(f"{self.url}/healthz").status_code == 200

    def _share_cache(self):
        """So that the coach is compiled once for all the tests, and not for each server."""
        own, shared = self.home / "cache", cache_folder()
        if "FIVEDICE_HOME" in os.environ and own != shared and not own.exists():
            shared.mkdir(parents=True, exist_ok=True)
            with suppress(OSError):
                own.symlink_to(shared, target_is_directory=True)


def quick_move(game: dict) -> dict:
    """A legal move that gets the game on: roll once, then write the most points."""
    if not game["dice"]:
        return {"type": "roll", "hold": []}
    best = max(game["options"], key=lambda option: option["points"])
    return {"type": "score", "cell": best["cell"]}


def send(client: httpx.Client, game: dict, move: dict) -> httpx.Response:
    return client.post(
        f"/api/games/{game['id']}/moves", json={"version": game["version"], "move": move}
    )


def finish(client: httpx.Client, game: dict) -> dict:
    """Play the caller's turns to the end of the game, waiting for everybody else's."""
    give_up = time.monotonic() + 120
    while not game["finished"]:
        assert time.monotonic() < give_up, "The game did not end."
        if not game["my_turn"]:
            time.sleep(0.05)
        elif (response := send(client, game, quick_move(game))).status_code != 409:
            game = response.raise_for_status().json()
            continue
        game = client.get(f"/api/games/{game['id']}").raise_for_status().json()
    return game


def new_game(client: httpx.Client, rules="yatzee", players=({"name": "Red"},), **options) -> dict:
    response = client.post("/api/games", json={"rules": rules, "players": players, **options})
    assert response.status_code == 201, response.text
    return response.json()


def game_for_two(organiser: httpx.Client, guest: httpx.Client, rules="yatzee", **options) -> dict:
    """A game that has started, as its organiser sees it."""
    game = new_game(organiser, rules, [{"name": "Red"}, {"open": True}], **options)
    guest.post(f"/api/games/{game['id']}/join", json={"name": "Blue"}).raise_for_status()
    return organiser.get(f"/api/games/{game['id']}").json()


def refusal(response: httpx.Response) -> tuple[int, str]:
    """The status and code of an error, which must also have a message."""
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def watch(client: httpx.Client, game: dict, **options) -> ClientConnection:
    """The game's socket, as that client's player."""
    cookies = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    url = client.base_url.copy_with(scheme="ws", path=f"/api/games/{game['id']}/live")
    headers = {"Cookie": cookies} if cookies else {}
    return connect(str(url), additional_headers=headers, proxy=None, max_queue=None, **options)


def hear(live: ClientConnection, wanted=lambda game: True) -> dict:
    """The next game from a socket that is as `wanted`."""
    while not wanted(game := json.loads(live.recv(timeout=60))):
        pass
    return game


def without_numba(folder: Path) -> dict[str, str]:
    """The environment of a Python in which Numba is not to be found, as on an Intel Mac."""
    hide = "import sys\nsys.modules.update(numba=None, llvmlite=None)\n"
    (folder / "sitecustomize.py").write_text(hide, encoding="utf-8")
    paths = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    return {"PYTHONPATH": os.pathsep.join(paths)}
