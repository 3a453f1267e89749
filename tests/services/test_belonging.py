"""Whose names and games are whose, as people rename, link, remove and delete."""

import pytest

from fivedice.locale import speaking
from fivedice.rules import preset
from fivedice.services.errors import NoSuchGame
from fivedice.services.games import history, seating, starting
from fivedice.services.games.viewing import view_of
from fivedice.services.insights import statistics
from fivedice.services.people import credentials, devices, privacy, profile
from fivedice.services.rankings.high_scores import top_five
from fivedice.services.rankings.leaderboards import leaderboard
from fivedice.table import errors, records
from fivedice.table.commands import Join, Leave, SeeEnding
from fivedice.table.setup import SeatWish
from tests.databases import everything_in
from tests.seats import BLUE, GREEN, OPEN, RED, SHORT, play_out, red_and_blue, solo, turn
from tests.stores import on_shared_stores

pytestmark = pytest.mark.anyio

RANKED = preset("generala")
RECORD = """rules: yatzee
players: Red, Deep, Easy bot
title: Friday #3
date: 14 March
bots: Deep, Easy bot
assisted: Red

write chance 20
"""


async def leaders(tables):
    board = await leaderboard(tables, tables.store.leaderboards, RED.id, RANKED, "all")
    return [row.name for row in board.scores]


async def listed(tables, player):
    return [game.id for game in (await history.games(tables, player.id)).games]


async def phone(tables):
    cookie = credentials.new_cookie()
    return await devices.identify(tables.store.devices, cookie), cookie


async def link(tables, device, to, **options):
    code = (await devices.new_link_code(tables, tables.store.devices, to)).code
    device = await tables.store.devices.identify(device.cookie_hash, device.id)
    return await devices.link(tables, tables.store.devices, device, code, **options)


@pytest.mark.parametrize("where", ["join", "set-up"])
async def test_a_first_name_reaches_earlier_games_wherever_it_is_given(tables, where):
    await play_out(tables, await starting.new_game(tables, RED, SHORT))

    if where == "join":
        table = await starting.new_game(tables, BLUE, SHORT, [SeatWish(), OPEN])
        await seating.join(tables, RED, table.id, "Mia")
    else:
        await starting.new_game(tables, RED, SHORT, [SeatWish("Mia")])

    assert [score.name for score in await top_five(tables, RED.id, SHORT)] == ["Mia"]


@on_shared_stores
async def test_a_leaderboard_has_the_current_name_and_the_game_keeps_the_other(tables):
    me = await profile.rename(tables, RED, "Ana")
    table = await play_out(tables, await starting.new_game(tables, me, RANKED, [SeatWish("Dodo")]))

    await profile.rename(tables, me, "Mia")

    assert await leaders(tables) == ["Mia"]
    assert "players: Dodo" in records.record_of(await tables.get(table.id))


async def test_the_seat_with_my_name_is_mine_even_if_it_was_sent_as_a_guests(tables):
    seats = [SeatWish("Boris"), SeatWish("Ana", guest=True)]

    table = await starting.new_game(tables, RED._replace(name="Ana"), SHORT, seats)

    assert [seat.is_own(RED.id) for seat in table.seats] == [False, True]


async def test_default_names_are_shown_in_the_readers_language_and_stored_as_they_were(tables):
    seats = [SeatWish(), *[SeatWish(bot="easy")] * 2, SeatWish("Player 9")]
    table = await starting.new_game(tables, RED, SHORT, seats)

    with speaking("hr"):
        players = view_of(tables, table, RED.id).players
        (game,) = await history.in_progress(tables, RED.id)

    shown = ["Igrač 1", "Bot Zec", "Bot Zec 2", "Player 9"]
    assert [each.label for each in players] == [each.label for each in game.players] == shown
    assert [each.name for each in players] == list(table.game.players)


@on_shared_stores
async def test_a_deleted_name_is_in_no_game_that_a_friend_made_from_ours(tables):
    me = await profile.rename(tables, RED, "Vermilion")
    table = await starting.new_game(tables, me, SHORT, [SeatWish(), SeatWish("Cinnabar"), OPEN])
    table = await play_out(tables, await seating.join(tables, BLUE, table.id, "Blue"))
    for position in (0, 2, 4):
        await starting.practice(tables, BLUE._replace(name="Blue"), table.id, position)
    await starting.rematch(tables, BLUE, table.id)
    await history.remove(tables, me.id, table.id)

    await privacy.delete(tables, me)

    stored = await everything_in(tables.store.database)
    assert [name for name in ("Vermilion", "Cinnabar", "Blue") if name in stored] == ["Blue"]


@on_shared_stores
@pytest.mark.parametrize("bring", [True, False])
async def test_a_linked_devices_old_cookie_is_nobodys_and_its_games_come_on_request(tables, bring):
    device, cookie = await phone(tables)
    await devices.new_recovery_key(tables.store.devices, device)
    game = await play_out(tables, await starting.new_game(tables, device, RANKED))
    red = await profile.rename(tables, RED, "Red")

    await link(tables, device, red, bring=bring)

    assert await listed(tables, await devices.identify(tables.store.devices, cookie)) == []
    assert await listed(tables, red) == [game.id] * bring
    assert (await tables.get(game.id)).game.players == ("Red" if bring else "Player",)
    await privacy.delete(tables, red)
    assert await leaders(tables) == ([] if bring else ["Player"])


