"""Splits each player's total into par, luck and the points that their choices lost.

The coach gives every position a value: the player's expected final total. It starts at par and
ends at the total, and every step in between is put down to one cause. With a goal, it follows the
chance of meeting it too.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from fivedice.coach.goals.goal import MEAN, Goal
from fivedice.game import Decision, Game

SMALLEST_MISTAKE = 0.05
"""Any less would be shown as 0.0."""
_ROUGH = 0.03
"""Drift, as a share of par."""


@dataclass(frozen=True)
class GradedMove:
    turn: int
    """Its turn's index in `Game.turns`, which is also that in `Record.lines`."""
    position: Game
    """The game just before the move."""
    played: Decision
    best: Decision
    """For the mean, as `lost` is."""
    lost: float
    for_chances: bool = False
    """Whether it gave up those points for a better chance of the goal, and so is no mistake."""
    chance: float | None = None
    """That of the goal, after it."""
    chance_lost: float = 0.0

    @property
    def wasted(self) -> float:
        return 0.0 if self.for_chances else self.lost


class Swing(NamedTuple):
    """What one roll or choice did to the mover's chance."""

    seat: int
    turn: int
    position: Game
    """The game just after the roll, or just before the choice."""
    choice: Decision | None
    before: float
    after: float
    draw_before: float = 0.0
    draw_after: float = 0.0


@dataclass(frozen=True)
class TurnReview:
    turn: int
    decisions: tuple[GradedMove, ...]
    luck: float
    drift: float
    ungraded: float
    expected: float
    """The expected final total after this turn."""
    chance: float | None = None
    """That of the goal, before this turn."""
    swings: tuple[Swing, ...] = ()

    @property
    def lost(self) -> float:
        return math.fsum(decision.lost for decision in self.decisions)

    @property
    def wasted(self) -> float:
        """The part of `lost` that bought nothing."""
        return math.fsum(each.wasted for each in self.decisions)


@dataclass(frozen=True)
class PlayerReview:
    """`expected = par + luck − lost + drift + ungraded`, and a finished game's total is that."""

    name: str
    total: int
    par: float
    """The value of the empty sheet."""
    turns: tuple[TurnReview, ...]
    met_goal: float | None = None
    """Once the game is over: 1, 0, or a half for a draw."""

    @property
    def luck(self) -> float:
        """How much better the dice fell than they do on average."""
        return math.fsum(turn.luck for turn in self.turns)

    @property
    def lost(self) -> float:
        """What the moves played cost against the best ones."""
        return math.fsum(turn.lost for turn in self.turns)

    @property
    def wasted(self) -> float:
        """The part of `lost` that bought nothing. This is what "points lost" means to a player."""
        return math.fsum(each.wasted for each in self.decisions)

    @property
    def for_chances(self) -> float:
        """The part of `lost` that bought better chances."""
        return math.fsum(each.lost for each in self.decisions if each.for_chances)

    @property
    def chances(self) -> tuple[float, ...]:
        """That of the goal before each of the player's turns, and at the end. None without one."""
        every = (*(turn.chance for turn in self.turns), self.met_goal)
        return tuple(chance for chance in every if chance is not None)

    @property
    def is_rough(self) -> bool:
        """Whether the estimate corrected itself too much for the figures to be taken closely."""
        return abs(self.drift) > _ROUGH * abs(self.par)

    @property
    def drift(self) -> float:
        """How far an estimate corrected itself between moves. An exact coach has none."""
        return math.fsum(turn.drift for turn in self.turns)

    @property
    def ungraded(self) -> float:
        """What score-pad turns gained or lost, and rolls that an undo has just given up."""
        return math.fsum(turn.ungraded for turn in self.turns)

    @property
    def outlook(self) -> tuple[float, ...]:
        """The expected final total at the start, and after each of the player's turns."""
        return (self.par, *(turn.expected for turn in self.turns))

    @property
    def expected(self) -> float:
        return self.outlook[-1]

    @property
    def decisions(self) -> tuple[GradedMove, ...]:
        return tuple(decision for turn in self.turns for decision in turn.decisions)

    @property
    def mistakes(self) -> tuple[GradedMove, ...]:
        """The decisions that lost points for nothing, worst first."""
        unexcused = (each for each in self.decisions if not each.for_chances)
        costly = (each for each in unexcused if each.lost >= SMALLEST_MISTAKE)
        return tuple(sorted(costly, key=lambda mistake: -mistake.lost))


@dataclass(frozen=True)
class Review:
    exact: bool
    """Whether the points are. The chances are an estimate."""
    players: tuple[PlayerReview, ...]
    goal: Goal = MEAN

    @property
    def decided_by(self) -> Swing | None:
        """The roll or choice that moved a chance furthest towards how it ended."""

        def pull(swing: Swing) -> float:
            ending = self.players[swing.seat].met_goal or 0.0
            return abs(ending - swing.before) - abs(ending - swing.after)

        over = (player for player in self.players if player.met_goal is not None)
        swings = (swing for player in over for turn in player.turns for swing in turn.swings)
        return max((swing for swing in swings if pull(swing) > 0), key=pull, default=None)


@dataclass(frozen=True)
class Rounded:
    """Whole numbers for which `total = par + luck − mistakes − for_chances + ungraded`."""

    total: int
    par: int
    luck: int
    mistakes: int
    for_chances: int
    ungraded: int


def rounded(player: PlayerReview) -> Rounded:
    """The figures to show. Luck takes up the rounding, and any drift."""
    figures = (player.expected, player.par, player.wasted, player.for_chances)
    total, par, mistakes, for_chances, ungraded = map(round, (*figures, player.ungraded))
    luck = total - par + mistakes + for_chances - ungraded
    return Rounded(total, par, luck, mistakes, for_chances, ungraded)
