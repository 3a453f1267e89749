"""Makes each sheet's coach once, and keeps a bounded number of them.

Anyone who can reach a server can invent house rules, so nothing here grows with the number of
sheets. The presets have a line of their own, and never wait for house rules or make room for them.
"""

import math
import threading
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from fivedice.coach.asking import Person, asker
from fivedice.coach.line import Line
from fivedice.coach.solo import PlayingCoach
from fivedice.coach.solving import is_exact
from fivedice.coach.steps import Steps
from fivedice.game import Game, Keep
from fivedice.rules import FACES, PRESETS, Rules, preset

_SMALLEST_COACH = 4 * 2**20
"""What a coach is charged besides a solved table. It also bounds their number."""

_WANTED_FOR = 2.5
"""Seconds. Whoever is waiting for a coach asks again within two."""

_EACH_PERSONS = 4
"""Whoever has more coaches than this makes room first."""

_FAILURES_KEPT = 64

_Key = tuple[str, ...]


class Made(NamedTuple):
    coach: PlayingCoach
    size: int
    is_current: Callable[[], bool]
    """False once training has produced better weights."""


class Coaches:
    def __init__(
        self, make: Callable[[Rules], Steps[Made]], memory_limit: float, line: Line
    ) -> None:
        self.line = line
        self._make = make
        self._memory_limit = memory_limit
        self._kept: OrderedDict[_Key, Made] = OrderedDict()
        """The most recently used come last."""
        self._users: dict[_Key, Person] = {}
        """Who used each of them last."""
        self._failed: list[_Key] = []
        self._lock = threading.Lock()

    def get(self, rules: Rules) -> PlayingCoach:
        while not ((made := self._find(rules)) and made.is_current()):
            self.line.finish(_key(rules), self._making(rules))
        return made.coach

    def get_if_ready(self, rules: Rules) -> PlayingCoach | None:
        made = self._find(rules)
        if not (made and made.is_current()):
            self.line.ask(_key(rules), self._making(rules))
        return made.coach if made else None

    def has_failed(self, rules: Rules) -> bool:
        """Whether a try at making it has, and none has succeeded since."""
        with self._lock:
            return _key(rules) in self._failed

    def waiting(self, rules: Rules) -> Iterator[None]:
        """Keeps asking for it until it is made in its turn. Pause at each yield."""
        while not ((made := self._find(rules)) and made.is_current()):
            job = self.line.ask(_key(rules), self._making(rules))
            yield
            if job.failure:
                raise job.failure

    def _making(self, rules: Rules) -> Steps[None]:
        person = asker.get()  # The steps run on the line's thread, which is nobody's.

        def steps() -> Steps[None]:
            # Another job may have made it since the asker looked.
            if (made := self._find(rules)) and made.is_current():
                return
            try:
                self._keep(rules, (yield from self._make(rules.alone)), person)
            except Exception:
                with self._lock:
                    self._failed = [*self._failed[-_FAILURES_KEPT:], _key(rules)]
                raise

        return steps()

    def _find(self, rules: Rules) -> Made | None:
        key = _key(rules)
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                self._users[key] = asker.get()
            return self._kept.get(key)

    def _keep(self, rules: Rules, made: Made, person: Person) -> None:
        with self._lock:
            self._failed = [key for key in self._failed if key != _key(rules)]
            kept, users = self._kept, self._users
            kept[_key(rules)], users[_key(rules)] = made, person
            while len(kept) > 1 and sum(each.size for each in kept.values()) > self._memory_limit:
                counts = Counter(users.values())
                oldest = max(kept, key=lambda key: counts[users[key]] > _EACH_PERSONS)
                del kept[oldest], users[oldest]


def _key(rules: Rules) -> _Key:
    # A fingerprint ignores the order of the columns, but a coach finds cells by it.
    return (rules.alone.fingerprint, *(column.id for column in rules.columns))


@cache
def _preset_keys() -> frozenset[_Key]:
    return frozenset(_key(preset(name)) for name in PRESETS)


def _make(rules: Rules) -> Steps[Made]:
    if is_exact(rules):
        from fivedice.coach.exact.tables import exact_coach

        solved = yield from exact_coach(rules)
        made = Made(solved, _SMALLEST_COACH + solved.table.nbytes, lambda: True)
    else:
        from fivedice.coach.learned import learned_coach, weights_stamp

        stamp = weights_stamp(rules)
        learned = yield from learned_coach(rules)
        made = Made(learned, _SMALLEST_COACH, lambda: weights_stamp(rules) == stamp)
    # Compile now whatever a hint needs, so that nobody waits for it later.
    game = Game.new(rules)
    made.coach.rate(game.apply(game.roll(Keep(), FACES)))
    return made


_presets = Coaches(_make, math.inf, Line(longest=math.inf, wanted_for=math.inf))
_house_rules = Coaches(_make, 128 * 2**20, Line(longest=8, wanted_for=_WANTED_FOR))


def plays_as_a_preset(rules: Rules) -> bool:
    return _key(rules) in _preset_keys()


def coaches_of(rules: Rules) -> Coaches:
    return _presets if plays_as_a_preset(rules) else _house_rules


def coach_for(rules: Rules) -> PlayingCoach:
    """The sheet's coach. The first call may take seconds, to compile and to solve."""
    return coaches_of(rules).get(rules)


def ready_coach(rules: Rules) -> PlayingCoach | None:
    """The sheet's coach, or None while it is made in the background: keep asking."""
    return coaches_of(rules).get_if_ready(rules)
