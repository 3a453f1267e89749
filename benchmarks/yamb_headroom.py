"""How much is left to gain on the Yamb bot, by its own measure.

Whenever the bot writes a cell, its four best cells are valued again by searching the whole of the
next turn. The gain is what choosing by those deeper values would add to a game. The error is how
far the bot's value for the cell that it chose is from the deeper one.
"""

import math

from fivedice import Score, load_rules
from fivedice.coach import coach_for

TURNS, SEED, CELLS = 10_000, 2026, 4
SHEETS = ("yamb", "yamb-5-dice", "jamb-hr", "jamb-high", "jamb-7", "jamb-10")


def gains_and_errors(coach, finished):
    game = finished.after(0)
    for move in finished.history:
        if isinstance(move, Score):
            cells = [rated for rated in coach.rate(game) if isinstance(rated.move, Score)][:CELLS]
            deeper = [coach.before_turn(game.apply(rated.move)) for rated in cells]
            yield max(deeper) - deeper[0], deeper[0] - cells[0].expected
        game = game.apply(move)


def main():
    print("| Sheet | Gain per game | Error of a value, root mean square |\n|---|---|---|")
    for sheet in SHEETS:
        coach = coach_for(load_rules(sheet))
        games = coach.play_solo(TURNS // coach.rules.turns, SEED, keep_games=True).games
        turns = [turn for game in games for turn in gains_and_errors(coach, game)]
        gain = sum(gain for gain, _error in turns) / len(games)
        error = math.sqrt(sum(error**2 for _gain, error in turns) / len(turns))
        print(f"| `{sheet}` | {gain:.2f} | {error:.2f} |", flush=True)


if __name__ == "__main__":
    main()
