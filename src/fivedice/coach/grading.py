"""Works a game's review out, all at once or a few turns at a time."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from fivedice.coach.errors import NothingToReview
from fivedice.coach.goals.goal import MEAN, WIN, Goal, goal_for
from fivedice.coach.goals.seats import before_turn_of
from fivedice.coach.hints import Hint, hint
from fivedice.coach.protocol import TIE, Coach
from fivedice.coach.reviews import GradedMove, PlayerReview, Review, Swing, TurnReview
from fivedice.game import Announce, Decision, Game, Move, Roll, Score, Turn


@dataclass(frozen=True)
class Terms:
    """What a game is judged by, beyond its moves."""

    goal: Goal = MEAN
    """The one whose chance is followed."""
    chased: Mapping[int, Collection[Goal]] = field(default_factory=dict)
    """By seat. A move that bettered the chance of any of these is no mistake either."""
    winners: Collection[int] | None = None
    """Their seats, unless the totals alone decide."""


def review(coach: Coach, game: Game, goal: Goal | Terms = MEAN) -> Review:
    """Grade the moves that stand, as far as the game has come. Undone moves do not count."""
    terms = goal if isinstance(goal, Terms) else Terms(goal_for(goal, len(game.players)))
    blank = begun(coach, game)
    values = [player.par for player in blank.players]
    graded = graded_turns(coach, game, terms, range(len(turns_of(game))), values)
    return completed(blank, game, terms, graded)


def graded_moves(
    coach: Coach, game: Game, numbers: range, chased: Collection[Goal]
) -> Iterator[GradedMove]:
    """The choices in those turns, without the work of luck and chances."""
    for number in numbers:
        position = game.after(number)
        for move in turns_of(game)[number].moves:
            if position.dice:
                yield _graded(coach, hint(coach, position), position, move, chased)
            position = position.apply(move)


def turns_of(game: Game) -> list[Turn]:
    return [turn for turn in (*game.turns, game.turn) if turn.moves]


def begun(coach: Coach, game: Game) -> Review:
    """A review with no turns yet."""
    if not any(turn.dice for turn in turns_of(game)):
        raise NothingToReview
    par = hint(coach, game.after(0)).moves[0].expected
    players = zip(game.players, game.totals, strict=True)
    return Review(coach.exact, tuple(PlayerReview(name, total, par, ()) for name, total in players))


def graded_turns(
    coach: Coach, game: Game, terms: Terms, numbers: range, values: Sequence[float]
) -> list[TurnReview]:
    """`values` is what each player expected before the first of them."""
    position, expected, graded = game.after(numbers.start), list(values), []
    for turn in turns_of(game)[numbers.start : numbers.stop]:
        position, latest = _grade(coach, position, turn, expected[turn.seat], terms)
        expected[turn.seat] = latest.expected
        graded.append(latest)
    return graded


def completed(blank: Review, game: Game, terms: Terms, graded: Sequence[TurnReview]) -> Review:
    seats = len(game.players)
    players = (
        replace(
            player,
            turns=tuple(graded[seat::seats]),
            met_goal=met(game, seat, terms.goal, terms.winners),
        )
        for seat, player in enumerate(blank.players)
    )
    return Review(blank.exact, tuple(players), terms.goal)


def met(game: Game, seat: int, goal: Goal, winners: Collection[int] | None = None) -> float | None:
    if goal == MEAN or not game.finished:
        return None
    if goal != WIN:
        return float(game.totals[seat] >= int(goal))
    if winners is None:
        winners = [game.players.index(name) for name in game.winners]
    winning = [side for side in game.rules.sides(len(game.players)) if side[0] in winners]
    return 0.0 if seat not in winners else 0.5 if winning[1:] else 1.0


def _grade(
    coach: Coach, game: Game, turn: Turn, value: float, terms: Terms
) -> tuple[Game, TurnReview]:
    """Play `turn` from `game`, where the player's last move left them expecting `value`."""
    number, decisions, swings = len(game.turns), [], []
    goal, chased = terms.goal, terms.chased.get(turn.seat, ())
    swing = partial(Swing, turn.seat, number)
    luck = ungraded = 0.0
    rated = hint(coach, game, goal)
    drift = rated.moves[0].expected - value
    value, opening = rated.moves[0].expected, rated.moves[0].chance
    chance, draw = opening, rated.moves[0].draw
    for move in turn.moves:
        if game.dice:
            graded = _graded(coach, rated, game, move, [each for each in chased if each != goal])
            decisions.append(graded)
            value, chance = value - graded.lost, graded.chance
            draw = rated.rated(graded.played).draw
            if chance is not None and graded.chance_lost:
                best = chance + graded.chance_lost
                swings.append(swing(game, graded.played, best, chance, rated.moves[0].draw, draw))
        before, game = game, game.apply(move)
        if isinstance(move, Roll | Announce):
            rated = hint(coach, game, goal)
            change = max(each.expected for each in rated.moves) - value
            luck += change if isinstance(move, Roll) else 0
            drift += change if isinstance(move, Announce) else 0
            value += change
            if isinstance(move, Roll) and chance is not None:
                after = rated.moves[0].chance or 0.0
                swings.append(swing(game, None, chance, after, draw, rated.moves[0].draw))
        elif not before.dice:
            ungraded = _value_alone(coach, game, turn.seat) - value
    if turn.stopped:
        ungraded = hint(coach, game.stopped()).moves[0].expected - value
    drift = 0.0 if coach.exact else drift
    figures = (luck, drift, ungraded, value + ungraded, opening)
    return game, TurnReview(number, tuple(decisions), *figures, tuple(swings))


def _graded(
    coach: Coach, rated: Hint, game: Game, move: Move, chased: Collection[Goal]
) -> GradedMove:
    assert isinstance(move, Roll | Announce | Score)
    played = move.keep if isinstance(move, Roll) else move
    lost = rated.cost(played)
    return GradedMove(
        turn=len(game.turns),
        position=game,
        played=played,
        best=rated.best_for_the_mean.move if lost > TIE else played,
        lost=lost,
        for_chances=rated.is_for_chances(played)
        or (lost > TIE and is_for_any(coach, game, played, chased)),
        chance=rated.rated(played).chance,
        chance_lost=rated.chance_lost(played),
    )


def is_for_any(coach: Coach, game: Game, played: Decision, goals: Collection[Goal]) -> bool:
    return any(hint(coach, game, goal).is_for_chances(played) for goal in goals if goal != MEAN)


def _value_alone(coach: Coach, game: Game, seat: int) -> float:
    """The value of a player's sheet between turns, as if nobody else were at the table."""
    sheet, own = game.sheets[seat], game.turns[seat :: len(game.players)]
    alone = before_turn_of(Game(game.rules.alone, game.players[:1], (sheet,), game.turn, own), 0)
    return coach.before_turn(alone) if alone else sheet.total
