"""Two games on the same dice: where they parted, and who chose better there."""

import weakref
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fivedice import coach
from fivedice.coach.availability import has_coach
from fivedice.coach.reviews import SMALLEST_MISTAKE
from fivedice.game import Announce, Decision, Game, Roll, Score, Turn
from fivedice.services import Tables
from fivedice.services.errors import CoachNotReady
from fivedice.services.insights import levels, reviews
from fivedice.services.insights.coaches import coach_of
from fivedice.table import Table
from fivedice.table.errors import NotFinished
from fivedice.table.rivalry import choices, contests
from fivedice.table.table import Rival


class Half(NamedTuple):
    """One player's part in a turn where the two parted."""

    turn: Turn
    choice: Decision
    """The first that the other did not make."""
    lost: float | None
    """In the whole turn, each on their own sheet."""


class Parting(NamedTuple):
    number: int
    """The turn's, from 1."""
    dice: Sequence[int]
    """As they lay for both."""
    own: Half
    rivals: Half

    @property
    def gain(self) -> float:
        return (self.rivals.lost or 0) - (self.own.lost or 0)

    @property
    def better(self) -> Literal["own", "rival", "neither"] | None:
        if self.own.lost is None:
            return None
        if abs(self.gain) < SMALLEST_MISTAKE:
            return "neither"
        return "own" if self.gain > 0 else "rival"


@dataclass(frozen=True)
class Comparison:
    games: tuple[Game, Game]
    """The player's own, and the rival's."""
    reviews: Sequence[coach.PlayerReview]
    """Of both, or of neither while there is no coach."""
    levels: Sequence[float | None]
    """Likewise."""
    partings: Sequence[Parting]


async def compared(tables: Tables, table: Table, rival: Rival) -> Comparison:
    """Only at the end: before that, the rival's game would give the dice away."""
    if table.status != "finished":
        raise NotFinished
    theirs = await _replayed(tables, table, rival)
    graded, both = [], []
    with suppress(CoachNotReady):
        if has_coach():
            own = await reviews.review(tables, table.id)
            other = await review_of(tables, table, rival)
            both = [*await levels.of_game(tables, table), levels.in_review(other)]
            graded = [own.players[0], other]
    return Comparison((table.game, theirs), graded, both, partings(table.game, theirs, graded))


async def review_of(tables: Tables, table: Table, rival: Rival) -> coach.PlayerReview:
    grader, worker = await coach_of(tables, table.rules, wait=False), tables.worker

    async def review() -> coach.Review:
        return await worker.think(coach.review, grader, await _replayed(tables, table, rival))

    key = table.rules, contests.same_dice(table), rival.choices, weakref.ref(grader)
    return (await worker.once(key, len(table.game.history), review)).players[0]


async def _replayed(tables: Tables, table: Table, rival: Rival) -> Game:
    given, worker = (rival.choices, table.rules, contests.same_dice(table)), tables.worker
    weight = len(table.game.history)
    return await worker.once(given, weight, lambda: worker.think(choices.game_from, *given))


def partings(own: Game, theirs: Game, graded: Sequence[coach.PlayerReview]) -> list[Parting]:
    found = []
    for at, turns in enumerate(zip(own.turns, theirs.turns, strict=True)):
        lost = [player.turns[at].wasted for player in graded] or (None, None)
        for (dice, one), (_dice, other) in zip(*map(_decisions, turns), strict=False):
            if one != other:
                halves = Half(turns[0], one, lost[0]), Half(turns[1], other, lost[1])
                found.append(Parting(at + 1, dice, *halves))
                break
    return found


def _decisions(turn: Turn) -> Iterator[tuple[Sequence[int], Decision]]:
    """Each with the dice that it was about."""
    dice: Sequence[int] = ()
    for move in turn.moves:
        if dice and isinstance(move, Roll | Announce | Score):
            yield dice, move.keep if isinstance(move, Roll) else move
        if isinstance(move, Roll):
            dice = sorted(move.dice)
