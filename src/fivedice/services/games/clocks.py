"""Turn clocks run only while a host does, and only for those who have seen the game begin."""

from contextlib import suppress

from fivedice.services import Tables
from fivedice.services.errors import StorageFailed
from fivedice.table import NOBODY, Table
from fivedice.table.commands import Arrive, GiveTimeBack
from fivedice.table.timing import OUTAGE, is_awaited

NOTE_EVERY = 2.0
"""Seconds. An outage is known to within so many, in the players' favour."""

_ALL = 2**31 - 1


async def keep_running(tables: Tables) -> None:
    """Note that a host is running. If none was, first give that time back to every clock."""
    games = tables.store.games
    last_running = await games.last_running()
    if tables.now() - last_running > OUTAGE:
        waiting = [game_id for game_id, _due_at in await games.due(_ALL)]
        await tables.change_each(waiting, NOBODY, GiveTimeBack(last_running))
    # Last, so that a host that dies in between is followed by one that finishes the job.
    await games.note_running(tables.now())


async def looked_at(tables: Tables, player_id: str, game_id: str) -> Table:
    table = await tables.get(game_id)
    if is_awaited(table, player_id):
        with suppress(StorageFailed):
            return await tables.change(game_id, player_id, Arrive())
    return table
