"""How far a house sheet's instant bot is from a trained one.

The instant bot has the nearest shipped weights and a moment's practice. The trained one follows the
recipe of `fivedice train` with a sixth of its games, or with all of them given `--full`, which
takes several minutes. Both play the same 1,000 solo games, and the figures are luck-adjusted means.
"""

import sys
import time
from dataclasses import replace

from fivedice.coach.learned import LearnedCoach
from fivedice.coach.learned.encoding import Encoding
from fivedice.coach.learned.training.recipes import follow, full_recipe, practice_recipe
from fivedice.coach.steps import finished
from fivedice.rules import build_rules

GAMES, SEED = 1000, 2026

SHEETS = {
    "Five dice, with a hand column and two more rows": {
        "extends": "yamb-5-dice",
        "columns": ["down", "free", "up", "announce", "hand"],
        "rows": [
            "max",
            "min",
            "two-pairs",
            "three-of-a-kind",
            "straight",
            "full-house",
            "poker",
            "yamb",
        ],
    },
    "YAtzee in three columns: down, free and up": {
        "extends": "yatzee",
        "columns": ["down", "free", "up"],
    },
    "Two rolls; middle-out, announce, directed and best; +50 from 55": {
        "extends": "yamb",
        "rolls": 2,
        "columns": ["middle-out", "announce", "directed", "best"],
        "bonus": {"at": 55, "points": 50},
    },
    "A rising bonus": {"extends": "yamb", "bonus.steps": [[61, 30], [71, 40], [81, 50]]},
    "A bonus on the product": {"extends": "yamb", "product.at": 60, "product.points": 40},
    "A two-rolls column": {
        "extends": "yamb",
        "columns": ["down", "free", "up", "announce", "two-rolls"],
    },
    "Five dice, with down, x2, x3 and announce": {
        "extends": "yamb-5-dice",
        "columns": ["down", "x2", "x3", "announce"],
    },
    "Triple YAtzee, where each column has its own Bonus YAtzees": {
        "extends": "triple",
        "yatzee_bonus_needs_all": False,
    },
}


def strength_and_seconds(encoding, recipe):
    start = time.process_time()
    weights = finished(follow(recipe, encoding)).weights
    spent = time.process_time() - start
    return LearnedCoach(encoding, weights).strength(GAMES, SEED), spent


def main(share):
    print("| Sheet | At once | Trained | Gap | Aim: under 3% |\n|---|---|---|---|---|")
    for title, settings in SHEETS.items():
        rules = build_rules(settings)
        encoding, practice, full = Encoding(rules), practice_recipe(rules), full_recipe(rules)
        finished(follow(replace(practice, games=1), encoding))  # Compile outside the timing.
        instant, brief = strength_and_seconds(encoding, practice)
        trained, long = strength_and_seconds(encoding, replace(full, games=int(full.games * share)))
        gap = 1 - instant / trained
        figures = f"{instant:.1f} ({brief:.1f} s) | {trained:.1f} ({long:.0f} s) | {gap:.1%}"
        print(f"| {title} | {figures} | {'met' if gap < 0.03 else 'missed'} |", flush=True)


if __name__ == "__main__":
    main(share=1 if "--full" in sys.argv else 1 / 6)
