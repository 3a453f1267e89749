"""How fast the Yamb coach is.

Everything runs on the `yamb` preset, in a new home folder, so the first figures include compiling.
Games are those of `simulate`, timed by the process's CPU time on one thread and by the clock on
every core. Hints are timed at every decision of five games, in shuffled order so that each must
search its turn anew. A review is the median over the same five games.
"""

import os
import random
import statistics
import tempfile
import time

from fivedice.coach import coach_for, hint, review, simulate
from fivedice.game import Game
from fivedice.rules import preset

GAMES = 4000


def seconds(work, *arguments, clock=time.perf_counter, **options):
    start = clock()
    work(*arguments, **options)
    return clock() - start


def decisions(finished):
    game = Game.new(finished.rules)
    for move in finished.history:
        game = game.apply(move)
        if game.dice:
            yield game


def main():
    rules, cores = preset("yamb"), os.cpu_count()
    first_hint = seconds(coach_for, rules)
    first_game = seconds(simulate, rules, 1, seed=1)
    coach = coach_for(rules)

    one_thread = GAMES / seconds(simulate, rules, GAMES, 1, threads=1, clock=time.process_time)
    cpu_start = time.process_time()
    every_core = GAMES / seconds(simulate, rules, GAMES, 1)
    per_cpu_second = GAMES / (time.process_time() - cpu_start)

    games = coach.play_solo(5, seed=1, temperature=1, keep_games=True).games
    positions = [position for game in games for position in decisions(game)]
    random.Random(1).shuffle(positions)
    hints = [1000 * seconds(hint, coach, position) for position in positions]
    usual_hint, slow_hint = statistics.median(hints), statistics.quantiles(hints, n=100)[-1]
    usual_review = 1000 * statistics.median(seconds(review, coach, game) for game in games)

    print("| What | Measured | Target | |\n|---|---|---|---|")
    for what, measured, target, met in [
        ("`yamb` games per CPU second, one thread", f"{one_thread:.0f}", "500", one_thread >= 500),
        (f"The same on {cores} threads", f"{per_cpu_second:.0f}", "500", per_cpu_second >= 500),
        (f"Games per second on {cores} threads", f"{every_core:.0f}", "", None),
        ("A warm hint, median", f"{usual_hint:.2f} ms", "under 2 ms", usual_hint < 2),
        ("A warm hint, 99th percentile", f"{slow_hint:.2f} ms", "under 2 ms", slow_hint < 2),
        ("Reviewing a game", f"{usual_review:.0f} ms", "under 200 ms", usual_review < 200),
        ("The first hint after installing, with compiling", f"{first_hint:.1f} s", "", None),
        ("The first simulated game after that, with compiling", f"{first_game:.1f} s", "", None),
    ]:
        verdict = {True: "met", False: "missed", None: ""}[met]
        print(f"| {what} | {measured} | {target} | {verdict} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FIVEDICE_HOME"] = home
        main()
