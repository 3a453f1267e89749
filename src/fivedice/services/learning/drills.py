"""Positions to practise: the player's own worst mistakes, and those that bots have met."""

import weakref
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial

from fivedice.coach.teaching import drills
from fivedice.coach.teaching.habits import HABITS, Habit
from fivedice.coach.teaching.levels import COUNTED_GAMES
from fivedice.game.positions import Position
from fivedice.rules import Rules
from fivedice.services import Tables
from fivedice.services.errors import NoSuchGame
from fivedice.services.insights import reviews, statistics
from fivedice.services.insights.coaches import coach_of
from fivedice.services.learning.progress import of_player
from fivedice.table import Table
from fivedice.table.errors import NotFound
from fivedice.text import N_

_LATEST_GAMES = 10


class NoSuchHabit(NotFound):
    code = "no-such-habit"
    template = N_("There is no such habit. Check the link.")


def find_habit(habit_id: str) -> Habit:
    if habit_id not in HABITS:
        raise NoSuchHabit
    return HABITS[habit_id]


async def own_mistakes(tables: Tables, player_id: str, rules: Rules) -> Sequence[str]:
    """From their latest games on this sheet, worst first."""
    found: list[tuple[float, Position]] = []
    for seat in (await statistics.own_games(tables, player_id, rules))[-_LATEST_GAMES:]:
        with suppress(NoSuchGame):
            found += await _worst_in(tables, await tables.peek(seat.game_id), seat.number, rules)
    return [str(at) for _gap, at in sorted(found, key=lambda each: -each[0])]


async def own_slips(tables: Tables, player_id: str, rules: Rules, habit: str) -> AsyncIterator[str]:
    """Of one kind, from the game with the worst on. So a first drill waits for one review."""
    games = (await of_player(tables, player_id, rules, most=COUNTED_GAMES, catch_up=True)).games
    slips = [(slip, game.game_id) for game in games if (slip := game.figures.worst_of(habit))]
    for slip, game_id in sorted(slips, key=lambda each: -each[0].lost):
        with suppress(NoSuchGame):
            table = await tables.peek(game_id)
            seat = slip.turn % len(table.seats)
            for _gap, at in await _worst_in(tables, table, seat, rules, habit):
                yield str(at)


async def from_bots(tables: Tables, rules: Rules, batch: int, habit: str = "") -> Sequence[str]:
    adviser = await coach_of(tables, rules, wait=False)
    work = partial(tables.worker.think, drills.bots_positions, adviser, batch, habit)
    key = ("traps", weakref.ref(adviser), batch, habit)
    return await tables.worker.once(key, rules.turns, work)


async def _worst_in(
    tables: Tables, table: Table, seat: int, rules: Rules, habit: str = ""
) -> list[tuple[float, Position]]:
    # A position lists its cells in the order of the sheet's columns.
    if table.rules.columns != rules.columns:
        return []
    grader = await coach_of(tables, table.rules, wait=False)
    chased = reviews.terms_of(table.game, table.seats).chased[seat]
    work = partial(
        tables.worker.think, drills.own_positions, grader, table.game, seat, chased, habit
    )
    key = ("drills", reviews.key_of(table, grader), seat, habit)
    return await tables.worker.once(key, rules.turns, work)
