"""Hints and the tutor."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fivedice import coach
from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.services import Tables, requests
from fivedice.services.insights.coaches import coach_of
from fivedice.table import Table, decide
from fivedice.table.commands import Choice, TakeAdvice, Throw
from fivedice.table.moves import check_mover
from fivedice.table.view import GameView

_MOVES_SHOWN = 5


class Advice(NamedTuple):
    table: Table
    hint: coach.Hint
    goal: coach.Goal


class Verdict(NamedTuple):
    advice: Advice
    move: Decision


@dataclass(frozen=True)
class Rated:
    move: requests.Roll | requests.Announce | requests.Score
    """As it would be sent."""
    text: str
    expected: float
    lost: float
    """Points, against the best move for the mean."""
    chance: float | None
    """That of the goal, if there is one."""
    draw: float
    """The chance of a draw, half of which is in `chance`."""


@dataclass(frozen=True)
class Hint:
    game: GameView
    exact: bool
    moves: Sequence[Rated]
    for_the_mean: Rated | None
    """The best move for the mean, if the goal's is another."""


@dataclass(frozen=True)
class Tutoring:
    game: GameView
    exact: bool
    better: Rated | None
    lost: float
    chance: float | None
    """That of the goal, after the move in question."""
    draw: float


@dataclass(frozen=True)
class RuleOfThumb:
    id: str
    """Its lesson's."""
    text: str


@dataclass(frozen=True)
class Reason:
    """In the caller's language."""

    verdict: str
    """It names the best move, and what that is measured by."""
    why: str
    rule: RuleOfThumb | None


@dataclass(frozen=True)
class Reasoning:
    game: GameView
    reason: Reason | None
    """None if no move is worse than the best."""


async def hint(
    tables: Tables,
    player_id: str,
    game_id: str,
    version: int,
    wait: bool = False,
    goal: int | str = coach.MEAN,
) -> Advice:
    """Rate the mover's choices. The seat is marked assisted on disk before anything is said."""
    table = await tables.get(game_id)
    decide(table, player_id, TakeAdvice(version), tables.now())  # A refusal waits for no coach.
    wanted = coach.goal_for(goal, len(table.seats))
    adviser = await coach_of(tables, table.rules, wait=wait)
    table = await tables.change(game_id, player_id, TakeAdvice(version, str(wanted)))
    return Advice(table, await rate(tables, adviser, table.game, wanted), wanted)


async def rate(tables: Tables, adviser: coach.Coach, game: Game, goal: coach.Goal) -> coach.Hint:
    """A target's exact chances may take a second to work out, so they wait their turn."""
    is_heavy = isinstance(goal, int) and coach.is_exact(game.rules)
    work = tables.worker.think if is_heavy else tables.worker.answer
    return await work(coach.hint, adviser, game, goal)


async def tutor(
    tables: Tables,
    player_id: str,
    game_id: str,
    version: int,
    move: Choice,
    wait: bool = False,
    goal: int | str = coach.MEAN,
) -> Verdict:
    """Price a move without making it. An illegal one is refused, and marks nobody."""
    table = await tables.get(game_id)
    check_mover(table, player_id, version)
    decision = as_decision(table.game, move)
    return Verdict(await hint(tables, player_id, game_id, version, wait, goal), decision)


def hint_view(advice: Advice, game: GameView) -> Hint:
    rated = advice.hint
    differs = rated.moves and rated.is_for_chances(rated.moves[0].move)
    other = _rated(advice, rated.best_for_the_mean) if differs else None
    best = [_rated(advice, each) for each in rated.moves[:_MOVES_SHOWN]]
    return Hint(game, rated.exact, best, other)


def tutor_view(verdict: Verdict, game: GameView, threshold: float) -> Tutoring:
    advice, move = verdict
    rated = advice.hint
    better = _rated(advice, rated.moves[0]) if rated.is_costly(move, threshold) else None
    own = rated.rated(move)
    return Tutoring(game, rated.exact, better, rated.cost(move), own.chance, own.draw)


def _rated(advice: Advice, rated: coach.HintedMove) -> Rated:
    move = rated.move
    request = _as_request(advice.table.game, move)
    return Rated(
        request, str(move), rated.expected, advice.hint.cost(move), rated.chance, rated.draw
    )


def _as_request(game: Game, move: Decision) -> requests.Roll | requests.Announce | requests.Score:
    if isinstance(move, Keep):
        return requests.Roll("roll", list(game.positions(move)))
    if isinstance(move, Announce):
        return requests.Announce("announce", move.row)
    return requests.Score("score", move.cell)


def as_decision(game: Game, move: Choice) -> Decision:
    """The move as the coach lists it. The engine checks it on the way."""
    if isinstance(move, Throw):
        return game.roll(move.held, faces=()).keep
    after = game.apply(move)
    if isinstance(move, Score):
        return Score(after.turns[-1].result.cell)
    return Announce(after.turn.announced or move.row)
