"""What a computer gives the services: a database and threads. The terminal uses these too."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import NamedTuple, TypeVar, TypeVarTuple

from fivedice.coach import Coach, coach_for
from fivedice.coach.bots import ready_for_bot, ready_row_means
from fivedice.coach.coaches import coaches_of
from fivedice.hosting.kept_work import KeptWork
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.store import SqlStore, open_database
from fivedice.web.shared_threads import SharedThreads

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_LOOKS_FOR_MEANS, _BETWEEN_LOOKS = 10, 0.025


class Host(NamedTuple):
    tables: Tables
    store: SqlStore


@contextmanager
def open_host(url: str | None = None) -> Iterator[Host]:
    with closing(open_database(url)) as database, closing(Threads()) as worker:
        store = SqlStore(database)
        yield Host(Tables(store, worker), store)


class Threads:
    """The services' `Worker`."""

    patience = 1.0

    def __init__(self) -> None:
        self._thinkers = SharedThreads(3, "thinker", own_work_waits=True)
        # The host's own work there is every table's bots.
        self._answerers = SharedThreads(6, "answerer", own_work_waits=False)
        self._kept = KeptWork()

    def close(self) -> None:
        self._thinkers.close()
        self._answerers.close()

    async def think(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._thinkers.run(work, *arguments)

    async def answer(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._answerers.run(work, *arguments)

    async def once(self, key: Hashable, weight: int, make: Callable[[], Awaitable[T]]) -> T:
        return await self._kept.once(key, weight, make)

    def ready_coach(self, rules: Rules, level: str = "best") -> Coach | None:
        return ready_for_bot(rules, level)

    def coach_has_failed(self, rules: Rules) -> bool:
        return coaches_of(rules).has_failed(rules)

    async def coach(self, rules: Rules) -> Coach:
        for _look in coaches_of(rules).waiting(rules):
            await asyncio.sleep(_BETWEEN_LOOKS)
        return await asyncio.to_thread(coach_for, rules)

    async def best_row_means(self, rules: Rules) -> Mapping[str, float]:
        """A moment's wait spares the page a second visit, when they need only be read from disk."""
        for _look in range(_LOOKS_FOR_MEANS):
            if means := ready_row_means(rules):
                return means
            await asyncio.sleep(_BETWEEN_LOOKS)
        return {}