@on_shared_stores
@pytest.mark.parametrize("is_listed", [True, False])
async def test_linking_keeps_the_choice_about_leaderboards_and_shows_nothing_new(tables, is_listed):
    device, _cookie = await phone(tables)
    await profile.set_listed(tables, device, not is_listed)
    await play_out(tables, await starting.new_game(tables, device, RANKED))

    linked = await link(tables, device, await profile.set_listed(tables, RED, is_listed))

    assert (linked.player.listed, await leaders(tables)) == (is_listed, [])


@on_shared_stores
@pytest.mark.parametrize("status", ["waiting", "playing", "finished"])
async def test_linking_never_gives_one_person_two_seats(tables, status):
    device, _cookie = await phone(tables)
    seats = [SeatWish("Red"), OPEN, *[OPEN] * (status == "waiting")]
    table = await starting.new_game(tables, RED, RANKED, seats)
    table = await seating.join(tables, device, table.id, "Phone")
    if status == "finished":
        await play_out(tables, table)

    await link(tables, device, RED)

    view = view_of(tables, await tables.get(table.id), RED.id)
    assert [each.name for each in view.players if each.mine or each.own] == ["Red"]
    assert (view.status, view.unranked, await listed(tables, RED)) == (status, None, [table.id])
    assert sum((await statistics.games_by_fingerprint(tables, RED.id)).values()) == view.finished


@on_shared_stores
async def test_a_removed_game_leaves_my_lists_and_goes_for_good_with_its_last_player(tables):
    kept = await play_out(tables, await solo(tables, rules=RANKED))
    table = await red_and_blue(tables, RANKED)
    with pytest.raises(errors.NotFinished):
        await history.remove(tables, RED.id, table.id)
    await play_out(tables, table)
    with pytest.raises(errors.NotSeated):
        await history.remove(tables, GREEN.id, table.id)

    await history.remove(tables, RED.id, table.id)

    assert (await listed(tables, RED), await listed(tables, BLUE)) == ([kept.id], [table.id])
    assert [score.game for score in await top_five(tables, RED.id, RANKED)] == [kept.id]
    assert (await statistics.games_by_fingerprint(tables, RED.id)).total() == 1
    assert (await tables.get(table.id)).game.players == ("Red", "Blue")
    await history.remove(tables, BLUE.id, table.id)
    assert await leaders(tables) == ["Red"]
    assert table.id not in await everything_in(tables.store.database)


async def test_a_game_of_my_own_is_removed_with_its_result(tables, elsewhere):
    table = await play_out(tables, await solo(tables))

    await history.remove(tables, RED.id, table.id)

    assert await top_five(tables, RED.id, SHORT) == []
    with pytest.raises(NoSuchGame):
        await elsewhere.get(table.id)


async def test_an_ending_is_news_to_the_others_until_they_have_seen_it(tables):
    table = await play_out(tables, await red_and_blue(tables))
    await play_out(tables, await solo(tables))

    assert [game.id for game in await history.ended_unseen(tables, RED.id)] == [table.id]
    assert await history.ended_unseen(tables, BLUE.id) == []
    await tables.change(table.id, RED.id, SeeEnding())
    assert await history.ended_unseen(tables, RED.id) == []


async def test_every_process_sees_a_rematch_go_on_without_one_who_declined(tables, elsewhere):
    table = await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), OPEN, OPEN])
    for player in (BLUE, GREEN):
        table = await tables.change(table.id, player.id, Join(player.id))
    ended = await play_out(tables, table)
    table = await turn(tables, await starting.rematch(tables, RED, ended.id))
    await starting.rematch(elsewhere, BLUE, ended.id)
    table = await turn(elsewhere, await elsewhere.get(table.id))

    table = await tables.change(table.id, GREEN.id, Leave())

    assert (await elsewhere.get(table.id)).game == table.game
    assert [game.my_turn for game in await history.in_progress(tables, RED.id)] == [True]
    assert await listed(tables, GREEN) == [ended.id]


async def test_an_import_keeps_its_notes_and_a_repeat_is_the_same_game(tables, elsewhere):
    table = await starting.import_record(tables, RED, RECORD)

    again = await starting.import_record(elsewhere, RED, RECORD.replace("\n", "\r\n").encode())

    assert records.record_of(again) == RECORD
    assert [seat.bot for seat in again.seats] == [None, "medium", "easy"]
    assert await listed(tables, RED) == [table.id] == [again.id]
    assert (await starting.import_record(tables, BLUE, RECORD)).id != table.id


async def test_a_note_that_makes_no_sense_does_not_spoil_an_import(tables, elsewhere):
    record = 'rules: yatzee\nbots: "Nobody\nleft: early\ntitle: ' + "\x1b" + "a" * 9999

    table = await elsewhere.get((await starting.import_record(tables, RED, record)).id)

    assert (table.seats[0].bot, table.seats[0].left, table.source.title) == (None, False, "a" * 499)
