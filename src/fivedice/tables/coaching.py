"""Hints, the tutor and reviews, and who may have them."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from fivedice import coach
from fivedice.coach.protocol import Coach, RatedMove
from fivedice.game import Announce, Decision, Score
from fivedice.game.errors import NotRolledYet
from fivedice.rules import Rules
from fivedice.tables import play
from fivedice.tables.core import Tables
from fivedice.tables.errors import CoachNotReady, HintsNotAllowed, NotFinished
from fivedice.tables.table import Table


class Advice(NamedTuple):
    table: Table
    exact: bool
    moves: Sequence[RatedMove]
    """Every legal move, best first."""


class Verdict(NamedTuple):
    advice: Advice
    lost: float
    """What the move in question gives away against the best."""


async def coach_of(rules: Rules, *, wait: bool) -> Coach:
    if wait:
        return await asyncio.to_thread(coach.coach_for, rules)
    if (ready := coach.ready_coach(rules)) is None:
        raise CoachNotReady
    return ready


async def hint(
    tables: Tables, player_id: str, game_id: str, version: int, wait: bool = False
) -> Advice:
    """Rate the mover's choices. The seat is marked assisted on disk before anything is said."""

    def check(table: Table) -> Table:
        play.check_current(table, player_id, version)
        play.check_turn(table, player_id)
        if not table.hints_allowed:
            raise HintsNotAllowed
        if not table.game.dice:
            raise NotRolledYet
        return table

    def mark(table: Table) -> Table:
        seat = check(table).turn
        return table if table.seats[seat].assisted else table.with_seat(seat, assisted=True)

    adviser = await coach_of(check(await tables.get(game_id)).rules, wait=wait)
    table = await tables.change(game_id, mark)
    rated = await asyncio.to_thread(coach.hint, adviser, table.game)
    return Advice(table, rated.exact, rated.moves)


async def tutor(
    tables: Tables,
    player_id: str,
    game_id: str,
    version: int,
    move: play.Throw | Announce | Score,
    wait: bool = False,
) -> Verdict:
    """Price a move without making it. An illegal one is refused, and marks nobody."""
    table = await tables.get(game_id)
    play.check_current(table, player_id, version)
    play.check_turn(table, player_id)
    decision = _as_decision(table, move)
    advice = await hint(tables, player_id, game_id, version, wait)
    worth = next(rated.expected for rated in advice.moves if rated.move == decision)
    return Verdict(advice, advice.moves[0].expected - worth)


async def review(tables: Tables, game_id: str, wait: bool = False) -> coach.Review:
    """Only at the end: before that, a review would be a hint that marks nobody."""
    table = await tables.get(game_id)
    if table.status != "finished":
        raise NotFinished
    return await tables.think(coach.review, await coach_of(table.rules, wait=wait), table.game)


def _as_decision(table: Table, move: play.Throw | Announce | Score) -> Decision:
    """The move as the coach lists it. The engine checks it on the way."""
    game = table.game
    if isinstance(move, play.Throw):
        return game.roll(move.held, faces=()).keep
    after = game.apply(move)
    if isinstance(move, Score):
        return Score(after.turns[-1].result.cell)
    return Announce(after.turn.announced or move.row)
