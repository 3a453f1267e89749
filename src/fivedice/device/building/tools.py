"""The programs that building needs, and the cache of what they have fetched and made."""

import hashlib
import shutil
import subprocess
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from fivedice.coach.disk_cache import DiskCache
from fivedice.device.building.errors import CannotBuild
from fivedice.text import N_

HERE = Path(__file__).parent
PACKAGE = HERE.parent.parent

_CACHE = DiskCache("site", limit=128 * 2**20)


def check_tools() -> None:
    for program in ("node", "npm"):
        if not shutil.which(program):
            template = N_("Building the site needs {tool}, which comes with Node.js: nodejs.org.")
            raise CannotBuild(template, tool=program)
    if not find_spec("pip"):
        raise CannotBuild(N_("Building the site needs pip. Run “python -m ensurepip”."))
    if not find_spec("ziglang"):
        raise CannotBuild(N_("Building the site needs ziglang. Install fivedice's “site” extra."))


def run(tool: str, program: str, *arguments: object, folder: Path) -> None:
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        causes = (line for line in said if "error" in line.lower())
        raise CannotBuild(tool=tool, cause=next(causes, said[-1] if said else done.returncode))


def cached(make: Callable[[], bytes], *inputs: str | bytes) -> bytes:
    """What `make` gives, which must depend on `inputs` alone."""
    key = " ".join(digest(each if isinstance(each, bytes) else each.encode()) for each in inputs)
    if (stored := _CACHE.read(key)) is not None:
        return bytes(stored)
    _CACHE.write(key, made := make())
    return made


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
