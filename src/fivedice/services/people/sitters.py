"""Which person a name on a seat stands for."""

from collections.abc import Sequence
from dataclasses import replace

from fivedice.game import clean_name
from fivedice.services import Player, Tables
from fivedice.services.people.meetings import company_of
from fivedice.table import Table, names
from fivedice.table.errors import SeatedTwice
from fivedice.table.people import ME, who_sits
from fivedice.table.setup import SeatWish


async def seated(tables: Tables, me: Player, wishes: Sequence[SeatWish]) -> list[SeatWish]:
    """With the id of each who is named. Somebody on the player's list is never the player."""
    if all(each.name in (None, me.name) and not each.guest for each in wishes):
        return list(wishes)
    company, known = await company_of(tables, me), list[SeatWish]()
    for wish in wishes:
        if wish.name is not None and not (wish.bot or wish.open):
            name = clean_name(wish.name)
            is_listed = company.knows(name)
            if not company.is_my_name(name):
                wish = replace(wish, guest=wish.guest or is_listed, who=company.named(name))
            elif wish.guest and is_listed:
                plays_too = any(not (each.guest or each.bot or each.open) for each in wishes)
                name = names.distinct(name, [name] * plays_too)
                wish = replace(wish, name=name, who=company.named(me.name or ""))
            if wish.who and wish.who in (each.who for each in known):
                raise SeatedTwice(name=name)
        known.append(wish)
    return known


async def newly_in_seat(
    tables: Tables, me: Player, table: Table, number: int, name: str, guest: bool | None
) -> str:
    """Who has a seat once it has that name. Unless `guest` says, the name does."""
    company, name = await company_of(tables, me), clean_name(name)
    seated = [company.one(who_sits(seat, at, me.id)) for at, seat in enumerate(table.seats)]
    before = seated.pop(number) if 0 <= number < len(seated) else ME
    if guest is None and company.is_my_name(name):
        guest = before != ME and company.knows(name)
    elif guest is None:
        guest = before != ME or company.knows(name)
    if not guest and ME not in seated:
        return ME
    if (who := company.named(name)) in seated:
        raise SeatedTwice(name=name)
    return who
