"""Who a caller is, what they are called, and how they get to another device."""

from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from fivedice.game import clean_name
from fivedice.store import names, players, standings
from fivedice.store.database import Work
from fivedice.store.players import Player
from fivedice.tables import credentials
from fivedice.tables.core import Tables
from fivedice.tables.errors import CannotLinkComputer, WrongCode, WrongKey

LOCAL_ID = "local"
CODE_LIFE = 10 * 60


class LinkCode(NamedTuple):
    code: str
    expires_at: float


class Linked(NamedTuple):
    player: Player
    cookie: str
    """The device's new cookie. Whoever knew the old one gains nothing by the link."""


async def local_player(tables: Tables) -> Player:
    """The owner of this computer, who is the same in its browsers and its terminal."""
    return await tables.database.read(partial(players.find, player_id=LOCAL_ID))


async def identify(tables: Tables, cookie: str) -> Player:
    hashed = credentials.cookie_hash(cookie)

    def find(connection: Connection) -> Player:
        player_id = players.owner_of(connection, hashed) or credentials.first_player_of(cookie)
        return players.find(connection, player_id, hashed)

    return await tables.database.read(find)


async def rename(tables: Tables, me: Player, name: str) -> Player:
    """The new name also replaces the old one, or a default, in the player's games and lists."""
    name = clean_name(name)

    def store(connection: Connection) -> set[str]:
        renamed = names.rename_own_seats(connection, me.id, me.name, name)
        players.enrol(connection, me)
        players.change(connection, me.id, name=name)
        return renamed

    await tables.reload(await tables.database.write(store))
    return me._replace(name=name)


async def set_listed(tables: Tables, me: Player, listed: bool) -> Player:
    """Opt out of the leaderboards, or back in."""

    def store(connection: Connection) -> None:
        players.enrol(connection, me)
        players.change(connection, me.id, listed=listed)
        standings.refresh_all(connection, me.id, tables.now())

    await tables.database.write(store)
    return me._replace(listed=listed)


async def new_link_code(tables: Tables, me: Player) -> LinkCode:
    code, until = credentials.new_link_code(), tables.now() + CODE_LIFE

    def store(connection: Connection) -> None:
        players.enrol(connection, me)
        players.set_link_code(connection, me.id, credentials.typed_hash(code), until)

    await tables.database.write(store)
    return LinkCode(code, until)


async def new_recovery_key(tables: Tables, me: Player) -> str:
    key = credentials.new_recovery_key()

    def store(connection: Connection) -> None:
        players.enrol(connection, me)
        players.change(connection, me.id, recovery_hash=credentials.typed_hash(key))

    await tables.database.write(store)
    return key


async def link(tables: Tables, me: Player, code: str) -> Linked:
    spend = partial(
        players.spend_link_code, code_hash=credentials.typed_hash(code), now=tables.now()
    )
    if linked := await _become(tables, me, spend):
        return linked
    raise WrongCode


async def recover(tables: Tables, me: Player, key: str) -> Linked:
    find = partial(players.holder_of, recovery_hash=credentials.typed_hash(key))
    if linked := await _become(tables, me, find):
        return linked
    raise WrongKey


async def _become(tables: Tables, me: Player, whom: Work[str | None]) -> Linked | None:
    """Move this device to another player. Games that nobody could reach again come along."""
    old_hash = me.cookie_hash
    if old_hash is None:
        raise CannotLinkComputer
    cookie = credentials.new_cookie()
    new_hash = credentials.cookie_hash(cookie)

    def store(connection: Connection) -> tuple[Player, list[str]] | None:
        if (player_id := whom(connection)) is None:
            return None
        players.remove_device(connection, old_hash)
        players.add_device(connection, player_id, new_hash)
        moved = []
        if me.id not in (player_id, LOCAL_ID) and not players.is_reachable(connection, me.id):
            moved = players.merge(connection, me.id, player_id, tables.now())
        return players.find(connection, player_id, new_hash), moved

    if (outcome := await tables.database.write(store)) is None:
        return None
    player, moved = outcome
    await tables.reload(moved)
    return Linked(player, cookie)
