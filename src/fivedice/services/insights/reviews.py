"""Reviews of finished games, and the one form in which programs get them."""

import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from fivedice import coach
from fivedice.coach import grading
from fivedice.coach.reviews import Rounded
from fivedice.game import Game
from fivedice.services import Tables
from fivedice.services.insights.coaches import coach_of
from fivedice.table import Table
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
    """Whether it gave up those points for a better chance of winning, and so is no mistake."""
    chance: float | None
    """That of winning, after it. A game for one has none."""


@dataclass(frozen=True)
class PlayerReviewView:
    """`expected = par + luck − lost + drift + ungraded`, and a finished game's total is that."""

    name: str
    total: int
    expected: float
    par: float
    luck: float
    lost: float
    drift: float
    ungraded: float
    decisions: Sequence[DecisionView]
    rough: bool
    """Whether `drift` is so large that the figures can't be taken closely."""
    chances: Sequence[float]
    """That of winning before each of the player's turns, and at the end."""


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


class _Reviewed(NamedTuple):
    review: coach.Review
    view: ReviewView


async def review(
    tables: Tables, game_id: str, wait: bool = False, goal: int | str | None = None
) -> coach.Review:
    """Only at the end: before that, a review would be a hint that marks nobody."""
    return (await _reviewed(tables, await _finished(tables, game_id), wait, goal)).review


async def as_far_as_it_went(tables: Tables, table: Table, goal: int | str | None) -> coach.Review:
    """Also of a game that was abandoned, or a record that stops early."""
    if not table.over:
        raise NotFinished
    return (await _reviewed(tables, table, False, goal)).review


async def viewed(tables: Tables, game_id: str) -> ReviewView:
    return (await _reviewed(tables, await _finished(tables, game_id), False, None)).view


async def luck(tables: Tables, game_id: str, goal: str) -> Luck:
    graded = await review(tables, game_id, goal=goal)
    is_rough = any(player.is_rough for player in graded.players)
    return Luck(graded.exact, is_rough, [coach.rounded(player) for player in graded.players])


async def _finished(tables: Tables, game_id: str) -> Table:
    table = await tables.get(game_id)
    if table.status != "finished":
        raise NotFinished
    return table


async def _reviewed(tables: Tables, table: Table, wait: bool, goal: int | str | None) -> _Reviewed:
    if not table.game.rolls_made:
        raise coach.NothingToReview  # Before any wait for a coach that would have nothing to do.
    players = len(table.seats)
    wanted = coach.usual_goal(players) if goal is None else coach.goal_for(goal, players)
    grader = await coach_of(tables, table.rules, wait=wait)

    async def work_out() -> _Reviewed:
        graded = await _in_parts(tables, grader, table.game, wanted)
        return _Reviewed(graded, await tables.worker.think(view_of, graded))

    # A restored game can come back under the same id and version. Training gives a new coach.
    key = (table.id, table.version, table.updated_at, weakref.ref(grader), wanted)
    return await tables.worker.once(key, len(table.game.history), work_out)


async def _in_parts(
    tables: Tables, grader: coach.Coach, game: Game, goal: coach.Goal
) -> coach.Review:
    """Chances take seconds for a long game, and in a browser a bot's move must get in between."""
    think = tables.worker.think
    if goal == coach.MEAN:
        return await think(coach.review, grader, game)
    blank = await think(grading.begun, grader, game)
    graded: list[coach.TurnReview] = []
    while len(graded) < len(grading.turns_of(game)):
        values = [each.expected for each in grading.completed(blank, game, goal, graded).players]
        numbers = range(len(graded), len(graded) + _TURNS_AT_ONCE)
        graded += await think(grading.graded_turns, grader, game, goal, numbers, values)
    return grading.completed(blank, game, goal, graded)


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
