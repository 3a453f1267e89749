"""Who a cookie stands for, and how a player gets to another device. Only a server has these."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from fivedice.services import Player, Tables
from fivedice.services.errors import CannotLinkComputer, WrongCode, WrongKey
from fivedice.services.people import credentials, friends, identity, keepsakes, profile
from fivedice.services.player import LOCAL_ID
from fivedice.services.rivalry import matches, senders
from fivedice.services.store import Devices, Filter
from fivedice.table.commands import GiveWay, Inherit

CODE_LIFE = 10 * 60
_GAMES_BEFORE_A_KEY = 3


class LinkCode(NamedTuple):
    code: str
    expires_at: float


class Linked(NamedTuple):
    player: Player
    cookie: str
    """The device's new cookie. Whoever knew the old one gains nothing by the link."""


@dataclass(frozen=True)
class Belongings:
    """What is at stake if this device becomes another player."""

    has_games: bool
    can_stay: bool
    """Whether a recovery key or another device would still lead to them."""
    can_come: bool


async def belongings(tables: Tables, devices: Devices, me: Player) -> Belongings:
    has_games = bool(await tables.store.games.newest(me.id, Filter(), 1))
    is_owner = me.id == LOCAL_ID
    return Belongings(has_games, is_owner or await devices.has_another_way_in(me), not is_owner)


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


async def is_offered_a_key(tables: Tables, me: Player) -> bool:
    """Once a cookie is all that leads to a few finished games, until the player has answered."""
    if me.id == LOCAL_ID or me.has_recovery_key:
        return False
    finished = await tables.store.games.newest(
        me.id, Filter(statuses=["finished"]), _GAMES_BEFORE_A_KEY
    )
    if len(finished) < _GAMES_BEFORE_A_KEY:
        return False
    return not (await keepsakes.of(tables, me.id)).declined_a_key


async def link(
    tables: Tables, devices: Devices, me: Player, code: str, bring: bool = False
) -> Linked:
    _check_has_a_cookie(me)
    if player_id := await devices.spend_link_code(credentials.typed_hash(code), tables.now()):
        return await _become(tables, devices, me, player_id, bring)
    raise WrongCode


async def recover(
    tables: Tables, devices: Devices, me: Player, key: str, bring: bool = False
) -> Linked:
    _check_has_a_cookie(me)
    if player_id := await devices.holder_of(credentials.typed_hash(key)):
        return await _become(tables, devices, me, player_id, bring)
    raise WrongKey


def _check_has_a_cookie(me: Player) -> None:
    if me.cookie_hash is None:
        raise CannotLinkComputer


async def _become(
    tables: Tables, devices: Devices, me: Player, player_id: str, bring: bool
) -> Linked:
    """Move this device to another player. Games that nobody could reach again always come along."""
    at_stake = await belongings(tables, devices, me)
    merge = me.id != player_id and at_stake.can_come and (bring or not at_stake.can_stay)
    if merge:
        # Before the device moves, so that an interruption leaves every game within reach.
        heir = await tables.store.players.find(player_id)
        await friends.pass_blocks_on(tables, me.id, heir.id)
        await _hand_games_over(tables, me, heir)
        own, ids = await keepsakes.of(tables, me.id), await identity.own_ids(tables, me.id)
        await keepsakes.add(tables, heir, replace(own, own_ids=ids))
        await senders.recognise_me(tables, await tables.store.players.find(player_id))
    cookie = credentials.new_cookie()
    hashed = credentials.cookie_hash(cookie)
    return Linked(await devices.hand_over(me, player_id, hashed, merge, tables.now()), cookie)


async def _hand_games_over(tables: Tables, former: Player, heir: Player) -> None:
    if former.name and heir.name is None:
        heir = await profile.rename(tables, heir, former.name)
    game_ids = await tables.store.games.ids_of(former.id)
    in_common = set(game_ids) & set(await tables.store.games.ids_of(heir.id))
    await tables.change_each(sorted(in_common), former.id, GiveWay(heir.id))
    await tables.change_each(game_ids, heir.id, Inherit(former.id, former.name, heir.name))
    await matches.gather(tables, heir)
