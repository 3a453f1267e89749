"""What the coach can be asked to play for."""

from typing import Final, Literal, TypeAlias

from fivedice.coach.errors import BadGoal
from fivedice.rules.errors import excerpt
from fivedice.text import N_

Goal: TypeAlias = Literal["mean", "win"] | int
"""The highest mean total, the best chance of winning, or that of a total or more."""

MEAN: Final = "mean"
WIN: Final = "win"
HIGHEST_TARGET = 99_999


def read_goal(given: object) -> Goal:
    """From a program's value or a person's text."""
    word = given.strip().lower() if isinstance(given, str) else given
    if word in (MEAN, WIN):
        return MEAN if word == MEAN else WIN
    if isinstance(word, str) and word.isascii() and word.isdigit() and len(word) < 10:
        word = int(word)
    if isinstance(word, int) and not isinstance(word, bool) and 1 <= word <= HIGHEST_TARGET:
        return word
    raise BadGoal(goal=excerpt(str(given)), highest=HIGHEST_TARGET)


def goal_for(given: object, players: int) -> Goal:
    goal = read_goal(given)
    if goal == WIN and players == 1:
        raise BadGoal(N_("There is nobody to beat in a game for one. Give a total to reach."))
    return goal


def usual_goal(players: int) -> Goal:
    return WIN if players > 1 else MEAN
