"""The three levels of bot. A bot sees only the position, never the dice to come."""

import json
import math
import threading
from collections.abc import Callable
from random import Random
from statistics import fmean
from weakref import WeakKeyDictionary

from fivedice.coach.coaches import coach_for
from fivedice.coach.disk_cache import DiskCache
from fivedice.coach.errors import UnknownLevel
from fivedice.coach.hints import hint
from fivedice.coach.protocol import Coach
from fivedice.coach.solo import PlayingCoach
from fivedice.coach.stamps import results_stamp
from fivedice.game import Decision, Game
from fivedice.game.errors import GameOver
from fivedice.rules import Rules
from fivedice.rules.errors import excerpt

STRENGTH = {"easy": 0.80, "medium": 0.93, "best": 1.0}
"""Each level's mean total, as a share of the best bot's."""
LEVELS = tuple(STRENGTH)

# How many turns a measurement plays. A turn of the exact coach is several times quicker.
_TRIAL_TURNS = {True: 10_000, False: 3_000}
_ROW_MEAN_TURNS = {True: 250_000, False: 50_000}
_MOST_TRIALS = 6
_CLOSE_ENOUGH = 0.003
_HOTTEST = 1000.0
_SEED = 0

_MEASUREMENTS = DiskCache("bots", limit=2**18)
_measured: WeakKeyDictionary[Coach, dict[str, list[float]]] = WeakKeyDictionary()
_measuring = threading.Lock()


def bot_move(coach: Coach, game: Game, level: str, rng: Random) -> Decision:
    """The move that a bot plays now. A turn starts with `Keep()`, the first roll."""
    check_level(level)
    moves = hint(coach, game).moves
    if not moves:
        raise GameOver
    if level == "best" or len(moves) == 1:
        return moves[0].move
    import numpy as np

    from fivedice.coach.kernels.choosing import choose

    values = np.array([rated.expected - moves[0].expected for rated in moves], np.float32)
    return moves[choose(values, temperature(coach_for(coach.rules), level), rng.random())].move


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise UnknownLevel(level=excerpt(level), levels=", ".join(LEVELS))


def temperature(coach: PlayingCoach, level: str) -> float:
    """How carelessly a bot must choose on this sheet to have its level's strength."""
    if level == "best":
        return 0.0
    return _remembered(coach, level, lambda: [_calibrate(coach, STRENGTH[level])])[0]


def best_row_means(rules: Rules) -> dict[str, float]:
    """The best bot's mean points in one played cell of each row. The first call takes seconds."""
    coach = coach_for(rules)

    def measure() -> list[float]:
        cells = coach.cell_points(_ROW_MEAN_TURNS[coach.exact] // rules.turns, _SEED)
        return [
            fmean(points for cell, points in cells.items() if cell.row == row)
            for row in range(len(rules.rows))
        ]

    return dict(zip(rules.row_numbers, _remembered(coach, "rows", measure), strict=True))


def _calibrate(coach: PlayingCoach, strength: float) -> float:
    """Find the temperature by trial games. Taking out the luck lets a few of them suffice."""

    def mean_total(heat: float) -> float:
        played = coach.play_solo(_TRIAL_TURNS[coach.exact] // coach.rules.turns, _SEED, heat)
        return fmean(played.totals) - fmean(played.luck)

    perfect = mean_total(0.0)
    scale = max(abs(perfect), 1)
    wanted = (1 - strength) * scale
    heat = wanted / coach.rules.turns
    # The loss is close to a power of the temperature, and each two trials show which power.
    power, last_heat, last_lost = 1.0, heat, 0.0
    for _trial in range(_MOST_TRIALS):
        lost = max(perfect - mean_total(heat), wanted / 8)
        if heat != last_heat:
            power = min(max(math.log(lost / last_lost) / math.log(heat / last_heat), 0.4), 2)
        last_heat, last_lost = heat, lost
        heat = min(heat * (wanted / lost) ** (1 / power), _HOTTEST)
        if abs(lost - wanted) < _CLOSE_ENOUGH * scale:
            break
    return heat


def _remembered(coach: PlayingCoach, name: str, measure: Callable[[], list[float]]) -> list[float]:
    """Measure a coach once, one measurement at a time, and keep the figures on disk too."""
    if name not in _measured.get(coach, {}):
        with _measuring:
            known = _measured.setdefault(coach, {})
            if name not in known:
                # Par tells one set of trained weights from another.
                par = coach.before_turn(Game.new(coach.rules))
                key = f"{results_stamp()} {coach.rules.fingerprint} {par} {name}"
                if (stored := _MEASUREMENTS.read(key)) is not None:
                    known[name] = json.loads(bytes(stored))
                else:
                    known[name] = measure()
                    _MEASUREMENTS.write(key, json.dumps(known[name]).encode())
    return _measured[coach][name]
