"""Turn clocks run only while a host does."""

from fivedice.services import Tables
from fivedice.table import NOBODY
from fivedice.table.commands import GiveTimeBack
from fivedice.table.timing import OUTAGE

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
