"""Wakes up when a bot must move or a clock runs out.

The times are in the store, so a process that starts, or outlives another, carries on.
"""

import asyncio
import logging
from contextlib import suppress

from fivedice.services import Tables
from fivedice.services.errors import CoachNotReady, NoSuchGame, StorageFailed
from fivedice.services.games import bots, clocks

_AT_ONCE = 50
_WAIT_FOR_COACH = 0.25
_WAIT_AFTER_FAULT = 10.0

log = logging.getLogger(__name__)


class Schedule:
    def __init__(self, tables: Tables, look_every: float = 0.5) -> None:
        """It looks every so many seconds for times that were set elsewhere."""
        self._tables = tables
        self._look_every = look_every
        self._acting: set[str] = set()
        self._next_look = self._noted_at = 0.0
        self._wake = asyncio.Event()

    async def run(self) -> None:
        self._tables.on_due = self._look_in_time
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._next_look = self._tables.now() + self._look_every
                with suppress(StorageFailed):
                    for game_id in await self._due():
                        self._acting.add(game_id)
                        tasks.create_task(self._act(game_id))
                await self._sleep()

    def look_now(self) -> None:
        self._look_by(self._tables.now())

    def _look_in_time(self, due_at: float) -> None:
        self._look_by(min(due_at, self._tables.now() + clocks.NOTE_EVERY))

    def _look_by(self, moment: float) -> None:
        if moment < self._next_look:
            self._next_look = moment
            self._wake.set()

    async def _due(self) -> list[str]:
        # Read once, so that a host that is put to sleep in here calls nobody's time on waking.
        now, due = self._tables.now(), []
        soonest = await self._tables.store.games.due(len(self._acting) + _AT_ONCE)
        if soonest and abs(now - self._noted_at) >= clocks.NOTE_EVERY:
            await clocks.keep_running(self._tables)
            self._noted_at = now
        for game_id, due_at in soonest:
            if due_at > now:
                self._look_in_time(due_at)
                break
            if game_id not in self._acting:
                due.append(game_id)
        if len(due) >= _AT_ONCE:
            self.look_now()
        return due

    async def _sleep(self) -> None:
        while 0 < (wait := self._next_look - self._tables.now()) <= self._look_every:
            self._wake.clear()
            try:
                async with asyncio.timeout(wait):
                    await self._wake.wait()
            except TimeoutError:
                return

    async def _act(self, game_id: str) -> None:
        try:
            table = await bots.act_if_due(self._tables, game_id)
            if table.due_at:  # It may have been set meanwhile, and passed over.
                self._look_in_time(table.due_at)
        except NoSuchGame:
            pass
        except (CoachNotReady, StorageFailed):
            await asyncio.sleep(_WAIT_FOR_COACH)
            self.look_now()
        except Exception:
            # One game that can't go on must not stop all the others.
            log.exception("Could not act in game %s", game_id)
            await asyncio.sleep(_WAIT_AFTER_FAULT)
        finally:
            self._acting.discard(game_id)
