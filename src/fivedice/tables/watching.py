"""One viewer's stream of a game."""

import asyncio
import time
from collections import deque

from fivedice.tables.errors import NoSuchGame
from fivedice.tables.table import Table

STALLED_AFTER = 60.0
_BACKLOG = 8


class Watcher:
    """Offering never waits. A viewer who falls behind misses the oldest versions, and no more."""

    def __init__(self) -> None:
        self._unseen: deque[Table] = deque(maxlen=_BACKLOG)
        self._latest: tuple[int, tuple[bool, ...]] | None = None
        self._ready = asyncio.Event()
        self._gone = False
        self._since = time.perf_counter()
        self._busy_since: float | None = None

    def offer(self, table: Table) -> None:
        if table.presence.read_at < self._since:
            return  # It does not show this viewer's own arrival, and one that does is coming.
        connected = tuple(seat.player_id in table.presence.players for seat in table.seats)
        if self._latest != (table.version, connected):
            self._latest = (table.version, connected)
            self._unseen.append(table)
            self._ready.set()

    def end(self) -> None:
        self._gone = True
        self._ready.set()

    def is_stalled(self, patience: float = STALLED_AFTER) -> bool:
        """Whether the viewer took a game so many seconds ago, and has not come back for more."""
        return self._busy_since is not None and time.monotonic() - self._busy_since >= patience

    async def next(self) -> Table:
        self._busy_since = None
        while not self._unseen:
            if self._gone:
                raise NoSuchGame
            self._ready.clear()
            await self._ready.wait()
        self._busy_since = time.monotonic()
        return self._unseen.popleft()
