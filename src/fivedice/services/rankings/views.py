"""Lists of scores, as stores give them and as pages and programs get them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

Period: TypeAlias = Literal["day", "week", "month", "all"]
"""By the calendar in UTC. A week starts on Monday."""

PERIODS: tuple[Period, ...] = get_args(Period)


@dataclass(frozen=True)
class HighScore:
    name: str
    total: int
    game: str
    date: float
    named: bool
    """False if the name is a default one."""
    guest: bool = False
    """Whether somebody else made it, on the player's device."""


@dataclass(frozen=True)
class HighScores:
    scores: Sequence[HighScore]


@dataclass(frozen=True)
class OwnBest:
    total: int | None


@dataclass(frozen=True)
class Ranked:
    name: str
    named: bool
    """False if the name is a default one."""
    total: int
    date: float
    result: str
    """It leads to this player's sheet, and to nothing else of the game."""
    game: str | None
    """Only in the caller's own row."""
    rank: int
    """Equal totals share a rank."""
    mine: bool


@dataclass(frozen=True)
class Leaderboard:
    scores: Sequence[Ranked]
    own: Ranked | None
    players: int


DailyOrder: TypeAlias = Literal["total", "lost"]


@dataclass(frozen=True)
class DailyScore(Ranked):
    lost: float | None
    """None until the coach has reviewed the game."""
    level: float | None


@dataclass(frozen=True)
class DailyBoard:
    day: str
    scores: Sequence[DailyScore]
    own: DailyScore | None
    players: int
