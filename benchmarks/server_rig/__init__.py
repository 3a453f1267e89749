"""What the server's benchmarks share: starting a server on loopback, and reporting."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

FIVEDICE = (sys.executable, str(Path(__file__).with_name("watched.py")))
_LIMITS = ("SOCKETS_PER_ADDRESS", "NEW_GAMES_PER_HOUR")


class Running(NamedTuple):
    port: int
    pid: int
    home: Path

    def collections(self):
        """The seconds that each full garbage collection has taken so far."""
        return [float(line) for line in (self.home / "collections").read_text().splitlines()]

    def megabytes(self):
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024


@contextmanager
def serving(command=FIVEDICE, database=""):
    """A server in a new home folder. All the load comes from one address, so that may do more."""
    if sys.platform != "win32":
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192), hard))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as home:
        variables = {"FIVEDICE_HOME": home, "FIVEDICE_PORT": str(port), "FIVEDICE_DB": database}
        variables |= {f"FIVEDICE_LIMIT_{limit}": "100000" for limit in _LIMITS}
        server = subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.DEVNULL)
        try:
            _wait_for(server, port)
            yield Running(port, server.pid, Path(home))
        finally:
            server.kill()
            server.wait()


def report(rows):
    """Rows of (what, measured, target, whether it is met or None) as a Markdown table."""
    print("| What | Measured | Target | |\n|---|---|---|---|")
    for what, measured, target, met in rows:
        print(
            f"| {what} | {measured} | {target} | { {True: 'met', False: 'missed'}.get(met, '') } |"
        )


def _wait_for(server, port):
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise SystemExit("The server did not start.")
