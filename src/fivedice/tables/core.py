"""The one way in which tables are read and changed: decide, commit, and only then tell."""

import asyncio
import contextvars
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self, TypeVar, TypeVarTuple

from sqlalchemy import Connection

from fivedice.errors import FivediceError
from fivedice.game import move_to_json
from fivedice.store import Database, games, open_database, presence
from fivedice.store.database import Work
from fivedice.tables import endings
from fivedice.tables.errors import NoSuchGame
from fivedice.tables.progress import settled
from fivedice.tables.table import Presence, Table
from fivedice.tables.watching import Watcher

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

ID = re.compile(r"[0-9a-z-]{1,40}")
_GAMES_KEPT = 5_000
_IDLE_SECONDS = 600


class Change(NamedTuple):
    table: Table
    also: Work[object] | None = None
    """More to store in the same transaction."""


class Tables:
    """A process's view of all the games in a database.

    It keeps recent games in memory, but the database decides: a read checks the version, and a
    write succeeds only on the version that it was decided on. So any number of processes can
    share one database, and any of them can die at any moment.
    """

    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.database = database
        self.now = now
        self.watchers: dict[str, set[Watcher]] = {}
        self.on_due: Callable[[float], None] | None = None
        """Told when a change here has set a time for the server to act."""
        self._kept: OrderedDict[str, Table] = OrderedDict()
        self._thinkers = ThreadPoolExecutor(2, "thinker")

    @classmethod
    def open(cls, url: str | None = None) -> Self:
        return cls(open_database(url))

    def close(self) -> None:
        self._thinkers.shutdown(wait=False, cancel_futures=True)
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    async def think(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run something slow where it holds up neither the event loop nor a bot."""
        job = partial(contextvars.copy_context().run, work, *arguments)
        return await asyncio.get_running_loop().run_in_executor(self._thinkers, job)

    def kept(self, game_id: str) -> Table | None:
        """The game as this process last saw it."""
        return self._kept.get(game_id)

    async def get(self, game_id: str) -> Table:
        """The game as it stands now."""
        return self._keep(await self.peek(game_id))

    async def peek(self, game_id: str) -> Table:
        """The same, for a game that is not worth keeping in memory."""
        read = partial(_load, game_id, self.kept(game_id), time.perf_counter())
        table = await self.database.read(read) if ID.fullmatch(game_id) else None
        if table is None:
            self._kept.pop(game_id, None)
            for watcher in self.watchers.get(game_id, ()):
                watcher.end()
            raise NoSuchGame
        return table

    async def reload(self, game_ids: Iterable[str]) -> None:
        """Catch up with games that were changed other than through `change`."""
        for game_id in game_ids:
            if game_id not in self.watchers:
                self._kept.pop(game_id, None)
                continue
            try:
                await self.get(game_id)
            except NoSuchGame:
                continue

    async def add(self, table: Table, store: Callable[[Connection, Table], None]) -> Table:
        first = settled(None, table, self.now())
        await self.database.write(lambda connection: store(connection, first))
        return self._announce(first)

    async def change(self, game_id: str, decide: Callable[[Table], Table | Change]) -> Table:
        """Store what `decide` makes of the game. It is asked again if somebody else gets in first.

        A move needs no read when the game is in memory. But a refusal, or a decision to change
        nothing, counts only when it is about the game as the database has it.
        """
        table = self.kept(game_id)
        checked = False
        while True:
            if table is None:
                table, checked = await self.get(game_id), True
            try:
                decision = decide(table)
            except FivediceError:
                if checked:
                    raise
                decision = table
            if decision is table and checked:
                return table
            if decision is not table and (stored := await self._commit(table, decision)):
                return stored
            table = None

    def forget_if_over(self, game_id: str) -> None:
        if (table := self.kept(game_id)) and table.over:
            del self._kept[game_id]

    def forget_idle_games(self) -> None:
        long_ago = self.now() - _IDLE_SECONDS
        for table in list(self._kept.values()):
            if table.id not in self.watchers and (table.over or table.updated_at < long_ago):
                del self._kept[table.id]

    async def _commit(self, before: Table, decision: Table | Change) -> Table | None:
        decided, also = decision if isinstance(decision, Change) else (decision, None)
        after = settled(before, decided, self.now())
        if after.finished_at and not before.finished_at:
            after = await self.database.read(partial(endings.with_personal_bests, table=after))
        moved = after.last_move if after.moves_made > before.moves_made else None
        event = move_to_json(moved) if moved else None

        def store(connection: Connection) -> bool:
            if not games.advance(connection, before, after, event):
                return False
            endings.update_results(connection, before, after)
            if also:
                also(connection)
            return True

        return self._announce(after) if await self.database.write(store) else None

    def _announce(self, table: Table) -> Table:
        if table.due_at and self.on_due:
            self.on_due(table.due_at)
        latest = self._keep(table)
        return latest if latest.version == table.version else table

    def _keep(self, table: Table) -> Table:
        """Answers can arrive out of order, so keep the newest game and the newest presence."""
        if old := self._kept.pop(table.id, None):
            newest = max(old.presence, table.presence, key=lambda seen: seen.read_at)
            table = old if old.version >= table.version else table
            table = table if table.presence is newest else replace(table, presence=newest)
        self._kept[table.id] = table
        if len(self._kept) > _GAMES_KEPT:
            self._kept.popitem(last=False)
        for watcher in self.watchers.get(table.id, ()):
            watcher.offer(table)
        return table


def _load(game_id: str, known: Table | None, began: float, connection: Connection) -> Table | None:
    loaded = games.load(connection, game_id, known)
    if loaded is None:
        return None
    connected = Presence(presence.connected(connection, game_id), began)
    return replace(Table.from_store(loaded, known), presence=connected)
