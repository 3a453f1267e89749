"""Reviews of finished games, and the one form in which programs get them."""

import weakref
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from fivedice import coach
from fivedice.coach import grading
from fivedice.coach.reviews import Rounded
from fivedice.game import Game
from fivedice.services import Tables
from fivedice.services.insights.coaches import coach_of
from fivedice.services.insights.praise import praise
from fivedice.table import Seat, Table, results
from fivedice.table.errors import NotFinished

_TURNS_AT_ONCE = 8


@dataclass(frozen=True)
class DecisionView:
    turn: int
    """Its turn's place in the whole game, from 0."""
    position: int
    """How many moves came before it, as practice takes it."""
    played: str
    best: str
    """For the mean, as `lost` is."""
    lost: float
    for_chances: bool
    """Whether it gave up those points for a better chance of a goal, and so is no mistake."""
    chance: float | None
    """That of winning or of the total that was chased, after it."""


@dataclass(frozen=True)
class PlayerReviewView:
    """`expected = par + luck − lost + drift + ungraded`, and a finished game's total is that."""

    name: str
    total: int
    expected: float
    par: float
    luck: float
    lost: float
    mistakes: float
    """The part of `lost` that bought no better chances: what the pages call points lost."""
    drift: float
    ungraded: float
    decisions: Sequence[DecisionView]
    rough: bool
    """Whether `drift` is so large that the figures can't be taken closely."""
    chances: Sequence[float]
    """The same before each of the player's turns, and at the end."""


@dataclass(frozen=True)
class ReviewView:
    exact: bool
    players: Sequence[PlayerReviewView]


@dataclass(frozen=True)
class Luck:
    """Each player's total, as par, luck and mistakes in whole numbers that add up."""

    exact: bool
    rough: bool
    players: Sequence[Rounded]
    praise: Sequence[str | None]
    """What to say to each of them. A seat for which a bot has moved gets nothing."""
    lost: Sequence[float]
    """Their mistakes unrounded, since daily games are compared to a tenth of a point."""


async def review(tables: Tables, game_id: str, wait: bool = False) -> coach.Review:
    """Only at the end: before that, a review would be a hint that marks nobody."""
    table = await tables.get(game_id)
    if table.status != "finished":
        raise NotFinished
    return await as_far_as_it_went(tables, table, wait=wait)


async def as_far_as_it_went(
    tables: Tables, table: Table, goal: coach.Goal | None = None, *, wait: bool = False
) -> coach.Review:
    """Also of a game that was abandoned, or a record that stops early."""
    if not table.over:
        raise NotFinished
    game = table.game
    if not game.rolls_made:
        raise coach.NothingToReview  # Before any wait for a coach that would have nothing to do.
    terms = terms_of(game, table.seats, goal)
    grader = await coach_of(tables, table.rules, wait=wait)
    graded = await tables.worker.once(
        (key_of(table, grader), terms.goal),
        len(game.history),
        lambda: _in_parts(tables, grader, game, terms),
    )
    named = zip(graded.players, game.players, strict=True)
    return replace(graded, players=tuple(replace(player, name=name) for player, name in named))


async def viewed(tables: Tables, game_id: str) -> ReviewView:
    return await tables.worker.think(view_of, await review(tables, game_id))


async def luck(tables: Tables, game_id: str) -> Luck:
    graded = await review(tables, game_id)
    is_rough = any(player.is_rough for player in graded.players)
    seated = zip(graded.players, (await tables.get(game_id)).seats, strict=True)
    said = [None if seat.left or seat.bot_turns else praise(player) for player, seat in seated]
    rounded = [coach.rounded(each) for each in graded.players]
    return Luck(graded.exact, is_rough, rounded, said, [each.lost for each in graded.players])


def terms_of(game: Game, seats: Sequence[Seat], goal: coach.Goal | None = None) -> grading.Terms:
    """Without a `goal`, one who plays alone is judged by their latest, and several by winning."""
    usual = coach.usual_goal(len(seats))
    chased = {
        number: [
            usual,
            *(each for each in map(coach.read_goal, seat.goals.split()) if each != "win"),
        ]
        for number, seat in enumerate(seats)
    }
    if goal is None:
        goal = usual if seats[1:] else chased[0][-1]
    return grading.Terms(coach.goal_for(goal, len(seats)), chased, results.winners(game, seats))


def key_of(table: Table, grader: coach.Coach) -> Hashable:
    """All that a review depends on, which no name is part of. Training gives a new coach."""
    goals = tuple(seat.goals for seat in table.seats)
    return table.id, tuple(table.game.history), table.game.turn.stopped, goals, weakref.ref(grader)


async def _in_parts(
    tables: Tables, grader: coach.Coach, game: Game, terms: grading.Terms
) -> coach.Review:
    """Chances take seconds for a long game, and in a browser a bot's move must get in between."""
    think = tables.worker.think
    if terms.goal == coach.MEAN:
        return await think(coach.review, grader, game, terms)
    blank = await think(grading.begun, grader, game)
    graded: list[coach.TurnReview] = []
    while len(graded) < len(grading.turns_of(game)):
        values = [each.expected for each in grading.completed(blank, game, terms, graded).players]
        numbers = range(len(graded), len(graded) + _TURNS_AT_ONCE)
        graded += await think(grading.graded_turns, grader, game, terms, numbers, values)
    return grading.completed(blank, game, terms, graded)


def view_of(graded: coach.Review) -> ReviewView:
    return ReviewView(graded.exact, [_player(player) for player in graded.players])


def _player(player: coach.PlayerReview) -> PlayerReviewView:
    decisions = player.decisions
    turns = decisions[-1].position.turns if decisions else ()
    moves_before = list(accumulate((len(turn.moves) for turn in turns), initial=0))
    return PlayerReviewView(
        name=player.name,
        total=player.total,
        expected=player.expected,
        par=player.par,
        luck=player.luck,
        lost=player.lost,
        mistakes=player.wasted,
        drift=player.drift,
        ungraded=player.ungraded,
        decisions=[
            DecisionView(
                each.turn,
                moves_before[each.turn] + len(each.position.turn.moves),
                str(each.played),
                str(each.best),
                each.lost,
                each.for_chances,
                each.chance,
            )
            for each in decisions
        ],
        rough=player.is_rough,
        chances=player.chances,
    )
