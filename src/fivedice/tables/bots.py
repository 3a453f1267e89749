"""What the server does by itself: a bot's move, and the end of a turn's time.

Every process may try. The version decides, as it does for people, so each happens once.
"""

import asyncio
import random
from dataclasses import replace

from fivedice import coach
from fivedice.game import Decision, Keep
from fivedice.tables import play
from fivedice.tables.coaching import coach_of
from fivedice.tables.core import Tables
from fivedice.tables.table import Table

_STAND_IN = "medium"  # So that leaving is no way to a better game than one's own.
_OUTAGE = 5.0
_TIME_GIVEN_BACK = 60


async def step(tables: Tables, game_id: str) -> Table:
    """Make one move now, if it is a bot's turn, waiting for the coach if need be."""
    return await _move(tables, await tables.get(game_id), wait=True)


async def act_if_due(tables: Tables, game_id: str) -> Table:
    """Do what the game is waiting for, if its time has come. Raises `CoachNotReady`."""
    table = await tables.get(game_id)
    if (due_at := table.due_at) is None or due_at > tables.now():
        return table
    if table.bot_to_move:
        return await _move(tables, table, wait=False)

    def run_out(latest: Table) -> Table:
        if latest.version != table.version:
            return latest
        if tables.now() - due_at > _OUTAGE:
            # No server was there to see the time run out, so none could have taken a move.
            return replace(latest, deadline=tables.now() + min(latest.clock or 0, _TIME_GIVEN_BACK))
        return replace(latest.with_seat(latest.turn, timed_out=True), stand_in=True)

    return await tables.change(game_id, run_out)


async def _move(tables: Tables, table: Table, *, wait: bool) -> Table:
    if not table.bot_to_move:
        return table
    decision = await _decide(table, wait=wait)

    def apply(latest: Table) -> Table:
        if latest.moves_made != table.moves_made or not latest.bot_to_move:
            return latest
        return latest.played(
            play.roll(latest, decision) if isinstance(decision, Keep) else decision
        )

    return await tables.change(table.id, apply)


async def _decide(table: Table, *, wait: bool) -> Decision:
    """The coach is given the game alone, never the secret, so a bot can't see ahead."""
    game = table.game
    if not game.dice:
        return Keep()
    level = table.seats[game.seat].bot or _STAND_IN
    adviser = await coach_of(table.rules, wait=wait)
    return await asyncio.to_thread(coach.bot_move, adviser, game, level, random.Random())
