"""What every coach can do, whether it is exact or learned.

Hints, reviews and bots are written against this alone. Every value is the expected final total
of the player whose turn it is, playing the rest of their own sheet as well as the coach can.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from fivedice.game import Decision, Game
from fivedice.rules import Rules

TIE = 0.001
"""Moves this close are equal: the difference is float32 rounding."""


class RatedMove(NamedTuple):
    move: Decision
    expected: float


class Coach(Protocol):
    @property
    def rules(self) -> Rules: ...

    @property
    def exact(self) -> bool:
        """True for perfect play, False for an estimate."""

    def before_turn(self, game: Game) -> float:
        """The value of a turn that has had no roll yet: the mean over its first roll."""

    def rate(self, game: Game) -> Sequence[RatedMove]:
        """Every one of `game.legal_moves()` after a roll, best first.

        A `Keep` is worth the mean, over the next roll, of the best move that follows it. That is
        what makes luck average zero.
        """


@dataclass(frozen=True)
class SoloGames:
    """What a bot made of a batch of games, one entry for each."""

    totals: Sequence[int]
    luck: Sequence[float]
    games: Sequence[Game] = ()
    """The games themselves, if they were asked for."""
