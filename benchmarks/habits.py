"""Measures how well the habits cover the easy and medium bots' mistakes, on every preset.

Run it with: python benchmarks/habits.py

Each figure is a share of the points lost in as many solo games as make 2,000 turns. "Other" must
take under a fifth of them, and no one habit should take most.
"""

from collections import Counter

from fivedice import PRESETS, load_rules
from fivedice.coach import coach_for
from fivedice.coach.bots import temperature
from fivedice.coach.teaching.habits import slips_in

TURNS = 2000
MOST_FOR_OTHER = 1 / 5


def shares(name, bot, turns=TURNS):
    coach = coach_for(load_rules(name))
    each = coach.rules.turns
    played = coach.play_solo(-(-turns // each), 1, temperature(coach, bot), keep_games=True)
    lost = Counter()
    for game in played.games:
        for slip in slips_in(coach, game, range(each), ()):
            lost[slip.habit] += slip.lost
    return Counter({habit: points / lost.total() for habit, points in lost.items()})


def main():
    print("| Sheet | Other, easy | Other, medium | Largest, easy | Largest, medium | Result |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in PRESETS:
        both = [shares(name, bot) for bot in ("easy", "medium")]
        others = [f"{each['other']:.1%}" for each in both]
        largest = ["`{}` {:.0%}".format(*each.most_common(1)[0]) for each in both]
        result = "met" if all(each["other"] < MOST_FOR_OTHER for each in both) else "missed"
        print("|", " | ".join([f"`{name}`", *others, *largest, result]), "|", flush=True)


if __name__ == "__main__":
    main()
