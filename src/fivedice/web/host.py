"""What a computer gives the services: a database and threads. The terminal uses these too."""

import asyncio
import contextvars
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar, TypeVarTuple

from fivedice.coach import Coach, best_row_means, coach_for, ready_coach
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.store import SqlStore, open_database

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_WAIT_FOR_MEANS = 0.25

_measurer = ThreadPoolExecutor(1, "row-means")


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
        self._thinkers = ThreadPoolExecutor(2, "thinker")

    def close(self) -> None:
        self._thinkers.shutdown(wait=False, cancel_futures=True)

    async def think(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        job = partial(contextvars.copy_context().run, work, *arguments)
        return await asyncio.get_running_loop().run_in_executor(self._thinkers, job)

    async def answer(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.to_thread(lambda: work(*arguments))

    def ready_coach(self, rules: Rules) -> Coach | None:
        return ready_coach(rules)

    async def coach(self, rules: Rules) -> Coach:
        return await asyncio.to_thread(coach_for, rules)

    async def best_row_means(self, rules: Rules) -> Mapping[str, float]:
        means = asyncio.wrap_future(_measuring(rules))
        done, _waiting = await asyncio.wait([means], timeout=_WAIT_FOR_MEANS)
        if done and means.exception():
            _measuring.cache_clear()  # So that the next visit tries again.
        return means.result() if done else {}


@lru_cache(maxsize=64)
def _measuring(rules: Rules) -> Future[Mapping[str, float]]:
    return _measurer.submit(best_row_means, rules)
