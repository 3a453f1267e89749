"""Splits each player's total into par, luck and the points that their choices lost.

The coach gives every position a value: the player's expected final total. It starts at par and
ends at the total, and every step in between is put down to one cause. With a goal, it follows the
chance of meeting it too.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from fivedice.coach.errors import NothingToReview
from fivedice.coach.goals.goal import MEAN, WIN, Goal, goal_for
from fivedice.coach.goals.seats import before_turn_of
from fivedice.coach.hints import Hint, hint
from fivedice.coach.protocol import TIE, Coach
from fivedice.game import Announce, Decision, Game, Roll, Score, Turn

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


class Swing(NamedTuple):
    """What one roll or choice did to the mover's chance."""

    seat: int
    turn: int
    position: Game
    """The game just after the roll, or just before the choice."""
    choice: Decision | None
    before: float
    after: float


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
        return math.fsum(each.lost for each in self.decisions if not each.for_chances)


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


def review(coach: Coach, game: Game, goal: Goal = MEAN) -> Review:
    """Grade the moves that stand, as far as the game has come. Undone moves do not count."""
    goal = goal_for(goal, len(game.players))
    turns = [turn for turn in (*game.turns, game.turn) if turn.moves]
    if not any(turn.dice for turn in turns):
        raise NothingToReview
    position = game.after(0)
    par = hint(coach, position).moves[0].expected
    graded: list[list[TurnReview]] = [[] for _player in game.players]
    for turn in turns:
        earlier = graded[turn.seat]
        value = earlier[-1].expected if earlier else par
        position, latest = _grade(coach, position, turn, value, goal)
        earlier.append(latest)
    players = (
        PlayerReview(name, game.totals[seat], par, tuple(graded[seat]), met(game, seat, goal))
        for seat, name in enumerate(game.players)
    )
    return Review(coach.exact, tuple(players), goal)


def met(game: Game, seat: int, goal: Goal) -> float | None:
    if goal == MEAN or not game.finished:
        return None
    if goal != WIN:
        return float(game.totals[seat] >= int(goal))
    return 0.0 if game.players[seat] not in game.winners else 0.5 if game.winners[1:] else 1.0


def rounded(player: PlayerReview) -> Rounded:
    """The figures to show. Luck takes up the rounding, and any drift."""
    figures = (player.expected, player.par, player.lost - player.for_chances, player.for_chances)
    total, par, mistakes, for_chances, ungraded = map(round, (*figures, player.ungraded))
    luck = total - par + mistakes + for_chances - ungraded
    return Rounded(total, par, luck, mistakes, for_chances, ungraded)


def _grade(
    coach: Coach, game: Game, turn: Turn, value: float, goal: Goal
) -> tuple[Game, TurnReview]:
    """Play `turn` from `game`, where the player's last move left them expecting `value`."""
    number, decisions, swings = len(game.turns), [], []
    luck = ungraded = 0.0
    rated = hint(coach, game, goal)
    drift = rated.moves[0].expected - value
    value, opening = rated.moves[0].expected, rated.moves[0].chance
    chance = opening
    for move in turn.moves:
        if game.dice:
            assert isinstance(move, Roll | Announce | Score)
            graded = _graded(rated, game, move.keep if isinstance(move, Roll) else move)
            decisions.append(graded)
            value, chance = value - graded.lost, graded.chance
            if chance is not None and graded.chance_lost:
                best = chance + graded.chance_lost
                swings.append(Swing(turn.seat, number, game, graded.played, best, chance))
        before, game = game, game.apply(move)
        if isinstance(move, Roll | Announce):
            rated = hint(coach, game, goal)
            change = max(each.expected for each in rated.moves) - value
            luck += change if isinstance(move, Roll) else 0
            drift += change if isinstance(move, Announce) else 0
            value += change
            if isinstance(move, Roll) and chance is not None:
                after = rated.moves[0].chance or 0.0
                swings.append(Swing(turn.seat, number, game, None, chance, after))
        elif not before.dice:
            ungraded = _value_alone(coach, game, turn.seat) - value
    if turn.stopped:
        ungraded = hint(coach, game.stopped()).moves[0].expected - value
    drift = 0.0 if coach.exact else drift
    figures = (luck, drift, ungraded, value + ungraded, opening)
    return game, TurnReview(number, tuple(decisions), *figures, tuple(swings))


def _graded(rated: Hint, game: Game, played: Decision) -> GradedMove:
    lost = rated.cost(played)
    return GradedMove(
        turn=len(game.turns),
        position=game,
        played=played,
        best=rated.best_for_the_mean.move if lost > TIE else played,
        lost=lost,
        for_chances=rated.is_for_chances(played),
        chance=rated.rated(played).chance,
        chance_lost=rated.chance_lost(played),
    )


def _value_alone(coach: Coach, game: Game, seat: int) -> float:
    """The value of a player's sheet between turns, as if nobody else were at the table."""
    sheet, own = game.sheets[seat], game.turns[seat :: len(game.players)]
    alone = before_turn_of(Game(game.rules, game.players[:1], (sheet,), game.turn, own), 0)
    return coach.before_turn(alone) if alone else sheet.total
