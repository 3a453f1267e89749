"""A sheet's lessons, and how far a player has come in each."""

from collections.abc import Collection
from typing import NamedTuple

from fivedice.coach.teaching import maxims
from fivedice.rules import Rules

DRILLS = 5


class Lesson(NamedTuple):
    maxim: maxims.Maxim
    unsolved: tuple[int, ...]
    """Its drills, counted from 0."""

    @property
    def solved(self) -> int:
        """How many of its drills."""
        return DRILLS - len(self.unsolved)

    @property
    def is_done(self) -> bool:
        return not self.unsolved


def on_sheet(rules: Rules, learned: Collection[str]) -> list[Lesson]:
    """In the order in which to take them. There may be none."""
    return [
        Lesson(maxim, tuple(n for n in range(DRILLS) if solving(maxim, n) not in learned))
        for maxim in maxims.for_sheet(rules)
    ]


def solving(maxim: maxims.Maxim, drill: int) -> str:
    """What a player has learned by it."""
    return f"lesson.{maxim.id}.{drill}"
