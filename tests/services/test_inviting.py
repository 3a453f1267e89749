"""Invitations without a link, blocks, and the one rematch of a series."""

import asyncio
from dataclasses import asdict

import pytest

from fivedice.services import Player
from fivedice.services.backups import lines, making, restoring
from fivedice.services.errors import AlreadyInvited, NoSuchFriend
from fivedice.services.games import history, inviting, passing, rematches, seating, starting
from fivedice.services.games.viewing import view_of
from fivedice.services.people import keepsakes, privacy
from fivedice.table import errors
from fivedice.table.commands import Abandon, Decline, Leave, PassOver, Start, Withdraw
from fivedice.table.people import id_from_afar
from fivedice.table.setup import SeatWish
from tests.databases import everything_in
from tests.seats import BLUE, GREEN, OPEN, RED, SHORT, play_out, red_and_blue
from tests.services.test_belonging import link, phone
from tests.stores import on_shared_stores

pytestmark = [pytest.mark.anyio, on_shared_stores]

OF_RED, OF_BLUE, OF_GREEN = (id_from_afar(each.id) for each in (RED, BLUE, GREEN))


async def room(tables, free=1, **options):
    return await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), *[OPEN] * free], **options)


async def all_three(tables):
    table = await room(tables, 2)
    for player in (BLUE, GREEN):
        table = await seating.join(tables, player, table.id, player.id.title())
    return await play_out(tables, table)


async def friends_of(tables, player):
    return [each.name for each in (await inviting.listed(tables, player)).friends]


async def invitations_of(tables, player):
    return [game for game in await history.in_progress(tables, player.id) if game.invited]


async def missed_by(tables, player):
    return [game.id for game in await passing.missed(tables, player.id)]


async def test_an_invitation_names_its_clock_and_the_game_waits_for_the_answer(tables):
    await red_and_blue(tables, clock=86_400)

    table = await inviting.invite_to_new_game(tables, RED, OF_BLUE)

    (game,) = await invitations_of(tables, BLUE)
    assert (game.id, game.status, game.clock_label) == (table.id, "waiting", "1 day a turn")
    assert (game.inviter.id, table.due_at) == (OF_RED, None)
    with pytest.raises(errors.TableFull):
        await seating.join(tables, GREEN, table.id)
    table = await seating.join(tables, BLUE, table.id)
    assert (table.status, table.seats[1].name) == ("playing", "Blue")
    assert table.seats[0].awaited


async def test_only_somebody_who_really_played_with_me_here_can_be_invited(tables):
    await play_out(tables, await red_and_blue(tables))
    await restoring.restore(tables, GREEN, await making.backup(tables, RED, {}))
    waiting = await inviting.invite(tables, RED, (await room(tables, 2)).id, OF_BLUE)
    assert await friends_of(tables, GREEN) == []
    await seating.join(tables, GREEN, (await room(tables, 2)).id)
    await tables.change(waiting.id, RED.id, Abandon())

    for who in (OF_BLUE, OF_RED, OF_GREEN, BLUE.id):
        with pytest.raises(NoSuchFriend):
            await inviting.invite_to_new_game(tables, GREEN, who)


async def test_a_closed_waiting_room_lets_no_stranger_invite_the_organisers_friend(tables):
    await red_and_blue(tables)
    table = await inviting.invite(tables, RED, (await room(tables, 2)).id, OF_BLUE)
    await seating.join(tables, GREEN, table.id)
    await tables.change(table.id, RED.id, Abandon())

    assert (await starting.rematch(tables, GREEN, table.id)).people == {RED.id, GREEN.id}
    with pytest.raises(errors.NotSeated):
        await starting.rematch(tables, BLUE, table.id)


async def test_only_the_organiser_invites_and_withdraws(tables):
    await all_three(tables)
    table = await seating.join(tables, BLUE, (await room(tables, 2)).id)

    with pytest.raises(errors.NotOrganiser):
        await inviting.invite(tables, BLUE, table.id, OF_GREEN)
    with pytest.raises(errors.NotOrganiser):
        await tables.change(table.id, BLUE.id, Withdraw(OF_GREEN))


@pytest.mark.parametrize("how", [(BLUE.id, Decline()), (RED.id, Withdraw(OF_BLUE))])
async def test_a_seat_that_is_declined_or_withdrawn_can_go_to_somebody_else(tables, how):
    await all_three(tables)
    table = await inviting.invite_to_new_game(tables, RED, OF_BLUE)

    table = await tables.change(table.id, *how)

    remarks = view_of(tables, table, RED.id).players[1].remarks
    assert remarks == (["declined"] if how[0] == BLUE.id else [])
    assert table.id not in [game.id for game in (await history.games(tables, BLUE.id)).games]
    await inviting.invite(tables, RED, table.id, OF_GREEN)
    table = await seating.join(tables, GREEN, table.id)
    assert (table.status, table.people) == ("playing", {RED.id, GREEN.id})


