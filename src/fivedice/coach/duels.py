"""The best bot, playing to win, meets the same bot playing for its mean."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fivedice.coach.coaches import coach_for
from fivedice.coach.goals.goal import WIN
from fivedice.coach.grading import met
from fivedice.coach.trials import for_the_goal, for_the_mean, trial
from fivedice.game import Game
from fivedice.rules import Rules

_NAMES = ("to-win", "for-the-mean")


@dataclass(frozen=True)
class Duel:
    games: int
    wins: int
    draws: int
    win_rate: float
    """Less the luck of the dice, and with a draw as half a win."""
    stderr: float
    by_seat: tuple[float, ...]
    """The same rate as the first player, and as the second."""


def duel(
    rules: Rules,
    games: int,
    seed: int,
    *,
    progress: Callable[[float], None] | None = None,
    each_game: Callable[[Game], None] | None = None,
) -> Duel:
    """Every two games have the same dice with the seats swapped, which takes out more noise.

    On a sheet that is played in pairs, each side is two such bots.
    """
    if games < 1:
        raise ValueError(f"A duel needs at least one game, not {games}.")
    coach, results, adjusted = coach_for(rules), [], []
    partners = ("", "-partner") if rules.pairs else ("",)
    for number in range(games):
        pair, seat = divmod(number, 2)
        order = -1 if seat else 1
        start = Game.new(rules, [name + which for which in partners for name in _NAMES[::order]])
        players = (for_the_goal, for_the_mean)[::order] * len(partners)
        game, _points, luck = trial(coach, start, players, WIN, f"{seed} {pair}")
        results.append(met(game, seat, WIN) or 0.0)
        adjusted.append(results[-1] - sum(luck[seat::2]) + sum(luck[1 - seat :: 2]))
        if each_game:
            each_game(game)
        if progress:
            progress((number + 1) / games)
    rate = math.fsum(adjusted) / games
    pairs = [sum(each - rate for each in adjusted[at : at + 2]) for at in range(0, games, 2)]
    variance = sum(each**2 for each in pairs) * len(pairs) / max(len(pairs) - 1, 1)
    by_seat = tuple(math.fsum(own) / len(own) for own in (adjusted[::2], adjusted[1::2]) if own)
    wins, draws = results.count(1), results.count(0.5)
    win_rate = min(max(rate, 0.0), 1.0)
    return Duel(games, wins, draws, win_rate, math.sqrt(variance) / games, by_seat)
