"""What import-linter can't see: that the layers really run without what is above them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import cachetools
import pytest
import webencodings

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "fivedice"

EVERY_MODULE = """
import importlib, pkgutil, sys
package = importlib.import_module(sys.argv[1])
for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
    importlib.import_module(module.name)
print(*sys.modules)
"""

A_HOST_OF_ITS_OWN = """
import sys, threading
threading.Thread.start = None

from fivedice.services import Tables
from fivedice.services.games.viewing import view_of
from tests.memory_store import memory_store
from tests.seats import RED, play_out, solo

class Inline:
    patience = 1
    async def think(self, work, *arguments):
        return work(*arguments)
    answer = think
    async def once(self, key, weight, make):
        return await make()
    def ready_coach(self, rules, level="best"):
        return None
    def coach_has_failed(self, rules):
        return False

def run(coroutine):
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("It waited for an event loop.")

tables = Tables(memory_store(), Inline())
table = run(play_out(tables, run(solo(tables))))
"""

EVERY_PAGE = """
for name in ("fastapi", "pydantic", "sqlalchemy", "starlette"):
    sys.modules[name] = None

from fivedice.pages.addresses import PAGES, open_page
from fivedice.pages.rendering import render
from fivedice.pages.visit import Page

class Visit:
    tables, leaderboards, language, site, local = tables, None, "en", "/", True
    shared_site = site
    async def me(self):
        return RED
    async def id(self):
        return RED.id
    async def view(self, table):
        return view_of(tables, table, RED.id)

from fivedice.services.rivalry import matches

parameters = {"game_id": table.id, "rules_id": "yamb", "sheet_id": "yamb"}
parameters |= {"lesson_id": "keep-alike", "habit_id": "stops-early"}
parameters["match_id"] = run(matches.start(tables, RED, table.rules)).match
on_a_server_only = {"/leaderboard", "/results/{result_id}", "/results/{result_id}/record"}
for address in PAGES.keys() - on_a_server_only:
    page = run(open_page(Visit(), address, parameters))
    if "Red" in (render(page, "en") if isinstance(page, Page) else page.content.decode()):
        print(address)
"""


@pytest.fixture
def their_own(tmp_path):
    """A folder with the services' two libraries, for a Python that -S keeps from the others."""
    for library in (cachetools, webencodings):
        shutil.copytree(Path(library.__file__).parent, tmp_path / library.__name__)
    return tmp_path


def python(*arguments, libraries=()):
    command = [sys.executable, *arguments]
    paths = {"PYTHONPATH": os.pathsep.join(map(str, [ROOT / "src", ROOT, *libraries]))}
    done = subprocess.run(command, env=os.environ | paths, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.mark.parametrize(
    ("package", "beyond_it"),
    [
        ("fivedice.table", {"fivedice.coach", "fivedice.services", "asyncio", "sqlite3"}),
        ("fivedice.services", {"fivedice.pages", "fivedice.store", "asyncio", "sqlite3"}),
    ],
)
def test_every_module_imports_with_no_other_library(package, beyond_it, their_own):
    loaded = set(python("-S", "-c", EVERY_MODULE, package, libraries=[their_own]))

    assert "fivedice.table.view" in loaded
    assert not loaded & beyond_it


def test_the_services_play_and_rank_a_game_with_no_other_library_thread_or_event_loop(their_own):
    ranking = """
from fivedice.services.rankings.high_scores import top_five
print(view_of(tables, table, RED.id).verified, len(run(top_five(tables, RED.id, table.rules))))
"""

    assert python("-S", "-c", A_HOST_OF_ITS_OWN + ranking, libraries=[their_own]) == ["True", "1"]


def test_every_page_is_drawn_with_no_web_framework_or_database():
    naming_the_player = set(python("-c", A_HOST_OF_ITS_OWN + EVERY_PAGE))

    assert naming_the_player >= {"/games/{game_id}", "/scores", "/history.csv"}


def sources(pattern, *suffixes, under=""):
    """The files that match."""
    paths = (path for suffix in suffixes for path in (PACKAGE / under).rglob(f"*.{suffix}"))
    return {path.name for path in paths if re.search(pattern, path.read_text("utf-8"))}


def test_only_a_servers_host_uses_the_network_the_address_and_bare_timers():
    network = r"\b(fetch|WebSocket|XMLHttpRequest|EventSource|sendBeacon)\("
    address = r"(?<![\w/])(location|history)\.\w"
    of_a_server = {"server.js", "socket.js", "service-worker.js"}

    assert sources(network, "js", "html", under="pages") == of_a_server
    addressing = sources(address, "js", under="pages")
    assert addressing == {"server.js", "socket.js", "dialog-steps.js", "theme.js"}
    timers = sources(r"\bset(Timeout|Interval)\(", "js", under="pages")
    assert timers == of_a_server | {"timers.js"}


def test_no_module_keeps_the_state_of_a_screen():
    assert sources(r"(?m)^(export )?(let|var) ", "js", under="pages") == set()


def test_no_script_writes_markup_of_its_own():
    assert sources(r"(inn|out)erHTML|insertAdjacentHTML", "js") == set()


def test_games_are_committed_by_one_module():
    assert sources(r"\.games\.commit\b", "py") == {"tables.py"}


def test_nothing_asks_which_kind_of_game_it_has():
    comparison = r"""\b(mode|kind\.id)"? *(={2,3}|!==?|in) *[("'[]+(dice|pad|imported|practice)"""

    assert re.search(comparison, 'table.mode == "pad"')
    # A migration is about the kinds that there were.
    assert sources(comparison, "py", "js", "html") == {"0002_rematches_and_sources.py"}
