"""What the coach was asked to play for. A review judges a seat by all of its goals."""

import re
from dataclasses import replace

from fivedice.table import errors
from fivedice.table.table import Seat, Table

_MOST = 8
_GOAL = re.compile("mean|win|[1-9][0-9]{0,4}")


def with_goal(seat: Seat, goal: str) -> Seat:
    earlier = (each for each in seat.goals.split() if each != goal)
    return replace(seat, goals=goals_in(" ".join([*earlier, goal])))


def goals_in(text: str) -> str:
    return " ".join([word for word in text.split() if _GOAL.fullmatch(word)][-_MOST:])


def chased(table: Table, person: str, goal: str) -> Table:
    if person not in table.people:
        raise errors.NotSeated
    if not table.hints_allowed:
        raise errors.HintsNotAllowed
    return table.with_seats_of(person, lambda seat: with_goal(seat, goal))
