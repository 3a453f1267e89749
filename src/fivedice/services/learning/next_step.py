"""The one best thing for a player to do next on a sheet."""

from typing import Literal, NamedTuple

from fivedice.services.learning import lessons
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
    """After a game comes practice on the costliest habit, and after practice another game."""
    if not progress.games:
        return Step("wait" if not progress.is_complete else "first-game" if knows_it else "guide")
    drilled = own.progress_on(rules_id)
    if cost := next((each for each in progress.costliest if each.lost >= _WORTH_CURING), None):
        for lesson in lessons.on_sheet(progress.rules, own.learned):
            if cost.habit.id in lesson.maxim.habits and not lesson.is_done:
                return Step("lesson", cost, lesson)
    if drilled.due(now):
        return Step("repeats")
    if cost and all(each.time < progress.games[-1].finished_at for each in drilled.answers):
        return Step("drills", cost)
    return Step("bot")