async def test_an_answer_that_has_been_given_stands_against_a_late_decline_or_withdrawal(tables):
    await red_and_blue(tables)
    table = await inviting.invite(tables, RED, (await room(tables, 2)).id, OF_BLUE)
    version = (await seating.join(tables, BLUE, table.id)).version

    for how in [(BLUE.id, Decline()), (RED.id, Withdraw(OF_BLUE))]:
        assert (await tables.change(table.id, *how)).version == version


async def test_one_who_declined_can_still_come_by_the_link_and_has_one_seat(tables):
    await red_and_blue(tables)
    table = await seating.join(tables, GREEN, (await room(tables, 2)).id)
    await inviting.invite(tables, RED, table.id, OF_BLUE)
    await tables.change(table.id, GREEN.id, Leave())
    await tables.change(table.id, BLUE.id, Decline())

    table = await seating.join(tables, BLUE, table.id, "Blue")

    assert [seat.player_id for seat in table.seats] == [RED.id, BLUE.id, None]


async def test_a_deleted_name_is_not_left_on_a_declined_seat(tables):
    await seating.join(tables, BLUE, (await room(tables)).id, "Cerulean")
    table = await inviting.invite_to_new_game(tables, RED, OF_BLUE)
    await tables.change(table.id, BLUE.id, Decline())

    await privacy.delete(tables, BLUE)

    assert "Cerulean" not in await everything_in(tables.store.database)
    assert await friends_of(tables, RED) == []


async def test_nobody_gets_a_pile_of_invitations_from_one_player(tables, elsewhere):
    await red_and_blue(tables)
    rooms = [await room(tables) for _each in range(6)]
    asks = (
        inviting.invite((tables, elsewhere)[at % 2], RED, each.id, OF_BLUE)
        for at, each in enumerate(rooms)
    )
    await asyncio.gather(*asks, return_exceptions=True)

    first, again = [await inviting.invite_to_new_game(tables, RED, OF_BLUE) for _tap in range(2)]

    assert [game.id for game in await invitations_of(tables, BLUE)] == [first.id] == [again.id]
    with pytest.raises(AlreadyInvited):
        await inviting.invite(tables, RED, (await room(tables)).id, OF_BLUE)


async def test_nor_a_pile_of_rematches(tables):
    games = [await play_out(tables, await red_and_blue(tables)) for _each in range(4)]
    for game in games[:3]:
        await starting.rematch(tables, RED, game.id)

    with pytest.raises(AlreadyInvited):
        await starting.rematch(tables, RED, games[3].id)


async def test_a_block_declines_and_later_invitations_look_unanswered_until_it_is_lifted(tables):
    async def as_red_sees_it():
        table = await inviting.invite_to_new_game(tables, RED, OF_BLUE)
        players = [asdict(each) for each in view_of(tables, table, RED.id).players]
        return table, players

    ended = await play_out(tables, await red_and_blue(tables))
    first, unblocked = await as_red_sees_it()

    await inviting.block(tables, BLUE, OF_RED)

    assert (await tables.get(first.id)).seats[1].open
    second, blocked = await as_red_sees_it()
    rematch = await starting.rematch(tables, RED, ended.id)
    assert (blocked, second.people, rematch.people) == (unblocked, {RED.id}, {RED.id})
    assert await invitations_of(tables, BLUE) == []
    assert await friends_of(tables, RED) == ["Blue"]
    listed = await inviting.listed(tables, BLUE)
    assert (listed.friends, [each.name for each in listed.blocked]) == ([], ["Red"])

    await inviting.unblock(tables, BLUE, OF_RED)
    assert {game.id for game in await invitations_of(tables, BLUE)} == {second.id, rematch.id}
    assert (await starting.rematch(tables, BLUE, ended.id)).people == {RED.id, BLUE.id}


async def test_the_others_go_on_without_one_who_has_blocked_and_who_hears_nothing(tables):
    ended = await all_three(tables)
    await inviting.block(tables, BLUE, OF_RED)
    await starting.rematch(tables, RED, ended.id, rotate=True)
    table = await starting.rematch(tables, GREEN, ended.id)

    table = await passing.go_on(tables, GREEN.id, table.id, PassOver(table.version))

    assert (table.game.players, await missed_by(tables, BLUE)) == (("Green", "Red"), [])


