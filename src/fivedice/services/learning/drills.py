"""Positions to practise: the player's own worst mistakes, and those that bots have met."""

import weakref
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from fivedice import coach
from fivedice.coach.teaching import drills
from fivedice.game import Game
from fivedice.game.positions import Position, position_of
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.errors import NoSuchGame
from fivedice.services.insights import reviews, statistics
from fivedice.services.insights.coaches import coach_of

_LATEST_GAMES = 10


async def own_mistakes(tables: Tables, player_id: str, rules: Rules) -> Sequence[str]:
    """From their latest games on this sheet, worst first."""
    found: list[tuple[float, Position]] = []
    for seat in (await statistics.own_games(tables, player_id, rules))[-_LATEST_GAMES:]:
        with suppress(NoSuchGame):
            table = await tables.peek(seat.game_id)
            # A position lists its cells in the order of the sheet's columns.
            if table.rules.columns == rules.columns:
                grader = await coach_of(tables, table.rules, wait=False)
                key = ("drills", reviews.key_of(table, grader), seat.number)
                chased = reviews.terms_of(table.game, table.seats).chased[seat.number]
                work = partial(
                    tables.worker.think, _mistakes_in, grader, table.game, seat.number, chased
                )
                found += await tables.worker.once(key, rules.turns, work)
    return [str(at) for _gap, at in sorted(found, key=lambda each: -each[0])]


async def from_bots(tables: Tables, rules: Rules, batch: int) -> Sequence[str]:
    adviser = await coach_of(tables, rules, wait=False)
    work = partial(tables.worker.think, _traps, adviser, batch)
    return await tables.worker.once(("traps", weakref.ref(adviser), batch), rules.turns, work)


def _mistakes_in(
    grader: coach.Coach, game: Game, seat: int, chased: Collection[coach.Goal]
) -> list[tuple[float, Position]]:
    worst = drills.own_mistakes(grader, game, seat, chased)
    return [(gap, position_of(at, alone=True)) for at, gap in worst]


def _traps(adviser: coach.Coach, batch: int) -> Sequence[str]:
    """Mixed, or they would come turn after turn of one game."""
    positions = [str(position_of(drill.position)) for drill in drills.traps(adviser, batch)]
    Random(batch).shuffle(positions)
    return positions
