"""Lets a bot play many solo games."""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from fivedice.coach.bots import check_level, temperature
from fivedice.coach.coaches import coach_for
from fivedice.coach.errors import BadGoal
from fivedice.coach.goals.goal import MEAN, Goal, goal_for
from fivedice.coach.grading import met
from fivedice.coach.hints import Hint
from fivedice.coach.protocol import SoloGames
from fivedice.coach.solo import PlayingCoach
from fivedice.coach.solving import thread_count
from fivedice.coach.trials import for_the_goal, trial
from fivedice.game import Decision, Game
from fivedice.rules import Rules
from fivedice.text import N_

Bot: TypeAlias = Callable[[Game], Decision]
"""It is asked after each roll and each announcement."""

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
    reached: int | None = None
    """With a target, how many games reached it."""
    chance: float | None = None
    """Their share, less the luck of the dice."""
    chance_stderr: float | None = None


def simulate(
    rules: Rules,
    games: int,
    seed: int,
    level: str | Bot = "best",
    *,
    goal: Goal = MEAN,
    threads: int | None = None,
    progress: Callable[[float], None] | None = None,
    each_game: Callable[[Game], None] | None = None,
) -> Simulation:
    """Play solo games. A seed gives the same games on any number of threads.

    A level's games for the mean are played in compiled code, and any others on this thread.
    """
    goal = check_player(level, goal)
    if games < 1:
        raise ValueError(f"A simulation needs at least one game, not {games}.")
    coach = coach_for(rules)
    totals: Counter[int] = Counter()
    plain, adjusted, chance = _Mean(), _Mean(), _Mean()
    if isinstance(level, str) and goal == MEAN:
        batches = _batches(coach, games, seed, level, thread_count(threads), bool(each_game))
    else:
        batches = _one_by_one(coach, games, seed, level, goal, chance)
    for batch in batches:
        totals.update(batch.totals)
        for total, luck in zip(batch.totals, batch.luck, strict=True):
            plain.add(total)
            adjusted.add(total - luck)
        if each_game:
            for game in batch.games:
                each_game(game)
        if progress:
            progress(plain.count / games)
    means = (plain.mean, plain.stderr, adjusted.mean, adjusted.stderr)
    if not isinstance(goal, int):
        return Simulation(coach.exact, games, *means, totals)
    reached = sum(count for total, count in totals.items() if total >= goal)
    share = min(max(chance.mean, 0.0), 1.0)
    return Simulation(coach.exact, games, *means, totals, reached, share, chance.stderr)


def check_player(level: str | Bot, goal: object) -> Goal:
    checked = goal_for(goal, players=1)
    if not callable(level):
        check_level(level)
        if checked != MEAN and level != "best":
            raise BadGoal(N_("Only the best bot plays for a goal."))
    return checked


def _one_by_one(
    coach: PlayingCoach, games: int, seed: int, bot: str | Bot, goal: Goal, chance: "_Mean"
) -> Iterator[SoloGames]:
    def player(game: Game, rated: Hint) -> Decision:
        return for_the_goal(game, rated) if isinstance(bot, str) else bot(game)

    for number in range(games):
        played = trial(coach, Game.new(coach.rules), [player], goal, f"{seed} {number}")
        chance.add((met(played.game, 0, goal) or 0.0) - played.chance_luck[0])
        yield SoloGames(played.game.totals, played.luck, [played.game])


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
