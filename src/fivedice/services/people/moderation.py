"""What a server's operator can take off its lists."""

from fivedice.game import clean_name
from fivedice.services import Tables
from fivedice.services.errors import NoSuchResult
from fivedice.services.store import Leaderboards
from fivedice.table import NOBODY
from fivedice.table.commands import StrikeName, UnnameRival
from fivedice.table.rivalry.codes import as_sent


async def remove_name(tables: Tables, name: str) -> int:
    """Put a default name wherever this one is. Returns the number of games that had it."""
    name = clean_name(name)
    await tables.store.players.drop_name(name)
    game_ids = await tables.store.games.ids_with_name(name)
    await tables.change_each(game_ids, NOBODY, StrikeName(name))
    as_a_rival = [
        (game.id, rival.mark)
        for game in await tables.store.games.contests_on(None)
        for rival in game.contest.rivals
        if rival.name and rival.name.casefold() in (name.casefold(), as_sent(name).casefold())
    ]
    for game_id, mark in as_a_rival:
        await tables.change_each([game_id], NOBODY, UnnameRival(mark))
    return len({*game_ids, *dict(as_a_rival)})


async def remove_results(
    tables: Tables, boards: Leaderboards, either_id: str, name: str | None = None
) -> list[str]:
    """Strike a public result, or one or all of a game's, from every list. Returns the names."""
    game_id, only = await boards.seat_of(either_id) or (either_id, None)
    table = await tables.get(game_id)
    wanted = None if name is None else clean_name(name).casefold()
    named = (at for at, seat in enumerate(table.seats) if wanted in (None, seat.name.casefold()))
    numbers = list(named) if only is None else [only]
    if struck := await tables.store.results.strike(game_id, numbers, tables.now()):
        return [table.seats[number].name for number in struck]
    raise NoSuchResult
