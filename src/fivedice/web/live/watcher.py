"""One viewer's stream of a game."""

import asyncio
import time
from collections import deque
from typing import NamedTuple

from fivedice.services.errors import NoSuchGame
from fivedice.table import Table
from fivedice.web.live.presence import Presence

STALLED_AFTER = 60.0
_BACKLOG = 8


class Sight(NamedTuple):
    table: Table
    connected: frozenset[str]


class Watcher:
    """Offering never waits. A viewer who falls behind misses the oldest versions, and no more."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._unseen: deque[Table] = deque(maxlen=_BACKLOG)
        self._shown: tuple[int, ...] = ()
        self._ready = asyncio.Event()
        self._gone = False
        self._busy_since: float | None = None

    def offer(self, table: Table) -> None:
        if not self._unseen or self._unseen[-1].version != table.version:
            self._unseen.append(table)
            self._ready.set()

    def end(self) -> None:
        self._gone = True
        self._ready.set()

    def is_stalled(self, patience: float = STALLED_AFTER) -> bool:
        """Whether the viewer took a game so many seconds ago, and has not come back for more."""
        return self._busy_since is not None and time.monotonic() - self._busy_since >= patience

    async def next(self) -> Sight:
        """The game once it has changed, or once one of its players has come or gone."""
        self._busy_since = None
        while True:
            table = await self._offered()
            connected = await self._presence.at(table.id)
            shown = (table.version, *(seat.player_id in connected for seat in table.seats))
            if shown != self._shown:
                self._shown, self._busy_since = shown, time.monotonic()
                return Sight(table, connected)

    async def _offered(self) -> Table:
        while not self._unseen:
            if self._gone:
                raise NoSuchGame
            self._ready.clear()
            await self._ready.wait()
        return self._unseen.popleft()
