"""Measures each bot's level on every preset, or on those that are named.

Run it with: python benchmarks/bot_levels.py [PRESET…]

A level is the mean of what a review gives each of a bot's solo games, on a seed that calibration
never uses. Games are added until its standard error is small. Calibration goes by the luck-adjusted
mean instead, which a learned coach's drift could set apart. So the last column has the furthest
that a bot's mean, as a share of the best one's, lies from its target.
"""

import sys
from statistics import fmean, stdev

from fivedice import PRESETS, load_rules
from fivedice.coach import coach_for, review, simulate
from fivedice.coach.teaching.levels import BOT_LEVELS, level_of

TURNS_A_BATCH = 1_000
LARGEST_ERROR = 0.15
TOLERANCE = 1


def measured(rules, bot):
    """The level, its standard error, and the luck-adjusted mean."""
    coach, levels, means = coach_for(rules), [], []

    def grade(game):
        (player,) = review(coach, game).players
        levels.append(level_of(player.par, player.lost))

    def error():
        return stdev(levels) / len(levels) ** 0.5

    while len(means) < 2 or error() > LARGEST_ERROR:
        seed = len(means) + 1
        played = simulate(rules, TURNS_A_BATCH // rules.turns, seed, bot, each_game=grade)
        means.append(played.luck_adjusted_mean)
    return fmean(levels), error(), fmean(means)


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
