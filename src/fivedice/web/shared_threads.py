"""Threads that people take turns at, so that nobody's many requests keep another waiting."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from contextvars import copy_context
from functools import partial
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from fivedice.coach.asking import Person, asker

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class SharedThreads:
    """Each person has one job at a time running or in line. Their others wait outside."""

    def __init__(self, count: int, name: str, *, own_work_waits: bool) -> None:
        """With `own_work_waits`, the host's own work counts as one more person's."""
        self._own_work_waits = own_work_waits
        self._threads = ThreadPoolExecutor(count, name)
        self._turns: WeakValueDictionary[Person, asyncio.Lock] = WeakValueDictionary()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        person, job = asker.get(), partial(copy_context().run, work, *arguments)
        waits = person or self._own_work_waits
        async with self._turns.setdefault(person, asyncio.Lock()) if waits else nullcontext():
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
