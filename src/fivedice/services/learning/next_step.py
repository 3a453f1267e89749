"""The one best thing for a player to do next on a sheet."""

from math import ceil
from typing import Literal, NamedTuple

from fivedice.services.learning import lessons
from fivedice.services.learning.drill_progress import ROUND
from fivedice.services.learning.progress import Cost, Progress
from fivedice.services.people.keepsakes import Keepsakes

_WORTH_CURING = 1.0
"""In points a game."""


class Step(NamedTuple):
    action: Literal["wait", "guide", "first-game", "lesson", "repeats", "drills", "bot"]
    cost: Cost | None = None
    """The habit that it works on."""
    lesson: lessons.Lesson | None = None


def next_step(
    progress: Progress, own: Keepsakes, rules_id: str, *, knows_it: bool, now: float
) -> Step:
    """After a game come at most one lesson and a round of drills, and then another game."""
    if not progress.games:
        return Step("wait" if not progress.is_complete else "first-game" if knows_it else "guide")
    drilled = own.progress_on(rules_id)
    since_the_game = drilled.answers_since(progress.games[-1].finished_at)
    cost = next((each for each in progress.costliest if each.lost >= _WORTH_CURING), None)
    if not cost or since_the_game >= ROUND:
        return Step("repeats" if drilled.due(now) else "bot")
    on_sheet = lessons.on_sheet(progress.rules, own.learned)
    cures = [each for each in on_sheet if cost.habit.id in each.maxim.habits]
    rounds = ceil(len(drilled.of_habit(cost.habit.id).answers) / ROUND)
    to_take = [each for each in cures if not each.is_done]
    if to_take and not since_the_game and len(cures) - len(to_take) <= rounds:
        return Step("lesson", cost, to_take[0])
    return Step("drills", cost)
