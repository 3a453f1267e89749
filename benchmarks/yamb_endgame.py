"""What the learned value alone would lose in the last three cells, where play is exact.

The same games are played twice, with the exact endgame and without it. They are alike until three
cells are left, so the difference of their luck-adjusted totals is that loss, with little noise.
"""

import numpy as np

from fivedice.coach.learned import LearnedCoach
from fivedice.coach.learned.encoding import Encoding
from fivedice.coach.learned.turn.endgame import EXACT_CELLS
from fivedice.coach.learned.weights_file import shipped

TURNS, SEED = 100_000, 2026
SHEETS = ("yamb", "yamb-5-dice", "jamb-hr", "jamb-high", "jamb-7", "jamb-10")


def adjusted_totals(trained, games, exact_cells):
    coach = LearnedCoach(Encoding(trained.rules), trained.weights, exact_cells)
    played = coach.play_solo(games, SEED)
    return np.subtract(played.totals, played.luck)


def main():
    print("| Sheet | Games | Points lost per game without the exact endgame |\n|---|---|---|")
    for sheet in SHEETS:
        trained = shipped()[sheet]
        games = TURNS // trained.rules.turns
        lost = adjusted_totals(trained, games, EXACT_CELLS) - adjusted_totals(trained, games, 0)
        error = lost.std(ddof=1) / games**0.5
        print(f"| `{sheet}` | {games:,} | {lost.mean():.3f} ± {error:.3f} |", flush=True)


if __name__ == "__main__":
    main()
