"""Makes each sheet's coach once, one at a time, and keeps a bounded number of them.

Anyone who can reach a server can invent house rules, so nothing here grows with the number of
sheets. The presets have a line of their own, and never wait for house rules or make room for them.
"""

import logging
import math
import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from fivedice.coach.solo import PlayingCoach
from fivedice.coach.solving import is_exact
from fivedice.game import Game, Keep
from fivedice.rules import FACES, PRESETS, Rules, preset

_SMALLEST_COACH = 4 * 2**20
"""What a coach is charged besides a solved table. It also bounds their number."""

_log = logging.getLogger(__name__)

_Key = tuple[str, ...]


class Made(NamedTuple):
    coach: PlayingCoach
    size: int
    is_current: Callable[[], bool]
    """False once training has produced better weights."""


class Coaches:
    def __init__(
        self, make: Callable[[Rules], Made], memory_limit: float, longest_queue: int
    ) -> None:
        self._make = make
        self._memory_limit = memory_limit
        self._longest_queue = longest_queue
        self._kept: OrderedDict[_Key, Made] = OrderedDict()
        """The most recently used come last."""
        self._waiting: OrderedDict[_Key, Rules] = OrderedDict()
        self._warming = False
        self._lock = threading.Lock()
        """Guards the three above, and is never held for long."""
        self._making = threading.Lock()

    def get(self, rules: Rules) -> PlayingCoach:
        if (made := self._find(rules)) and made.is_current():
            return made.coach
        with self._making:
            if not ((made := self._find(rules)) and made.is_current()):
                made = self._make(rules)
                self._keep(rules, made)
            return made.coach

    def get_if_ready(self, rules: Rules) -> PlayingCoach | None:
        made = self._find(rules)
        if not (made and made.is_current()):
            self._queue(rules)
        return made.coach if made else None

    def _find(self, rules: Rules) -> Made | None:
        key = _key(rules)
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def _keep(self, rules: Rules, made: Made) -> None:
        with self._lock:
            kept = self._kept
            kept[_key(rules)] = made
            while len(kept) > 1 and sum(each.size for each in kept.values()) > self._memory_limit:
                kept.popitem(last=False)

    def _queue(self, rules: Rules) -> None:
        with self._lock:
            if len(self._waiting) < self._longest_queue:
                self._waiting.setdefault(_key(rules), rules)
            if not self._warming:
                threading.Thread(target=self._warm_up, name="coach", daemon=True).start()
                self._warming = True

    def _warm_up(self) -> None:
        while True:
            with self._lock:
                self._warming = bool(self._waiting)
                if not self._warming:
                    return
                key, rules = next(iter(self._waiting.items()))
            try:
                self.get(rules)
            except Exception:
                _log.exception("The coach for %r could not be made.", rules)
            with self._lock:
                del self._waiting[key]


def _key(rules: Rules) -> _Key:
    # A fingerprint ignores the order of the columns, but a coach finds cells by it.
    return (rules.fingerprint, *(column.id for column in rules.columns))


@cache
def _preset_keys() -> frozenset[_Key]:
    return frozenset(_key(preset(name)) for name in PRESETS)


def _make(rules: Rules) -> Made:
    if is_exact(rules):
        from fivedice.coach.exact.tables import exact_coach

        solved = exact_coach(rules)
        made = Made(solved, _SMALLEST_COACH + solved.table.nbytes, lambda: True)
    else:
        from fivedice.coach.learned import learned_coach, weights_stamp

        stamp = weights_stamp(rules)
        made = Made(learned_coach(rules), _SMALLEST_COACH, lambda: weights_stamp(rules) == stamp)
    # Compile now whatever a hint needs, so that nobody waits for it later.
    game = Game.new(rules)
    made.coach.rate(game.apply(game.roll(Keep(), FACES)))
    return made


_presets = Coaches(_make, memory_limit=math.inf, longest_queue=len(PRESETS))
_house_rules = Coaches(_make, memory_limit=128 * 2**20, longest_queue=8)


def _line_for(rules: Rules) -> Coaches:
    return _presets if _key(rules) in _preset_keys() else _house_rules


def coach_for(rules: Rules) -> PlayingCoach:
    """The sheet's coach. The first call may take seconds, to compile and to solve."""
    return _line_for(rules).get(rules)


def ready_coach(rules: Rules) -> PlayingCoach | None:
    """The sheet's coach, or None while it is made in the background: ask again later."""
    return _line_for(rules).get_if_ready(rules)
