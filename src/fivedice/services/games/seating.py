"""Taking and naming a seat, which can also give the player their first name."""

from fivedice.game import clean_name
from fivedice.services import Player, Tables
from fivedice.services.people import profile
from fivedice.services.writes import Enrol
from fivedice.table import Table
from fivedice.table.commands import Join, RenameSeat


async def join(
    tables: Tables, me: Player, game_id: str, name: str | None = None, salt: str | None = None
) -> Table:
    chosen = None if name is None else clean_name(name)
    return await tables.change(game_id, me.id, Join(chosen, me.name, salt), Enrol(me, chosen))


async def rename_seat(tables: Tables, me: Player, game_id: str, number: int, name: str) -> Table:
    name = clean_name(name)
    table = await tables.change(game_id, me.id, RenameSeat(number, name))
    if me.name is None and not table.seats[number].guest:
        await profile.rename(tables, me, name)
    return table
