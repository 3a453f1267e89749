"""What a server's operator can take off its lists."""

from functools import partial

from fivedice.game import clean_name
from fivedice.store import names, results
from fivedice.tables.core import Tables
from fivedice.tables.errors import NoSuchResult
from fivedice.tables.naming import nameless


async def remove_name(tables: Tables, name: str) -> int:
    """Put a default name wherever this one is. Returns the number of games that had it."""
    remove = partial(names.remove, name=clean_name(name), replacement=nameless)
    changed = await tables.database.write(remove)
    await tables.reload(changed)
    return len(changed)


async def remove_results(tables: Tables, game_id: str, name: str | None = None) -> list[str]:
    """Strike one player's result in a game, or all of them, from every list. Returns the names."""
    table = await tables.get(game_id)
    wanted = None if name is None else clean_name(name).casefold()
    numbers = [at for at, seat in enumerate(table.seats) if wanted in (None, seat.name.casefold())]
    strike = partial(results.remove, game_id=game_id, numbers=numbers, now=tables.now())
    if struck := await tables.database.write(strike):
        return [table.seats[number].name for number in struck]
    raise NoSuchResult
