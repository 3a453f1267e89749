"""The services' `Worker` in a browser, and the other end of its line.

The coach has a Python of its own, in another web worker, so that neither loading NumPy nor solving
holds up a move. Work goes there if it is given a coach, and is otherwise done on the spot.
"""

import asyncio
import io
import json
import logging
import pickle
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar, TypeVarTuple, cast

from fivedice.coach import Coach, best_row_means, coach_for
from fivedice.errors import FivediceError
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


class TwoWorkers:
    patience = 0.1

    def __init__(self, line: Line) -> None:
        self._line = line
        self._jobs: dict[tuple[object, Rules], asyncio.Task[Any]] = {}

    async def think(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if any(isinstance(each, CoachElsewhere) for each in arguments):
            return await self._send(work, *arguments)
        return work(*arguments)

    answer = think

    def ready_coach(self, rules: Rules) -> Coach | None:
        is_ready = self._in_the_background(_make_coach, rules)
        return cast(Coach, CoachElsewhere(rules)) if is_ready else None

    async def coach(self, rules: Rules) -> Coach:
        return cast(Coach, CoachElsewhere(rules))

    async def best_row_means(self, rules: Rules) -> Mapping[str, float]:
        return self._in_the_background(best_row_means, rules) or {}

    def _in_the_background(self, work: Callable[[Rules], T], rules: Rules) -> T | None:
        """What `work` gives, or None until it has. If it fails, asking later starts it again."""

        async def attempt() -> T | None:
            try:
                return await self._send(work, rules)
            except Exception:
                _log.exception("The coach's work on %r failed.", rules)
            await asyncio.sleep(_PAUSE_AFTER_FAULT)
            del self._jobs[work, rules]
            return None

        if (work, rules) not in self._jobs:
            self._jobs[work, rules] = asyncio.ensure_future(attempt())
        job = self._jobs[work, rules]
        return job.result() if job.done() else None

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


def _make_coach(rules: Rules) -> bool:
    return coach_for(rules) is not None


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
