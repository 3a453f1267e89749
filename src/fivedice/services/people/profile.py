"""What a player is called, and whether they are on the leaderboards."""

from dataclasses import dataclass

from fivedice.game import clean_name
from fivedice.services import Player, Tables
from fivedice.services.player import LOCAL_ID
from fivedice.services.requests import MeBody
from fivedice.table import Table
from fivedice.table.commands import TakeName


@dataclass(frozen=True)
class Me:
    name: str | None
    listed: bool
    has_recovery_key: bool
    local: bool


def view_of(me: Player, *, local: bool) -> Me:
    return Me(me.name, me.listed, me.has_recovery_key, local)


async def local_player(tables: Tables) -> Player:
    return await tables.store.players.find(LOCAL_ID)


async def change(tables: Tables, me: Player, body: MeBody) -> Player:
    if body.name is not None:
        me = await rename(tables, me, body.name)
    return me if body.listed is None else await set_listed(tables, me, body.listed)


async def rename(tables: Tables, me: Player, name: str) -> Player:
    """The new name also replaces the old one, or a default, in the player's games and lists."""
    name = clean_name(name)
    await tables.change_each(await tables.store.games.ids_of(me.id), me.id, TakeName(me.name, name))
    # Last, so that a player who is interrupted still has the old name to replace.
    await tables.store.players.set_name(me, name)
    return me._replace(name=name)


async def take_first_name(tables: Tables, me: Player, table: Table) -> None:
    """A player with no name gets the one that they have just given their own seat."""
    given = [
        seat.name for seat in table.seats if seat.is_own(me.id) and seat.named and not seat.who
    ]
    if me.name is None and given:
        await rename(tables, me, given[0])


async def set_listed(tables: Tables, me: Player, listed: bool) -> Player:
    await tables.store.players.set_listed(me, listed, tables.now())
    return me._replace(listed=listed)
