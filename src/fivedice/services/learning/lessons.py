"""A sheet's lessons, and how far a player has come in each."""

from collections.abc import Collection
from typing import NamedTuple

from fivedice.coach.teaching import maxims
from fivedice.rules import Rules

DRILLS = 5


class Lesson(NamedTuple):
    maxim: maxims.Maxim
    solved: int
    """How many of its drills."""

    @property
    def is_done(self) -> bool:
        return self.solved == DRILLS


def on_sheet(rules: Rules, learned: Collection[str]) -> list[Lesson]:
    """In the order in which to take them."""
    return [
        Lesson(maxim, sum(f"lesson.{maxim.id}.{n}" in learned for n in range(DRILLS)))
        for maxim in maxims.for_sheet(rules)
    ]
