"""The services' `Worker` on every host. A host gives it only a `Runner`."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Hashable, Mapping
from contextlib import nullcontext
from functools import partial
from typing import Literal, Protocol, TypeAlias, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from fivedice.coach.asking import Person, asker
from fivedice.coach.coaches import WorkKey, plays_as_a_preset
from fivedice.coach.protocol import Coach
from fivedice.coach.wishes import Ready, Wish, advance
from fivedice.hosting.work.kept import KeptWork
from fivedice.hosting.work.queue import Job, Queue
from fivedice.rules import Rules

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Lane: TypeAlias = Literal["answer", "think", "step"]
"""What play is waiting for, other work for a person, and a step in getting a coach ready."""

_MOST_HOUSE_JOBS = 8
_WANTED_FOR = 2.5  # Whoever is waiting for a coach asks again within two seconds.
_BETWEEN_LOOKS = 0.025


class Runner(Protocol):
    patience: float
    """That of the `Worker`."""
    has_threads: bool
    """If not, the coaches are in another process, which does one thing at a time."""

    async def run(self, lane: Lane, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Do one piece of work, in the caller's context, where it holds up no move."""


class Scheduler:
    def __init__(self, runner: Runner) -> None:
        self.patience = runner.patience
        self._runner = runner
        self._turns: WeakValueDictionary[tuple[Lane, Person], asyncio.Lock] = WeakValueDictionary()
        self._kept = KeptWork()
        self._dropped: list[WorkKey] = []
        # Anyone can invent house rules, so the presets neither wait for them nor make room.
        self._presets = Queue(math.inf, math.inf, self._dropped.append)
        self._house_rules = Queue(_MOST_HOUSE_JOBS, _WANTED_FOR, self._dropped.append)
        self._working: dict[Queue[WorkKey], asyncio.Task[None]] = {}
        self._ready_elsewhere: dict[WorkKey, Ready] = {}

    async def think(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        async with self._turn("think"):
            return await self._runner.run("think", work, *arguments)

    async def answer(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        # The host's own work here is every table's bots, which must not wait for each other.
        async with self._turn("answer") if asker.get() else nullcontext():
            return await self._runner.run("answer", work, *arguments)

    async def once(self, key: Hashable, weight: int, make: Callable[[], Awaitable[T]]) -> T:
        return await self._kept.once(key, weight, make)

    async def soon(self, seconds: float, key: Hashable, make: Callable[[], Awaitable[T]]) -> T:
        async with asyncio.timeout(seconds):
            return await self.once(key, 1, make)

    def ready_coach(self, rules: Rules, level: str = "best") -> Coach | None:
        ready = self._if_ready(Wish(rules))
        if ready and (level == "best" or self._if_ready(Wish(rules, level))):
            return ready.coach
        return None

    def coach_has_failed(self, rules: Rules) -> bool:
        return any(key.sheet == Wish(rules).key.sheet for key in self._queue_for(rules).failed())

    async def coach(self, rules: Rules) -> Coach:
        began = time.monotonic()
        while not (ready := self._if_ready(Wish(rules))):
            job = self._ask(Wish(rules))
            await asyncio.sleep(_BETWEEN_LOOKS)
            if job.failure and job.failed_at >= began:
                raise job.failure
        return ready.coach

    async def best_row_means(self, rules: Rules) -> Mapping[str, float]:
        """A moment's wait spares the page a second visit, when they need only be read from disk."""
        deadline = time.monotonic() + self.patience / 4
        while not (ready := self._if_ready(Wish(rules)) and self._if_ready(Wish(rules, "rows"))):
            if time.monotonic() > deadline:
                return {}
            await asyncio.sleep(_BETWEEN_LOOKS)
        return dict(zip(rules.row_numbers, ready.figures, strict=True))

    def _turn(self, lane: Lane) -> asyncio.Lock:
        """A person has one piece of work at a time in a lane, so their many keep nobody waiting."""
        return self._turns.setdefault((lane, asker.get()), asyncio.Lock())

    def _if_ready(self, wish: Wish) -> Ready | None:
        """An outdated coach serves until its successor is ready."""
        ready = wish.if_ready() if self._runner.has_threads else self._ready_elsewhere.get(wish.key)
        if not (ready and ready.is_current):
            self._ask(wish)
        return ready

    def _queue_for(self, rules: Rules) -> Queue[WorkKey]:
        return self._presets if plays_as_a_preset(rules) else self._house_rules

    def _ask(self, wish: Wish) -> Job:
        queue = self._queue_for(wish.rules)
        if queue not in self._working:
            self._working[queue] = asyncio.create_task(self._work_off(queue))
        return queue.ask(wish.key, partial(self._step, wish))

    async def _work_off(self, queue: Queue[WorkKey]) -> None:
        gives_way = queue is not self._presets and not self._runner.has_threads
        try:
            while True:
                if gives_way and (ahead := self._working.get(self._presets)):
                    await asyncio.wait([ahead])
                elif not await queue.step():
                    return
        finally:
            del self._working[queue]

    async def _step(self, wish: Wish) -> float | None:
        dropped = self._dropped.copy()
        self._dropped.clear()
        share, ready = await self._runner.run("step", advance, wish, dropped)
        if ready and not self._runner.has_threads:
            self._ready_elsewhere[wish.key] = ready
        return share
