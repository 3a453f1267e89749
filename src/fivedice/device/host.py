"""Answers the pages' requests in a browser, as `web` does on a server."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from fivedice.device.errors import DeviceFault
from fivedice.device.store import DeviceStore, Records
from fivedice.device.store.upgrading import upgrade
from fivedice.errors import FivediceError
from fivedice.hosting.api import topics
from fivedice.hosting.refusals import problem_of, status_of
from fivedice.hosting.schedule import Schedule
from fivedice.hosting.work.reviewing import review_games
from fivedice.hosting.work.scheduler import Runner, Scheduler
from fivedice.locale import speaking
from fivedice.pages.addresses import PAGES, open_page
from fivedice.pages.error.page import error_page
from fivedice.pages.rendering import render
from fivedice.pages.visit import Download, Hosting, Page
from fivedice.services import Player, Tables
from fivedice.services.errors import NoSuchGame, NoSuchRoute, StorageFailed
from fivedice.services.games.viewing import view_of
from fivedice.services.people import profile
from fivedice.services.player import LOCAL_ID
from fivedice.table import Table
from fivedice.table.view import GameView

_NO_SERVER = Hosting(on_a_server=False)
_JSON = "application/json"
# Other tabs say when they have changed a game, so the schedule need not keep a phone awake.
_LOOK_EVERY = 60.0
_STARTING_SECONDS = 10.0

_log = logging.getLogger(__name__)


class Answer(NamedTuple):
    status: int
    file: Download


@dataclass(frozen=True)
class _Owner:
    """The one person whom a device knows: its `Caller`."""

    tables: Tables
    language: str
    site: str
    leaderboards = None
    local = False

    @property
    def shared_site(self) -> str:
        return self.site

    async def id(self) -> str:
        return LOCAL_ID

    async def me(self) -> Player:
        return await profile.local_player(self.tables)

    async def follow_zone(self, named: str | None = None) -> None:
        """A device is only ever in its own."""

    async def view(self, table: Table) -> GameView:
        return _view(self.tables, table)


class _Watcher:
    def __init__(self, tables: Tables, language: str, tell: Callable[[str | None], None]) -> None:
        self._tables, self._language, self._tell = tables, language, tell
        self._version = -1

    def offer(self, table: Table) -> None:
        if table.version != self._version:
            self._version = table.version
            with speaking(self._language):
                self._tell(_as_json(_view(self._tables, table)))

    def end(self) -> None:
        self._tell(None)


class Device:
    def __init__(self, records: Records, runner: Runner, site: str, *, sends: bool = False) -> None:
        """Links start with `site`. If it `sends`, a server takes its finished games."""
        self._records, self._site = records, site
        self.tables = Tables(DeviceStore(records, LOCAL_ID if sends else None), Scheduler(runner))
        self.schedule = Schedule(self.tables, _LOOK_EVERY)
        self.is_in_sight = True
        self._is_checked = False
        self._started_at = time.monotonic()

    async def run(self) -> None:
        """What goes on by itself: bots and clocks, and reviews."""
        await asyncio.gather(self.schedule.run(), review_games(self.tables, self._is_busy))

    async def answer(self, method: str, address: str, body: bytes, language: str) -> Answer:
        owner = _Owner(self.tables, language, self._site)
        with speaking(language):
            try:
                await self._check_store()
                status, outcome = await self._outcome(owner, method, address, body)
                return Answer(status, _as_file(outcome, language, address))
            except FivediceError as refusal:
                error, status = refusal, status_of(refusal)
            except Exception:
                _log.exception("%s %s failed.", method, address)
                error, status = DeviceFault(), 500
            is_a_page = method == "GET" and not address.startswith("/api/")
            outcome = error_page(error, status, can_reload=True) if is_a_page else problem_of(error)
            return Answer(status, _as_file(outcome, language, address))

    async def watch(self, game_id: str, language: str, tell: Callable[[str | None], None]) -> None:
        """`tell` the game now and after each change, or None once it is gone. A tab shows one."""
        self.tables.watchers = {game_id: {_Watcher(self.tables, language, tell)}}
        await self._look_at([game_id])

    def stop_watching(self) -> None:
        self.tables.watchers = {}
        self.tables.forget_idle_games()

    async def changed_elsewhere(self, game_ids: Collection[str] | None) -> None:
        """Another tab has changed these games, or with None has deleted everything."""
        if game_ids is None:
            self.tables.forget_all()
            return
        await self._look_at([game_id for game_id in self.tables.watchers if game_id in game_ids])
        self.schedule.look_now()

    def _is_busy(self) -> bool:
        """Reviews wait while a game is played, since they share its one thread and its coach.

        They also wait out of sight, where an iPhone may stop the tab with the database in its hold.
        """
        is_starting = time.monotonic() - self._started_at < _STARTING_SECONDS
        watched = map(self.tables.kept, self.tables.watchers)
        is_playing = any(table and not table.over for table in watched)
        return is_starting or is_playing or not (self._is_checked and self.is_in_sight)

    async def _look_at(self, game_ids: Collection[str]) -> None:
        for game_id in game_ids:
            with suppress(NoSuchGame, StorageFailed):
                await self._check_store()
                await self.tables.get(game_id)

    async def _check_store(self) -> None:
        if not self._is_checked:
            await upgrade(self._records)
            self._is_checked = True

    async def _outcome(
        self, owner: _Owner, method: str, address: str, body: bytes
    ) -> tuple[int, object]:
        path, _mark, query = address.partition("?")
        asked = dict(parse_qsl(query, keep_blank_values=True))
        if (method, path) == ("DELETE", "/api/me"):
            await self._records.clear()
            self.tables.forget_all()
            return 204, None
        for page in PAGES if method == "GET" else ():
            if (given := _match(page, path)) is not None:
                return 200, await open_page(owner, page, asked | given)
        for route in chain.from_iterable(topics()):
            if route.method == method and (given := _match(route.path, path)) is not None:
                return route.status, await route.answer(owner, asked | given, body)
        raise NoSuchRoute


def _view(tables: Tables, table: Table) -> GameView:
    return view_of(tables, table, LOCAL_ID, connected=[LOCAL_ID])


def _match(pattern: str, path: str) -> dict[str, str] | None:
    wanted, parts = _parts(pattern), path.split("/")
    if len(wanted) != len(parts):
        return None
    pairs = list(zip(wanted, parts, strict=True))
    if not all(part if name else part == text for (text, name), part in pairs):
        return None
    return {name: unquote(part) for (_text, name), part in pairs if name}


@cache
def _parts(pattern: str) -> list[tuple[str, str | None]]:
    """Each with its name, if it is a parameter."""
    return [(part, part[1:-1] if part.startswith("{") else None) for part in pattern.split("/")]


def _as_file(outcome: object, language: str, here: str) -> Download:
    if isinstance(outcome, Download):
        return outcome
    if isinstance(outcome, Page):
        return Download(None, "text/html", render(outcome, language, here, _NO_SERVER).encode())
    return Download(None, _JSON, _as_json(outcome).encode())


def _as_json(view: object) -> str:
    return json.dumps(view, default=vars)
