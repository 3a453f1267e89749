"""How well somebody plays: the share of par that their mistakes leave. Luck has no part in it."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from fivedice.coach.measuring import STRENGTH

COUNTED_GAMES = 10
SETTLED_FROM = 5
PERFECT = 100
_BELOW_THE_BOTS = 65

BOT_LEVELS = {bot: round(PERFECT * share) for bot, share in STRENGTH.items()}


class Level(NamedTuple):
    games: int
    value: float
    margin: float
    """Two standard errors."""

    @property
    def band(self) -> str:
        return band_of(self.value)

    @property
    def is_below_the_bots(self) -> bool:
        """So far that the nearest would be no close game."""
        return self.value < _BELOW_THE_BOTS

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED_FROM


def level_of(par: float, mistakes: float) -> float:
    """In one game. House rules can make par nothing, or less."""
    return PERFECT * (1 - mistakes / max(abs(par), 1))


def band_of(level: float) -> str:
    """The bot that is nearest, and of two the stronger."""
    return min(reversed(BOT_LEVELS), key=lambda bot: abs(BOT_LEVELS[bot] - level))


def level_over(levels: Sequence[float], turns: int) -> Level:
    """In one game or more, of so many turns each.

    A few games can lie close together by chance. So one more is counted for the spread, in which
    each turn's loss varies by as much as it is.
    """
    games, mean = len(levels), fmean(levels)
    squares = sum((level - mean) ** 2 for level in levels) + (PERFECT - mean) ** 2 / turns
    return Level(games, mean, 2 * sqrt(squares) / games)
