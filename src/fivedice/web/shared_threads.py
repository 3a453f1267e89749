"""Threads that people take turns at, so that nobody's many requests keep another waiting."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from contextvars import ContextVar, copy_context
from functools import partial
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

asker: ContextVar[str | None] = ContextVar("asker", default=None)
"""Whose request is being answered. Bots and the terminal are nobody's."""


class SharedThreads:
    """Each person has one job at a time running or in line. Their others wait outside."""

    def __init__(self, count: int, name: str) -> None:
        self._threads = ThreadPoolExecutor(count, name)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        person, job = asker.get(), partial(copy_context().run, work, *arguments)
        turn = self._turns.setdefault(person, asyncio.Lock()) if person else nullcontext()
        async with turn:
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
