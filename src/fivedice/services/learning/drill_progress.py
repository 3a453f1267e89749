"""Which drills a player has answered on one sheet, and when each is due again.

One that is right the first time is done. A missed one comes back after a few others, and once
more a day after it was put right.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from fivedice.services.checking import Within

MOST_ANSWERS = 400
LAST_BATCH = 10**6
ROUND = 5
"""So many answers are enough between two games."""

_OTHERS_BETWEEN = 3
_NEXT_DAY = 20 * 60 * 60

SheetId = Annotated[str, Within(pattern="[0-9a-z-]{1,40}")]
PositionText = Annotated[str, Within(pattern="[0-9a-z._-]{0,1000}")]
HabitId = Annotated[str, Within(pattern="[a-z-]{0,40}")]
"""Empty for drills of every kind."""
_Count = Annotated[int, Within(least=0)]


@dataclass(frozen=True)
class Answer:
    position: PositionText
    own: bool
    state: Literal["missed", "mended", "done"]
    count: _Count
    """How many answers there had been, with this one."""
    time: Annotated[float, Within(least=0, most=2**33)]
    habit: HabitId = ""
    """The one whose drills it last came in."""


@dataclass(frozen=True)
class DrillProgress:
    rules: SheetId
    count: _Count = 0
    batch: Annotated[int, Within(least=1, most=LAST_BATCH)] = 1
    """The first of the bots' that still has new positions."""
    answers: Annotated[list[Answer], Within(longest=MOST_ANSWERS)] = field(default_factory=list)
    """The latest to each position, oldest first."""

    @property
    def missed(self) -> int:
        return sum(each.state == "missed" for each in self.answers)

    def answers_since(self, time: float) -> int:
        """With repeats, though only the latest answer to each position is kept."""
        if all(each.time < time for each in self.answers):
            return 0
        return self.count - max((it.count for it in self.answers if it.time < time), default=0)

    def of_habit(self, habit: str) -> Self:
        """With only the answers to its drills."""
        return replace(self, answers=[each for each in self.answers if habit in ("", each.habit)])

    def due(self, now: float) -> list[Answer]:
        """Longest waiting first."""
        return [
            each
            for each in self.answers
            if (each.state != "done" and now - each.time >= _NEXT_DAY)
            or (each.state == "missed" and self.count - each.count >= _OTHERS_BETWEEN)
        ]

    def answered(
        self, position: str, now: float, *, own: bool, right: bool, habit: str = ""
    ) -> Self:
        earlier = next((each for each in self.answers if each.position == position), None)
        was_missed = earlier and earlier.state == "missed"
        count = self.count + 1
        latest = Answer(
            position, own, "missed", count, now, habit or (earlier.habit if earlier else "")
        )
        if right:
            latest = replace(latest, state="mended" if was_missed else "done")
        others = (each for each in self.answers if each.position != position)
        return replace(self, count=count, answers=_latest([*others, latest]))

    def joined(self, other: Self) -> Self:
        count, batch = max(self.count, other.count), max(self.batch, other.batch)
        return replace(
            self, count=count, batch=batch, answers=_latest(other.answers + self.answers)
        )


def _latest(answers: Iterable[Answer]) -> list[Answer]:
    """Where there are too many, the bots' positions that are done go first."""

    def age(answer: Answer) -> tuple[float, int]:
        return answer.time, answer.count

    latest = {each.position: each for each in sorted(answers, key=age)}.values()
    by_worth = sorted(latest, key=lambda each: (each.own or each.state != "done", age(each)))
    return sorted(by_worth[-MOST_ANSWERS:], key=age)
