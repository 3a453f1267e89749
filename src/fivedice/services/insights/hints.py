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


class Verdict(NamedTuple):
    advice: Advice
    lost: float
    """What the move in question gives away against the best."""


@dataclass(frozen=True)
class Rated:
    move: requests.Roll | requests.Announce | requests.Score
    """As it would be sent."""
    text: str
    expected: float
    lost: float


@dataclass(frozen=True)
class Hint:
    game: GameView
    exact: bool
    moves: Sequence[Rated]


@dataclass(frozen=True)
class Tutoring:
    game: GameView
    exact: bool
    better: Rated | None
    lost: float


async def hint(
    tables: Tables, player_id: str, game_id: str, version: int, wait: bool = False
) -> Advice:
    """Rate the mover's choices. The seat is marked assisted on disk before anything is said."""
    table, command = await tables.get(game_id), TakeAdvice(version)
    decide(table, player_id, command, tables.now())  # A refusal must not wait for the coach.
    adviser = await coach_of(tables, table.rules, wait=wait)
    table = await tables.change(game_id, player_id, command)
    return Advice(table, await tables.worker.answer(coach.hint, adviser, table.game))


async def tutor(
    tables: Tables, player_id: str, game_id: str, version: int, move: Choice, wait: bool = False
) -> Verdict:
    """Price a move without making it. An illegal one is refused, and marks nobody."""
    table = await tables.get(game_id)
    check_mover(table, player_id, version)
    decision = _as_decision(table.game, move)
    advice = await hint(tables, player_id, game_id, version, wait)
    return Verdict(advice, advice.hint.cost(decision))


def hint_view(advice: Advice, game: GameView) -> Hint:
    best = advice.hint.moves[:_MOVES_SHOWN]
    return Hint(game, advice.hint.exact, [_rated(advice, rated) for rated in best])


def tutor_view(verdict: Verdict, game: GameView, threshold: float) -> Tutoring:
    advice, lost = verdict
    better = _rated(advice, advice.hint.moves[0]) if lost > threshold else None
    return Tutoring(game, advice.hint.exact, better, lost)


def _rated(advice: Advice, rated: coach.RatedMove) -> Rated:
    lost = advice.hint.moves[0].expected - rated.expected
    return Rated(_as_request(advice.table.game, rated.move), str(rated.move), rated.expected, lost)


def _as_request(game: Game, move: Decision) -> requests.Roll | requests.Announce | requests.Score:
    if isinstance(move, Keep):
        return requests.Roll("roll", list(game.positions(move)))
    if isinstance(move, Announce):
        return requests.Announce("announce", move.row)
    return requests.Score("score", move.cell)


def _as_decision(game: Game, move: Choice) -> Decision:
    """The move as the coach lists it. The engine checks it on the way."""
    if isinstance(move, Throw):
        return game.roll(move.held, faces=()).keep
    after = game.apply(move)
    if isinstance(move, Score):
        return Score(after.turns[-1].result.cell)
    return Announce(after.turn.announced or move.row)
