"""Who a cookie stands for, and how a player gets to another device. Only a server has these."""

from typing import NamedTuple

from fivedice.services import Player, Tables
from fivedice.services.errors import CannotLinkComputer, WrongCode, WrongKey
from fivedice.services.people import credentials
from fivedice.services.player import LOCAL_ID
from fivedice.services.store import Devices
from fivedice.table.commands import Inherit

CODE_LIFE = 10 * 60


class LinkCode(NamedTuple):
    code: str
    expires_at: float


class Linked(NamedTuple):
    player: Player
    cookie: str
    """The device's new cookie. Whoever knew the old one gains nothing by the link."""


async def identify(devices: Devices, cookie: str) -> Player:
    first_player = credentials.first_player_of(cookie)
    return await devices.identify(credentials.cookie_hash(cookie), otherwise=first_player)


async def new_link_code(tables: Tables, devices: Devices, me: Player) -> LinkCode:
    code, until = credentials.new_link_code(), tables.now() + CODE_LIFE
    await devices.set_link_code(me, credentials.typed_hash(code), until)
    return LinkCode(code, until)


async def new_recovery_key(devices: Devices, me: Player) -> str:
    key = credentials.new_recovery_key()
    await devices.set_recovery_key(me, credentials.typed_hash(key))
    return key


async def link(tables: Tables, devices: Devices, me: Player, code: str) -> Linked:
    _check_has_a_cookie(me)
    if player_id := await devices.spend_link_code(credentials.typed_hash(code), tables.now()):
        return await _become(tables, devices, me, player_id)
    raise WrongCode


async def recover(tables: Tables, devices: Devices, me: Player, key: str) -> Linked:
    _check_has_a_cookie(me)
    if player_id := await devices.holder_of(credentials.typed_hash(key)):
        return await _become(tables, devices, me, player_id)
    raise WrongKey


def _check_has_a_cookie(me: Player) -> None:
    if me.cookie_hash is None:
        raise CannotLinkComputer


async def _become(tables: Tables, devices: Devices, me: Player, player_id: str) -> Linked:
    """Move this device to another player. Games that nobody could reach again come along."""
    merge = me.id not in (player_id, LOCAL_ID) and not await devices.has_another_way_in(me)
    if merge:
        # Before the device moves, so that an interruption leaves every game within reach.
        await tables.change_each(await tables.store.games.ids_of(me.id), player_id, Inherit(me.id))
    cookie = credentials.new_cookie()
    hashed = credentials.cookie_hash(cookie)
    return Linked(await devices.hand_over(me, player_id, hashed, merge, tables.now()), cookie)