@pytest.mark.parametrize("who_links", ["the blocker", "the blocked"])
async def test_a_block_outlasts_a_linked_device(tables, who_links):
    device, _cookie = await phone(tables)
    await seating.join(tables, device, (await room(tables)).id)
    await keepsakes.choose_language(tables, BLUE, "en")
    if who_links == "the blocker":
        await inviting.block(tables, device, OF_RED)
        inviter, blocker = RED, BLUE
    else:
        await inviting.block(tables, RED, id_from_afar(device.id))
        inviter, blocker = BLUE, RED

    await link(tables, device, BLUE)

    await inviting.invite_to_new_game(tables, inviter, id_from_afar(blocker.id))
    assert await invitations_of(tables, blocker) == []
    assert [each.id for each in (await inviting.listed(tables, blocker)).blocked] == [
        id_from_afar(inviter.id)
    ]


async def test_a_strangers_invitation_does_not_pass_for_that_of_my_relative(tables):
    await play_out(tables, await red_and_blue(tables))
    await starting.new_game(tables, BLUE, SHORT, [SeatWish(), SeatWish("Red")])

    await inviting.invite_to_new_game(tables, RED._replace(name="Red"), OF_BLUE)

    first, _own = await history.on_the_table(tables, BLUE.id)
    assert first.game.inviter.name == "Red (online)"


async def test_a_backup_has_no_blocks(tables):
    await red_and_blue(tables)
    await inviting.block(tables, BLUE, OF_RED)

    assert lines.read(await making.backup(tables, BLUE, {}))[0].keepsakes.blocked == []


async def test_whoever_a_game_starts_without_is_told_once(tables):
    await all_three(tables)
    table = await seating.join(tables, GREEN, (await room(tables, 2)).id)
    await inviting.invite(tables, RED, table.id, OF_BLUE)

    table = await passing.go_on(tables, RED.id, table.id, Start())

    assert table.people == {RED.id, GREEN.id}
    assert table.id in [game.id for game in await history.ended_unseen(tables, BLUE.id)]
    heard = [(await passing.hear_of(tables, BLUE.id, table.id)).text for _look in range(2)]
    assert heard == ["The others have gone on without you.", None]


async def test_whoever_has_their_clock_started_for_them_is_told(tables):
    table = await seating.join(tables, BLUE, (await room(tables, clock=60)).id)

    await passing.go_on(tables, BLUE.id, table.id, PassOver(table.version))

    assert "your clock has started" in (await passing.hear_of(tables, RED.id, table.id)).text


async def series_of(tables, length):
    games = [await play_out(tables, await red_and_blue(tables))]
    while len(games) < length:
        tables.now.wait(1)
        table = await starting.rematch(tables, RED, games[-1].id, rotate=True)
        games.append(await play_out(tables, table))
    return games


async def test_two_who_ask_at_once_from_different_old_games_get_one_rematch(tables, elsewhere):
    first, second, last = await series_of(tables, 3)

    one, other = await asyncio.gather(
        starting.rematch(tables, RED, first.id, rotate=True),
        starting.rematch(elsewhere, BLUE, second.id, rotate=True),
    )

    assert one.id == other.id == (await starting.rematch(tables, RED, last.id)).id
    assert one.game.players == last.game.players[::-1]
    assert [game.id for game in await history.in_progress(tables, RED.id)] == [one.id]


async def test_a_series_stays_one_when_a_game_in_its_middle_is_removed(tables):
    first, second, last = await series_of(tables, 3)
    for player in (RED, BLUE):
        await history.remove(tables, player.id, second.id)
    tables.now.wait(1)

    table = await starting.rematch(tables, RED, last.id)

    assert (await starting.rematch(tables, BLUE, first.id)).id == table.id


async def test_a_watcher_finds_the_rematch_from_any_game_of_the_series(tables):
    first, last = await series_of(tables, 2)
    first = await tables.get(first.id)
    assert await rematches.under_way(tables, first, GREEN.id) is None

    table = await starting.rematch(tables, RED, last.id)

    assert (await rematches.under_way(tables, first, GREEN.id)).id == table.id


async def test_a_game_played_on_from_somebodys_backup_is_no_rematch_of_ours(tables):
    seats = [SeatWish("Red"), OPEN, SeatWish("Gold", guest=True)]
    table = await starting.new_game(tables, RED, SHORT, seats)
    ended = await play_out(tables, await seating.join(tables, BLUE, table.id, "Blue"))
    other = Player("other")
    await restoring.restore(tables, other, await making.backup(tables, RED, {}))
    (copy,) = await tables.store.games.ids_of(other.id)

    theirs = await starting.rematch(tables, other, copy)
    ours = await starting.rematch(tables, RED, ended.id)

    assert (theirs.people, ours.people) == ({other.id}, {RED.id, BLUE.id})
    assert ours.seats[2].who == ended.seats[2].who is not None
