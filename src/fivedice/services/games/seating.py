"""Taking a seat, which can also give the player their first name."""

from fivedice.game import clean_name
from fivedice.services import Player, Tables
from fivedice.services.people import profile
from fivedice.services.writes import Enrol
from fivedice.table import Table
from fivedice.table.commands import Join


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
