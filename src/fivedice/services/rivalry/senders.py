"""Who a link is from. Its ids only tell people apart: they open nothing, and merge nobody."""

from dataclasses import replace

from fivedice.services import Player, Tables
from fivedice.services.people import companions, identity
from fivedice.services.people.company import Company
from fivedice.services.people.meetings import with_those_playing
from fivedice.services.rivalry import matches
from fivedice.table import Table
from fivedice.table.people import ME, folded, id_from_afar, who_sent
from fivedice.table.rivalry import codes, contests
from fivedice.table.rivalry.codes import Challenge
from fivedice.table.table import Rival


async def signed(tables: Tables, me: Player, challenge: Challenge, guest: str | None) -> Challenge:
    """With the player's ids and name, unless a `guest` played the game on their device."""
    ids = await identity.ids_to_send(tables, me)
    sender = replace(challenge.rival, name=challenge.rival.name or me.name)
    ids = [id_from_afar(each, guest) for each in ids] if guest else ids
    return replace(challenge, rival=sender, ids=tuple(ids))


async def sender_of(tables: Tables, me: Player, challenge: Challenge, own: Table | None) -> Rival:
    """As the player knows them, or with `who` as `ME`. `own` is the player's game on those dice."""
    rival, ids = challenge.rival, challenge.ids
    own_ids = await identity.own_ids(tables, me.id)
    if own and contests.is_from(own, rival):
        return replace(rival, who=ME)
    # Two relatives may have restored one backup, and then only their names tell them apart.
    if not set(ids).isdisjoint(own_ids) and (not rival.name or _is_called(me.name, rival.name)):
        return replace(rival, who=ME)

    company, known = await _known_to(tables, me)
    here = own.contest.rivals if own else ()
    relatives = [_relative(each, rival) for each in ids]
    others = [each for each in ids if each not in own_ids or company.one(each) != ME]
    known |= {each.who or "": "" for each in here}
    who = next((each for each in (*relatives, *others) if company.one(each) in known), None)
    unknown = ids if set(ids).isdisjoint(own_ids) else relatives
    rival = replace(rival, who=who or next(iter(unknown), None))
    person = company[who_sent(rival)]
    if person.id == ME:
        return replace(rival, who=ME)
    rival = replace(rival, name=person.name or rival.name)
    if ids and any(_is_a_relative(rival, each) for each in here):
        return replace(challenge.rival, who=relatives[0])
    return rival


async def might_be_me(tables: Tables, me: Player, challenge: Challenge, sender: Rival) -> bool:
    """A first link with the player's id and another name is a relative's, or an old one."""
    own_ids = await identity.own_ids(tables, me.id)
    if sender.who == ME or set(challenge.ids).isdisjoint(own_ids):
        return False
    company, known = await _known_to(tables, me)
    return company.one(who_sent(sender)) not in known


async def recognise_me(tables: Tables, me: Player) -> None:
    """A link may have been opened before a backup showed it to be the player's own."""
    _company, known = await _known_to(tables, me)
    for who in await identity.own_ids(tables, me.id):
        if who in known and (not known[who] or _is_called(me.name, known[who])):
            await companions.merge_into_me(tables, me, who)
            await matches.reclaim(tables, me, who)


async def _known_to(tables: Tables, me: Player) -> tuple[Company, dict[str, str]]:
    """Everybody that the player has met, with their name."""
    met = await with_those_playing(tables, me)
    return met.company, {each.id: each.name or "" for each in met.company.companions} | met.seen_as


def _relative(who: str, rival: Rival) -> str:
    return id_from_afar(who, folded(rival.name or ""))


def _is_called(name: str | None, in_a_link: str) -> bool:
    return folded(codes.as_sent(name or "")) == folded(in_a_link)


def _is_a_relative(one: Rival, other: Rival) -> bool:
    """One id with two names and two games on the same dice is two people."""
    is_other_name = bool(one.name and other.name and folded(one.name) != folded(other.name))
    return one.who == other.who and is_other_name and one.totals[:-1] != other.totals[:-1]
