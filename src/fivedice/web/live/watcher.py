"""One viewer's stream of a game."""

import asyncio
from typing import NamedTuple

from fivedice.services.errors import NoSuchGame
from fivedice.table import Table
from fivedice.web.live.presence import Presence

_BACKLOG = 8


class Sight(NamedTuple):
    table: Table
    connected: frozenset[str]


class Watcher:
    """Offering never waits. A viewer who falls behind misses the oldest versions, and no more."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._unseen: list[Table] = []
        self._shown: tuple[int, ...] = ()
        self._waiting: asyncio.Future[None] | None = None
        self._gone = self._stopped = False

    def offer(self, table: Table) -> None:
        if not self._unseen or self._unseen[-1].version != table.version:
            self._unseen.append(table)
            del self._unseen[:-_BACKLOG]
            self._wake()

    def end(self) -> None:
        self._gone = True
        self._wake()

    def stop(self) -> None:
        """The viewer has left."""
        self._stopped = True
        self._wake()

    async def next(self) -> Sight | None:
        """The game once it has changed or a player has come or gone, or None once stopped."""
        while not self._stopped:
            if self._unseen:
                table = self._unseen.pop(0)
                connected = await self._presence.at(table.id)
                shown = (table.version, *(seat.player_id in connected for seat in table.seats))
                if shown != self._shown:
                    self._shown = shown
                    return Sight(table, connected)
            elif self._gone:
                raise NoSuchGame
            else:
                self._waiting = asyncio.get_running_loop().create_future()
                await self._waiting
        return None

    def _wake(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)
