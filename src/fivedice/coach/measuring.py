"""What is found by playing trial games on a sheet: a bot's temperature, and each row's mean.

Each is measured once for a coach, and kept on disk too.
"""

import json
import math
from collections.abc import Callable
from functools import partial
from statistics import fmean
from typing import NamedTuple
from weakref import WeakKeyDictionary

from fivedice.coach.coaches import work_key
from fivedice.coach.disk_cache import DiskCache
from fivedice.coach.solo import PlayingCoach
from fivedice.coach.stamps import results_stamp
from fivedice.coach.steps import Steps, step_of
from fivedice.game import Game

STRENGTH = {"novice": 0.70, "easy": 0.80, "fair": 0.87, "medium": 0.93, "strong": 0.97, "best": 1.0}
"""Each level's mean total, as a share of the best bot's."""

# How many turns a measurement plays. A turn of the exact coach is several times quicker.
_TRIAL_TURNS = {True: 10_000, False: 3_000}
_ROW_MEAN_TURNS = {True: 250_000, False: 50_000}
_TURNS_A_STEP = 500
_MOST_TRIALS = 6
_CLOSE_ENOUGH = 0.003
_HOTTEST = 1000.0
_SEED = 0

_STORED = DiskCache("bots", limit=2**18)
_known: WeakKeyDictionary[PlayingCoach, dict[str, list[float]]] = WeakKeyDictionary()


class Measurement(NamedTuple):
    name: str
    measure: Callable[[PlayingCoach], Steps[list[float]]]

    def of(self, coach: PlayingCoach) -> list[float]:
        while (figures := self.known(coach)) is None:
            self.step(coach)
        return figures

    def step(self, coach: PlayingCoach) -> float | None:
        return step_of(work_key(coach.rules, self.name), self._finding(coach))

    def known(self, coach: PlayingCoach) -> list[float] | None:
        return _known.get(coach, {}).get(self.name)

    def _finding(self, coach: PlayingCoach) -> Steps[None]:
        # Par tells one set of trained weights from another.
        par = coach.before_turn(Game.new(coach.rules))
        key = f"{results_stamp()} {coach.rules.fingerprint} {par} {self.name}"
        if (stored := _STORED.read(key)) is not None:
            figures = json.loads(bytes(stored))
        else:
            figures = yield from self.measure(coach)
            _STORED.write(key, json.dumps(figures).encode())
        _known.setdefault(coach, {})[self.name] = figures


def row_means(coach: PlayingCoach) -> Steps[list[float]]:
    """The mean points in one played cell of each row, with the best moves."""
    games = _games_a_step(coach)
    steps = _ROW_MEAN_TURNS[coach.exact] // (games * coach.rules.turns)
    seen: list[list[float]] = [[] for _row in coach.rules.rows]
    for step in range(steps):
        for cell, points in coach.cell_points(games, seed=step).items():
            seen[cell.row].append(points)
        yield (step + 1) / steps
    return [fmean(points) for points in seen]


def calibration(strength: float, coach: PlayingCoach) -> Steps[list[float]]:
    """The temperature of this strength. Taking out the luck lets a few trial games suffice."""
    games, size = _TRIAL_TURNS[coach.exact] // coach.rules.turns, _games_a_step(coach)

    def mean_total(heat: float, trial: int) -> Steps[float]:
        total = 0.0
        for first in range(0, games, size):
            played = coach.play_solo(games, _SEED, heat, part=slice(first, first + size))
            total += sum(played.totals) - sum(played.luck)
            yield (trial + min((first + size) / games, 1)) / (_MOST_TRIALS + 1)
        return total / games

    perfect = yield from mean_total(0.0, 0)
    scale = max(abs(perfect), 1)
    wanted = (1 - strength) * scale
    heat = wanted / coach.rules.turns
    # The loss is close to a power of the temperature, and each two trials show which power.
    power, last_heat, last_lost = 1.0, heat, 0.0
    for trial in range(1, _MOST_TRIALS + 1):
        lost = max(perfect - (yield from mean_total(heat, trial)), wanted / 8)
        if heat != last_heat:
            power = min(max(math.log(lost / last_lost) / math.log(heat / last_heat), 0.4), 2)
        last_heat, last_lost = heat, lost
        heat = min(heat * (wanted / lost) ** (1 / power), _HOTTEST)
        if abs(lost - wanted) < _CLOSE_ENOUGH * scale:
            break
    return [heat]


def _games_a_step(coach: PlayingCoach) -> int:
    return math.ceil(_TURNS_A_STEP / coach.rules.turns)


MEASUREMENTS = {"rows": Measurement("rows", row_means)} | {
    level: Measurement(level, partial(calibration, strength))
    for level, strength in STRENGTH.items()
    if strength < 1
}
