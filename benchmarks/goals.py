"""Playing for a goal: chances of targets, duels, how true the shown chances are, and the costs.

Give any of `costs`, `targets`, `shown` and `duels`, and for duels any sheets. By default it runs
them all, for about two hours. Chances are luck-adjusted. A shown chance is taken at the start of
each turn of the player with the goal, and set against the result less the luck still to come.
"""

import random
import sys
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean, median

import fivedice
from fivedice import Game, Keep, coach
from fivedice.coach.exact.pool import shared_chances

TARGETS = {200: 1500, 250: 4000, 300: 5000, 350: 5000}
DUELS = {"yatzee": 6000, "yatzy": 3000, "yamb": 2000, "jamb-10": 120}
CHECKED_TARGETS = {"yatzee": (600, 140, 370), "yamb": (300, 1290, 1690)}
CHECKED_GAMES = {"yatzee": 1500, "yamb": 300}


def targets() -> None:
    rules = fivedice.load_rules("yatzee")
    for target, games in TARGETS.items():
        played = fivedice.simulate(rules, games=games, seed=1, goal=target)
        print(f"{target}: {played.chance:.2%} ± {played.chance_stderr or 0:.2%}", flush=True)


def duels(names: list[str]) -> None:
    for name in names or DUELS:
        games: list[Game] = []
        met = coach.duel(fivedice.load_rules(name), DUELS[name], seed=1, each_game=games.append)
        seats = ", ".join(f"{rate:.2%}" for rate in met.by_seat)
        print(f"{name}: {met.win_rate:.2%} ± {met.stderr:.2%}, by seat {seats}", flush=True)
        if name in CHECKED_GAMES:
            check_shown_chances((game, "win") for game in games[: CHECKED_GAMES[name]])


def shown() -> None:
    """The same check for targets, which are drawn evenly from two deviations around par."""
    for name, (count, lowest, highest) in CHECKED_TARGETS.items():
        games: list[Game] = []
        goals = random.Random(1).choices(range(lowest, highest), k=count)
        for seed, goal in enumerate(goals):
            coach.simulate(fivedice.load_rules(name), 1, seed, goal=goal, each_game=games.append)
        print(f"{name}, for targets:")
        check_shown_chances(zip(games, goals, strict=True))


def check_shown_chances(games: Iterable[tuple[Game, coach.Goal]]) -> None:
    errors = defaultdict(list)
    for game, goal in games:
        players = fivedice.review(game, goal).players
        seat = game.players.index("to-win") if goal == "win" else 0
        turns = sorted((turn for each in players for turn in each.turns), key=lambda t: -t.turn)
        outcome = players[seat].met_goal or 0.0
        for turn in turns:
            luck = sum(swing.after - swing.before for swing in turn.swings if not swing.choice)
            is_own = turn.turn % len(players) == seat
            outcome -= luck if is_own else -luck
            if is_own and turn.chance is not None:
                errors[min(int(10 * turn.chance), 9)].append(outcome - turn.chance)
    tenths = (f"{100 * fmean(errors[tenth]):+.1f}" for tenth in sorted(errors))
    print("  outcome less chance, by tenth:", *tenths, flush=True)


def costs() -> None:
    rules = fivedice.load_rules("yatzee")
    games = coach.coach_for(rules).play_solo(40, seed=1, keep_games=True).games
    fivedice.review(games[0], 250)  # Compiles, and tabulates what each row can bring.
    solving = median(timed(fivedice.solve, rules, 1) for _run in range(5))
    print(f"Solving on one thread: {solving:.2f} s")
    building, other = [], []
    for game in games:
        shared_chances.cache_clear()
        for turn in range(rules.turns):
            (building if turn == 5 else other).append(timed(fivedice.hint, rolled(game, turn), 300))
    report("A hint that builds a table", building, solving)
    report("Any other for a target", other, solving)
    for name in ("yatzee", "yamb", "jamb-10"):
        duelled: list[Game] = []
        coach.duel(fivedice.load_rules(name), 2, seed=1, each_game=duelled.append)
        shared_chances.cache_clear()
        turns = range(len(duelled[0].turns))
        seconds = [timed(fivedice.hint, rolled(duelled[0], turn), "win") for turn in turns]
        report(f"A hint to win, {name}", seconds, solving)
    shared_chances.cache_clear()
    tracemalloc.start()
    fivedice.simulate(rules, games=100, goal=250)
    fivedice.simulate(fivedice.load_rules("jamb-10"), games=3, goal=4000)
    print(f"Most memory added: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")


def rolled(game: Game, turn: int) -> Game:
    position = game.after(turn)
    return position.apply(position.roll(Keep(), random.Random(turn).choices(range(1, 7), k=6)))


def timed(work, *arguments) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def report(what: str, seconds: list[float], solving: float) -> None:
    print(f"{what}: median {median(seconds) / solving:.2f}×, most {max(seconds) / solving:.2f}×")


if __name__ == "__main__":
    asked = sys.argv[1:] or ["costs", "targets", "shown", "duels"]
    if "costs" in asked:
        costs()
    if "targets" in asked:
        targets()
    if "shown" in asked:
        shown()
    if "duels" in asked:
        duels([name for name in asked if name in DUELS])
