"""Splits each player's total into par, luck and the points that their choices lost.

The coach gives every position a value: the player's expected final total. It starts at par and
ends at the total, and every step in between is put down to one cause.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from fivedice.coach.errors import NothingToReview
from fivedice.coach.hints import hint
from fivedice.coach.protocol import TIE, Coach
from fivedice.game import Announce, Decision, Game, Roll, Score, Turn

SMALLEST_MISTAKE = 0.05
"""Any less would be shown as 0.0."""


@dataclass(frozen=True)
class GradedMove:
    turn: int
    """Its turn's index in `Game.turns`, which is also that in `Record.lines`."""
    position: Game
    """The game just before the move."""
    played: Decision
    best: Decision
    lost: float


@dataclass(frozen=True)
class TurnReview:
    turn: int
    decisions: tuple[GradedMove, ...]
    luck: float
    drift: float
    ungraded: float
    expected: float
    """The expected final total after this turn."""

    @property
    def lost(self) -> float:
        return math.fsum(decision.lost for decision in self.decisions)


@dataclass(frozen=True)
class PlayerReview:
    """`expected = par + luck − lost + drift + ungraded`, and a finished game's total is that."""

    name: str
    total: int
    par: float
    """The value of the empty sheet."""
    turns: tuple[TurnReview, ...]

    @property
    def luck(self) -> float:
        """How much better the dice fell than they do on average."""
        return math.fsum(turn.luck for turn in self.turns)

    @property
    def lost(self) -> float:
        """What the moves played cost against the best ones."""
        return math.fsum(turn.lost for turn in self.turns)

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
        """The decisions that lost points, worst first."""
        costly = (each for each in self.decisions if each.lost >= SMALLEST_MISTAKE)
        return tuple(sorted(costly, key=lambda mistake: -mistake.lost))


@dataclass(frozen=True)
class Review:
    exact: bool
    players: tuple[PlayerReview, ...]


@dataclass(frozen=True)
class Rounded:
    """Whole numbers for which `total = par + luck − lost + drift + ungraded` still holds."""

    total: int
    par: int
    luck: int
    lost: int
    drift: int
    ungraded: int


def review(coach: Coach, game: Game) -> Review:
    """Grade the moves that stand, as far as the game has come. Undone moves do not count."""
    turns = [turn for turn in (*game.turns, game.turn) if turn.moves]
    if not any(turn.dice for turn in turns):
        raise NothingToReview
    position = game.after(0)
    par = hint(coach, position).moves[0].expected
    graded: list[list[TurnReview]] = [[] for _player in game.players]
    for turn in turns:
        earlier = graded[turn.seat]
        position, latest = _grade(coach, position, turn, earlier[-1].expected if earlier else par)
        earlier.append(latest)
    players = zip(game.players, game.totals, graded, strict=True)
    return Review(
        coach.exact,
        tuple(PlayerReview(name, total, par, tuple(own)) for name, total, own in players),
    )


def rounded(player: PlayerReview) -> Rounded:
    """The figures to show. Luck takes up the rounding, so a flawless game still loses 0."""
    total, par, lost, drift, ungraded = map(
        round, (player.expected, player.par, player.lost, player.drift, player.ungraded)
    )
    return Rounded(total, par, total - par + lost - drift - ungraded, lost, drift, ungraded)


def _grade(coach: Coach, game: Game, turn: Turn, value: float) -> tuple[Game, TurnReview]:
    """Play `turn` from `game`, where the player's last move left them expecting `value`."""
    number, decisions = len(game.turns), []
    luck = ungraded = 0.0
    rated = hint(coach, game)
    drift = rated.moves[0].expected - value
    value = rated.moves[0].expected
    for move in turn.moves:
        if game.dice:
            assert isinstance(move, Roll | Announce | Score)
            played = move.keep if isinstance(move, Roll) else move
            lost = rated.cost(played)
            best = rated.moves[0].move if lost > TIE else played
            decisions.append(GradedMove(number, game, played, best, lost))
            value -= lost
        before, game = game, game.apply(move)
        if isinstance(move, Roll | Announce):
            rated = hint(coach, game)
            change = rated.moves[0].expected - value
            luck += change if isinstance(move, Roll) else 0
            drift += change if isinstance(move, Announce) else 0
            value += change
        elif not before.dice:
            ungraded = _value_alone(coach, game, turn.seat) - value
    if turn.stopped:
        ungraded = hint(coach, game.stopped()).moves[0].expected - value
    drift = 0.0 if coach.exact else drift
    return game, TurnReview(number, tuple(decisions), luck, drift, ungraded, value + ungraded)


def _value_alone(coach: Coach, game: Game, seat: int) -> float:
    """The value of a player's sheet between turns, as if nobody else were at the table."""
    rules, sheet = game.rules, game.sheets[seat]
    own: Sequence[Turn] = game.turns[seat :: len(game.players)]
    if len(own) == rules.turns:
        return sheet.total
    rolls = rules.last_turn_rolls if len(own) == rules.turns - 1 else rules.rolls
    return coach.before_turn(Game(rules, game.players[:1], (sheet,), Turn(0, rolls), tuple(own)))
