"""Lets a bot play many solo games, on every core."""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

from fivedice.coach.bots import check_level, temperature
from fivedice.coach.coaches import coach_for
from fivedice.coach.protocol import SoloGames
from fivedice.coach.solo import PlayingCoach
from fivedice.coach.solving import thread_count
from fivedice.game import Game
from fivedice.rules import Rules

_TURNS_IN_A_BATCH = 5000


@dataclass(frozen=True)
class Simulation:
    exact: bool
    games: int
    mean: float
    stderr: float
    """The standard error of `mean`. One game has no spread to measure, and gives 0."""
    luck_adjusted_mean: float
    """The mean of each total less its luck: the same in the long run, with far less noise."""
    luck_adjusted_stderr: float
    totals: Mapping[int, int]
    """How many games ended on each total."""


def simulate(
    rules: Rules,
    games: int,
    seed: int,
    level: str = "best",
    *,
    threads: int | None = None,
    progress: Callable[[float], None] | None = None,
    each_game: Callable[[Game], None] | None = None,
) -> Simulation:
    """Play solo games. A seed gives the same games on any number of threads."""
    check_level(level)
    if games < 1:
        raise ValueError(f"A simulation needs at least one game, not {games}.")
    coach = coach_for(rules)
    totals: Counter[int] = Counter()
    plain, adjusted = _Mean(), _Mean()
    for batch in _batches(coach, games, seed, level, thread_count(threads), bool(each_game)):
        totals.update(batch.totals)
        for total, luck in zip(batch.totals, batch.luck, strict=True):
            plain.add(total)
            adjusted.add(total - luck)
        if each_game:
            for game in batch.games:
                each_game(game)
        if progress:
            progress(plain.count / games)
    return Simulation(
        coach.exact, games, plain.mean, plain.stderr, adjusted.mean, adjusted.stderr, totals
    )


def _batches(
    coach: PlayingCoach, games: int, seed: int, level: str, threads: int, keep_games: bool
) -> Iterator[SoloGames]:
    heat, size = temperature(coach, level), _TURNS_IN_A_BATCH // coach.rules.turns
    # Only a few batches run ahead, so memory stays flat and an interruption is prompt.
    running: deque[Future[SoloGames]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for first in range(0, games, size):
            own_seed = Random(f"{seed} {first}").getrandbits(63)
            count = min(size, games - first)
            running.append(pool.submit(coach.play_solo, count, own_seed, heat, keep_games))
            if len(running) > 2 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


class _Mean:
    """A running mean and spread, by Welford's method."""

    def __init__(self) -> None:
        self.count = 0
        self.mean = 0.0
        self._squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        deviation = value - self.mean
        self.mean += deviation / self.count
        self._squares += deviation * (value - self.mean)

    @property
    def stderr(self) -> float:
        return math.sqrt(self._squares / max(self.count - 1, 1) / self.count)
