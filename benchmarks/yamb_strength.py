"""How strong the best Yamb bot is: `python benchmarks/yamb_strength.py [RULES…]`.

Each sheet gets the 10,000 solo games of `fivedice simulate RULES --games 10000 --seed 2026`, whose
dice no training has seen. The measure is the mean of each total less its luck, and the plain mean
stands beside it, each with its standard error. `jamb-10` takes as long as all the others together,
so it is played only when named.
"""

import sys

from fivedice.coach import simulate
from fivedice.rules import load_rules

GAMES, SEED = 10_000, 2026

# What each must reach, and the aim.
TARGETS = {
    "yamb": (1483, 1488),
    "yamb-5-dice": (1074, 1079),
    "jamb-high": (1736, 1741),
    "jamb-7": (2970, 2990),
    "jamb-hr": (),
    "triple": (),
}


def main(sheets):
    print("| Sheet | Luck-adjusted mean | Plain mean | Must reach | Aim |\n|---|---|---|---|---|")
    for sheet in sheets:
        played = simulate(load_rules(sheet), GAMES, SEED)
        adjusted = f"{played.luck_adjusted_mean:.2f} ± {played.luck_adjusted_stderr:.2f}"
        plain = f"{played.mean:.1f} ± {played.stderr:.1f}"
        must, aim = [
            f"{target}: {'met' if played.luck_adjusted_mean >= target else 'missed'}"
            for target in TARGETS.get(sheet, ())
        ] or ("", "")
        print(f"| `{sheet}` | {adjusted} | {plain} | {must} | {aim} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or TARGETS)
