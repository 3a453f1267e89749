"""Taking and naming a seat, which can also give the player their first name."""

from fivedice.game import clean_name
from fivedice.services import Player, Tables
from fivedice.services.people import companions, profile
from fivedice.services.writes import Enrol
from fivedice.table import Table
from fivedice.table.commands import Join, RenameSeat


async def join(
    tables: Tables,
    me: Player,
    game_id: str,
    name: str | None = None,
    salt: str | None = None,
    pair: int | None = None,
) -> Table:
    chosen = None if name is None else clean_name(name)
    table = await tables.change(game_id, me.id, Join(chosen, me.name, salt, pair), Enrol(me))
    await profile.take_first_name(tables, me, table)
    return table


async def rename_seat(tables: Tables, me: Player, game_id: str, number: int, name: str) -> Table:
    table = await tables.change(game_id, me.id, RenameSeat(number, name))
    if table.seats[number].is_own(me.id):
        await profile.take_first_name(tables, me, table)
    else:
        await companions.remember_guests(tables, me, table)
    return table
