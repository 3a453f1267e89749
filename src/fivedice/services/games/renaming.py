"""Naming a seat, which can give the player their first name, or the seat to somebody else."""

from fivedice.services import Player, Tables
from fivedice.services.people import companions, profile, sitters
from fivedice.table import Table
from fivedice.table.commands import RenameSeat


async def rename_seat(
    tables: Tables, me: Player, game_id: str, number: int, name: str, guest: bool | None = None
) -> Table:
    who = await sitters.newly_in_seat(tables, me, await tables.get(game_id), number, name, guest)
    table = await tables.change(game_id, me.id, RenameSeat(number, name, who))
    await profile.take_first_name(tables, me, table)
    await companions.remember_guests(tables, me, table)
    return table
