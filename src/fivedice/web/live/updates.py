"""Keeps watchers up to date with what other processes do, and everyone with who is connected."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial

from sqlalchemy import Connection

from fivedice.services import Tables
from fivedice.services.errors import NoSuchGame, StorageFailed
from fivedice.services.people import credentials
from fivedice.store import Database
from fivedice.store.databases.database import Notice
from fivedice.store.queries import devices, games, presence, standings
from fivedice.store.queries.presence import Visit
from fivedice.web.live.presence import Presence
from fivedice.web.live.watcher import Watcher

RENEW_EVERY = 10.0
VISIT_LIFE = 30.0
_TIDY_EVERY = 60.0
_RETRY_AFTER = 0.5


class Live:
    def __init__(self, tables: Tables, database: Database) -> None:
        self.presence = Presence(database)
        self._tables = tables
        self._database = database
        self._visits: dict[Watcher, Visit] = {}
        self._stale: set[str] = set()
        self._all_stale = False
        self._work = asyncio.Event()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for job in (self._listen, self._catch_up, self._renew_visits, self._tidy):
                tasks.create_task(job())

    @asynccontextmanager
    async def watching(self, game_id: str, player_id: str) -> AsyncIterator[Watcher]:
        """The game as it is and after each change, while the player counts as connected."""
        tables = self._tables
        if tables.kept(game_id) is None:
            await tables.get(game_id)
        visit = Visit(credentials.new_id(), game_id, player_id)
        with suppress(StorageFailed):  # A game can still be watched when the disk is full.
            until = tables.now() + VISIT_LIFE
            await self._database.write(partial(presence.arrive, visit=visit, until=until))
        watcher = Watcher(self.presence)
        self._visits[watcher] = visit
        self.presence.forget(game_id)
        try:
            # In this order, so that no change can fall between the reading and the listening.
            tables.watchers.setdefault(game_id, set()).add(watcher)
            await tables.get(game_id)
            yield watcher
        finally:
            del self._visits[watcher]
            others = tables.watchers.get(game_id, set())
            others.discard(watcher)
            if not others:
                tables.watchers.pop(game_id, None)
                tables.forget_if_over(game_id)
            with suppress(StorageFailed):
                await self._database.write(partial(presence.depart, visit=visit))
            self._suspect([game_id])

    async def set_hidden(self, watcher: Watcher, hidden: bool) -> None:
        """A player whose page is out of sight is still connected, but gets alerts."""
        if (visit := self._visits[watcher]).hidden != hidden:
            visit = self._visits[watcher] = visit._replace(hidden=hidden)
            with suppress(StorageFailed):
                await self._database.write(partial(presence.set_hidden, visit=visit))

    def _suspect(self, game_ids: Iterable[str]) -> None:
        """Who is connected to these games may have changed, or they may be gone."""
        for game_id in game_ids:
            self.presence.forget(game_id)
            self._stale.add(game_id)
        self._work.set()

    async def _listen(self) -> None:
        async for notice in self._database.notices():
            self._hear(notice)

    def _hear(self, notice: Notice) -> None:
        watched = self._tables.watchers
        if notice.game_id is None:
            self.presence.forget_all_but(watched)
            self._all_stale = True
            self._work.set()
        elif notice.version is None:
            self._suspect([notice.game_id])
        elif notice.game_id in watched and self._version(notice.game_id) < notice.version:
            self._stale.add(notice.game_id)
            self._work.set()

    def _version(self, game_id: str) -> int:
        known = self._tables.kept(game_id)
        return known.version if known else -1

    async def _catch_up(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            stale, self._stale = self._stale, set()
            everything, self._all_stale = self._all_stale, False
            try:
                if everything and self._tables.watchers:
                    stale |= await self._changed()
                for outcome in await asyncio.gather(
                    *map(self._reread, stale), return_exceptions=True
                ):
                    if outcome is not None:
                        raise outcome
            except StorageFailed:
                await asyncio.sleep(_RETRY_AFTER)
                self._hear(Notice())

    async def _reread(self, game_id: str) -> None:
        if game_id in self._tables.watchers or self._tables.kept(game_id):
            with suppress(NoSuchGame):
                await self._tables.get(game_id)

    async def _changed(self) -> set[str]:
        """The watched games that have moved on. Those whose company has changed are suspected."""
        watched = list(self._tables.watchers)
        versions, connected = await self._database.read(
            lambda connection: (
                games.versions(connection, watched),
                presence.everywhere(connection),
            )
        )
        for game_id in watched:
            if self.presence.known(game_id) != frozenset(connected.get(game_id, ())):
                self._suspect([game_id])
        return {key for key in watched if self._version(key) != versions.get(key)}

    async def _renew_visits(self) -> None:
        while True:
            now = self._tables.now()
            visits = list(self._visits.values())
            renew = partial(presence.renew, visits=visits, now=now, until=now + VISIT_LIFE)
            with suppress(StorageFailed):
                self._suspect(await self._database.write(renew))
            await asyncio.sleep(RENEW_EVERY)

    async def _tidy(self) -> None:
        def drop_what_has_expired(connection: Connection) -> None:
            devices.drop_expired_codes(connection, self._tables.now())
            standings.drop_past_periods(connection, self._tables.now())

        while True:
            self._tables.forget_idle_games()
            self.presence.forget_all_but(self._tables.watchers)
            with suppress(StorageFailed):
                await self._database.write(drop_what_has_expired)
            await asyncio.sleep(_TIDY_EVERY)
