"""Measures each bot's level on every preset, or on those that are named.

Run it with: python benchmarks/bot_levels.py [PRESET…]

A level is what reviews give a bot's solo games, on seeds that calibration never uses. Reviews are
slow. But a game's level differs from its luck-adjusted total, in percent of par, only by the drift,
which hardly varies. So many games give that total, and a few reviewed ones give the difference.
The last figure is the furthest that a bot's mean, in percent of the best one's, is from its target.
"""

import sys
from math import hypot, sqrt
from statistics import fmean, stdev

from fivedice import PRESETS, load_rules
from fivedice.coach import coach_for, review, simulate
from fivedice.coach.teaching.levels import BOT_LEVELS, level_of

TURNS = 30_000
REVIEWED_GAMES = 12
TOLERANCE = 1


def measured(rules, bot):
    """The level, its standard error, and the luck-adjusted mean."""
    games = []
    simulate(rules, REVIEWED_GAMES, 2, bot, each_game=games.append)
    players = [review(coach_for(rules), game).players[0] for game in games]
    par = players[0].par
    gaps = [level_of(par, each.lost) - 100 * (each.total - each.luck) / par for each in players]
    # The stronger a bot, the less its games vary.
    turns = TURNS if BOT_LEVELS[bot] < 90 else TURNS // 4
    many = simulate(rules, turns // rules.turns, 1, bot, threads=1)
    error = hypot(100 * many.luck_adjusted_stderr / par, stdev(gaps) / sqrt(len(gaps)))
    return 100 * many.luck_adjusted_mean / par + fmean(gaps), error, many.luck_adjusted_mean


def main():
    heads = [f"`{bot}`, {level}" for bot, level in BOT_LEVELS.items()]
    print("| Sheet", *heads, "Share's miss", "Result |", sep=" | ")
    print("| --- " * (len(heads) + 3) + "|")
    for name in sys.argv[1:] or PRESETS:
        found = {bot: measured(load_rules(name), bot) for bot in BOT_LEVELS}
        best = found["best"][2]
        miss = max(abs(level - BOT_LEVELS[bot]) for bot, (level, _, _) in found.items())
        share = max(abs(100 * mean / best - BOT_LEVELS[bot]) for bot, (_, _, mean) in found.items())
        cells = [f"{level:.1f} ± {error:.2f}" for level, error, _mean in found.values()]
        result = "met" if max(miss, share) <= TOLERANCE else "missed"
        print(f"| `{name}`", *cells, f"{share:.1f}", f"{result} |", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
