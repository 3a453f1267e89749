"""Inviting somebody that the player has played with, and stopping somebody's invitations."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fivedice.rules import sheet_title
from fivedice.services import Player, Tables
from fivedice.services.checking import Within
from fivedice.services.errors import AlreadyInvited, NoSuchFriend, NoSuchGame, NotInvited
from fivedice.services.games import starting
from fivedice.services.people import friends, keepsakes, meetings
from fivedice.services.people.friends import Acquaintance
from fivedice.services.requests import Body
from fivedice.table import Table
from fivedice.table.commands import Abandon, Accept, Decline, Invite, Unmute, Withdraw
from fivedice.table.setup import SeatWish
from fivedice.table.timing import clock_label


class InviteBody(Body):
    pair: Annotated[int, Within(least=0, most=1)] | None = None
    """In pairs, the one in which to keep the seat"""


@dataclass(frozen=True)
class Friend:
    id: str
    name: str
    title: str
    """The sheet of the last game together, in the caller's language."""
    clock_label: str
    """That game's."""


@dataclass(frozen=True)
class Blocked:
    id: str
    name: str


@dataclass(frozen=True)
class Friends:
    friends: Sequence[Friend]
    """Those who can be invited, the latest first."""
    blocked: Sequence[Blocked]


async def listed(tables: Tables, me: Player) -> Friends:
    met, company = await friends.met_by(tables, me.id), await meetings.company_of(tables, me)
    blocked = (await keepsakes.of(tables, me.id)).blocked
    if not met.keys() >= set(blocked):
        met = await friends.met_by(tables, me.id, friends.ALL) | met

    seen_as = {company.one(who): each.name or "" for who, each in reversed(met.items())}
    labels = company.labels(seen_as)
    return Friends(
        [
            Friend(
                who,
                labels[company.one(who)],
                sheet_title(each.game.rules.alone),
                clock_label(each.game.clock.seconds),
            )
            for who, each in met.items()
            if each.has_played and who not in blocked
        ],
        [Blocked(who, labels[company.one(who)]) for who in blocked if who in met],
    )


async def invite(
    tables: Tables, me: Player, game_id: str, who: str, pair: int | None = None
) -> Table:
    """To a free seat. Nobody has two such invitations from one player."""
    friend = await _friend(tables, me, who)
    unheard = await friends.has_blocked(tables, friend.player_id, me.id)
    if await _waiting_for(tables, me, friend) - {game_id}:
        raise AlreadyInvited
    table = await tables.change(
        game_id, me.id, Invite(friend.player_id, friend.name, pair, unheard)
    )
    if await _waiting_for(tables, me, friend) - {game_id}:  # Two were sent at once.
        await tables.change(game_id, me.id, Withdraw(who))
        raise AlreadyInvited
    return table


async def invite_to_new_game(tables: Tables, me: Player, who: str) -> Table:
    """For two, with the sheet and clock of their last game. Asking again gives the same game."""
    friend = await _friend(tables, me, who)
    for game_id in await _waiting_for(tables, me, friend):
        return await tables.get(game_id)
    last, seats = friend.game, [SeatWish(), SeatWish(open=True)]
    table = await starting.new_game(
        tables, me, last.rules.alone, seats, clock=last.clock.seconds, hints=last.hints
    )
    try:
        return await invite(tables, me, table.id, who)
    except AlreadyInvited:
        await tables.change(table.id, me.id, Abandon())
        raise


async def accept(tables: Tables, player_id: str, game_id: str) -> Table:
    """Unlike joining, it takes no seat that is no longer kept for the player."""
    table = await tables.change(game_id, player_id, Accept())
    if player_id not in table.people:
        raise NotInvited
    return table


async def block(tables: Tables, me: Player, who: str) -> None:
    """It also declines whatever they have invited the player to."""
    if (other := (await friends.met_by(tables, me.id)).get(who)) is None:
        raise NoSuchFriend
    await friends.change_blocks(tables, me, lambda ids: [*ids, who])
    for game in await friends.unanswered(tables, other.player_id, me.id):
        # To decline one that never came would tell them of the block.
        if any(seat.is_played_by(me.id) for seat in game.seats):
            with suppress(NoSuchGame):
                await tables.change(game.id, me.id, Decline())


async def unblock(tables: Tables, me: Player, who: str) -> None:
    """What they have sent meanwhile, and still wait for, now comes."""
    if who in (await keepsakes.of(tables, me.id)).blocked:
        await friends.change_blocks(tables, me, lambda ids: [each for each in ids if each != who])
        if other := (await friends.met_by(tables, me.id)).get(who):
            games = await friends.unanswered(tables, other.player_id, me.id)
            await tables.change_each([game.id for game in games], me.id, Unmute())


async def _friend(tables: Tables, me: Player, who: str) -> Acquaintance:
    friend = (await friends.met_by(tables, me.id)).get(who)
    if friend is None or not friend.has_played:
        raise NoSuchFriend
    return friend


async def _waiting_for(tables: Tables, me: Player, friend: Acquaintance) -> set[str]:
    games = await friends.unanswered(tables, me.id, friend.player_id)
    return {game.id for game in games if game.status == "waiting"}
