"""The services' `Worker` in a browser, and the other end of its line.

The coach has a Python of its own, in another web worker, so that neither loading NumPy nor solving
holds up a move. Work goes there if it is given a coach, and is otherwise done on the spot.
"""

import asyncio
import io
import json
import logging
import pickle
import time
from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, TypeVarTuple, cast

from fivedice.coach import Coach, coach_for
from fivedice.coach.bots import ready_for_bot, ready_row_means
from fivedice.coach.coaches import coaches_of, plays_as_a_preset
from fivedice.errors import FivediceError
from fivedice.hosting.kept_work import KeptWork
from fivedice.rules import Rules, build_rules, settings_of

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Line: TypeAlias = Callable[[bytes], Awaitable[bytes]]
"""Takes a job to `do_job`, and brings back its answer."""

_PAUSE_AFTER_FAULT = 5.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CoachElsewhere:
    """It turns into the sheet's coach on arriving."""

    rules: Rules


class _Wish(NamedTuple):
    ask: Callable[..., Any]
    """Gives what is wished for, or nothing while it is not ready."""
    rules: Rules
    arguments: tuple[str, ...]


class TwoWorkers:
    patience = 0.1

    def __init__(self, line: Line) -> None:
        self._line = line
        self._jobs: dict[_Wish, asyncio.Task[Any]] = {}
        self._asked_at: dict[_Wish, float] = {}
        self._failed: set[Rules] = set()
        self._kept = KeptWork()

    async def think(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if any(isinstance(each, CoachElsewhere) for each in arguments):
            return await self._send(work, *arguments)
        return work(*arguments)

    answer = think

    async def once(self, key: Hashable, weight: int, make: Callable[[], Awaitable[T]]) -> T:
        return await self._kept.once(key, weight, make)

    def ready_coach(self, rules: Rules, level: str = "best") -> Coach | None:
        return _elsewhere(rules) if self._in_the_background(_is_ready, rules, level) else None

    def coach_has_failed(self, rules: Rules) -> bool:
        return rules in self._failed

    async def coach(self, rules: Rules) -> Coach:
        while not await self._step(_Wish(_is_ready, rules, ("best",))):
            pass
        return _elsewhere(rules)

    async def best_row_means(self, rules: Rules) -> Mapping[str, float]:
        return self._in_the_background(ready_row_means, rules) or {}

    def _in_the_background(self, ask: Callable[..., T], rules: Rules, *more: str) -> T | None:
        """What `ask` gives once it is ready, and None until then."""
        wish = _Wish(ask, rules, more)
        self._asked_at[wish] = time.monotonic()
        if wish not in self._jobs:
            self._jobs[wish] = asyncio.ensure_future(self._pursue(wish))
        job = self._jobs[wish]
        return job.result() if job.done() else None

    async def _pursue(self, wish: _Wish) -> Any:
        """One step at a time, so that hints get in between. Asking again resumes it."""
        wanted_for = coaches_of(wish.rules).line.wanted_for
        try:
            while not (outcome := await self._step(wish)):
                if time.monotonic() - self._asked_at[wish] > wanted_for:
                    break
            self._failed.discard(wish.rules)
        except Exception:
            _log.exception("The coach's work on %r failed.", wish.rules)
            self._failed.add(wish.rules)
            await asyncio.sleep(_PAUSE_AFTER_FAULT)
            outcome = None
        if not outcome:
            del self._jobs[wish]
        return outcome

    async def _step(self, wish: _Wish) -> Any:
        """The presets' line and that of house rules share one worker, so the presets go first."""
        while not plays_as_a_preset(wish.rules) and (ahead := self._work_on_presets()):
            await asyncio.wait(ahead)
        return await self._send(_after_a_step, wish)

    def _work_on_presets(self) -> list[asyncio.Task[Any]]:
        jobs = self._jobs.items()
        return [job for wish, job in jobs if not job.done() and plays_as_a_preset(wish.rules)]

    async def _send(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        outcome = pickle.loads(await self._line(packed((work, arguments))))
        if isinstance(outcome, FivediceError):
            raise outcome
        return cast(T, outcome)


def do_job(job: bytes) -> bytes:
    """Both ends are this same program, in one tab, so pickle runs nobody else's code."""
    try:
        work, arguments = pickle.loads(job)
        return packed(work(*arguments))
    except FivediceError as error:
        return packed(error)


def _after_a_step(wish: _Wish) -> Any:
    """A browser's Python has no threads, so the coach's line moves only when it is pushed."""
    ask, rules, more = wish
    if not ask(rules, *more):
        coaches_of(rules).line.step()
    return ask(rules, *more)


def _is_ready(rules: Rules, level: str) -> bool:
    return ready_for_bot(rules, level) is not None


@lru_cache(maxsize=64)
def _elsewhere(rules: Rules) -> Coach:
    """Always the same one, since reviews are kept by their coach."""
    return cast(Coach, CoachElsewhere(rules))


def packed(value: object) -> bytes:
    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.dispatch_table = {
        Rules: lambda rules: (_rules_from, (_settings_of(rules),)),
        CoachElsewhere: lambda coach: (coach_for, (coach.rules,)),
    }
    pickler.dump(value)
    return file.getvalue()


@lru_cache(maxsize=64)
def _settings_of(rules: Rules) -> str:
    return json.dumps(settings_of(rules))


@lru_cache(maxsize=64)
def _rules_from(settings: str) -> Rules:
    return build_rules(json.loads(settings))
