import gzip
import io
import json
import zipfile
from dataclasses import replace

import pytest

from fivedice.game import read_record
from fivedice.rules import preset, read_rules
from fivedice.services.backups.exports import BACKUP
from fivedice.services.errors import (
    NoSuchGame,
    TooManySheets,
    WrongCode,
    WrongKey,
)
from fivedice.services.games import history, seating, sheets, starting
from fivedice.services.people import credentials, devices, privacy, profile
from fivedice.services.rankings.high_scores import top_five
from fivedice.services.rankings.leaderboards import leaderboard
from fivedice.table.setup import SeatWish
from fivedice.table.sheet_ids import public_id
from tests.databases import everything_in
from tests.seats import BLUE, OPEN, RED, SHORT, play_out, red_and_blue, solo
from tests.stores import on_shared_stores

pytestmark = [pytest.mark.anyio, on_shared_stores]

RANKED = preset("generala")
OURS = replace(SHORT, name="Kitchen table")


async def newcomer(tables):
    return await devices.identify(tables.store.devices, credentials.new_cookie())


async def test_looking_stores_nothing_and_no_cookie_code_or_key_is_ever_stored(tables):
    cookie = credentials.new_cookie()
    me = await devices.identify(tables.store.devices, cookie)
    assert me.id not in await everything_in(tables.store.database)

    code = (await devices.new_link_code(tables, tables.store.devices, me)).code
    key = await devices.new_recovery_key(tables.store.devices, me)

    stored = await everything_in(tables.store.database)
    assert me.id in stored
    for secret in (cookie, code, key):
        assert secret not in stored
        assert secret.replace("-", "") not in stored


async def test_a_code_carries_a_player_to_another_device_once(tables):
    me = await profile.rename(tables, await newcomer(tables), "Red")
    code = (await devices.new_link_code(tables, tables.store.devices, me)).code
    sloppy = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')} "

    linked = await devices.link(tables, tables.store.devices, await newcomer(tables), sloppy)

    assert (await devices.identify(tables.store.devices, linked.cookie))[:2] == (me.id, "Red")
    with pytest.raises(WrongCode):
        await devices.link(tables, tables.store.devices, await newcomer(tables), code)


async def test_a_code_dies_after_ten_minutes_or_when_another_is_made(tables, clock):
    first = await devices.new_link_code(tables, tables.store.devices, RED)
    second = await devices.new_link_code(tables, tables.store.devices, RED)
    with pytest.raises(WrongCode):
        await devices.link(tables, tables.store.devices, await newcomer(tables), first.code)

    clock.wait(10 * 60)
    with pytest.raises(WrongCode):
        await devices.link(tables, tables.store.devices, await newcomer(tables), second.code)


async def test_the_latest_recovery_key_works_again_and_again(tables):
    old = await devices.new_recovery_key(tables.store.devices, RED)
    key = await devices.new_recovery_key(tables.store.devices, RED)

    for _time in range(2):
        assert (
            await devices.recover(tables, tables.store.devices, await newcomer(tables), key)
        ).player.id == RED.id
    with pytest.raises(WrongKey):
        await devices.recover(tables, tables.store.devices, await newcomer(tables), old)


async def test_games_played_before_linking_come_along_and_rank_as_one_player(tables):
    phone = await newcomer(tables)
    await play_out(tables, await solo(tables, RED, RANKED))
    await play_out(tables, await solo(tables, phone, RANKED))
    unfinished = await solo(tables, phone)
    await sheets.save(tables, phone, OURS)

    await devices.link(
        tables,
        tables.store.devices,
        phone,
        (await devices.new_link_code(tables, tables.store.devices, RED)).code,
    )

    assert len(await top_five(tables, RED.id, RANKED)) == 2
    assert (
        await leaderboard(tables, tables.store.leaderboards, RED.id, RANKED, "all")
    ).players == 1
    assert (await tables.get(unfinished.id)).is_turn_of(RED.id)
    assert list((await sheets.saved(tables, RED.id)).values()) == [OURS]


async def test_signing_in_on_a_friends_device_does_not_take_a_player_who_can_return(tables):
    friend = await newcomer(tables)
    await solo(tables, friend)
    await devices.new_recovery_key(tables.store.devices, friend)

    await devices.recover(
        tables,
        tables.store.devices,
        friend,
        await devices.new_recovery_key(tables.store.devices, RED),
    )

    assert await history.in_progress(tables, RED.id) == []
    assert len(await history.in_progress(tables, friend.id)) == 1


async def test_a_new_name_replaces_the_old_and_the_default_but_no_guests(tables):
    unnamed = await starting.new_game(tables, RED, SHORT)
    named = await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), SeatWish()])
    clash = await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), SeatWish("Ruby")])

    await profile.rename(tables, RED._replace(name="Red"), "ruby")

    names = [(await tables.get(table.id)).game.players for table in (unnamed, named, clash)]
    assert names == [("ruby",), ("ruby", "Player 2"), ("ruby 2", "Ruby")]

    await profile.rename(tables, RED._replace(name="ruby"), "Rose")
    assert (await tables.get(clash.id)).game.players == ("Rose", "Ruby")


async def test_an_export_has_every_game_and_sheet_but_no_live_secret(tables, clock):
    ended = await play_out(tables, await solo(tables))
    clock.wait(1)
    live = await red_and_blue(tables)
    await sheets.save(tables, RED, OURS)

    with zipfile.ZipFile(io.BytesIO(await privacy.export(tables, RED))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files[BACKUP] = gzip.decompress(files[BACKUP])

    index = json.loads(files["player.json"])["games"]
    assert [read_record(files[each["file"]]).game.totals for each in index] == [
        ended.game.totals,
        live.game.totals,
    ]
    assert read_rules(files[f"sheets/{public_id(OURS)}.toml"]) == OURS
    assert live.seed.secret not in str(files)


async def test_deleting_myself_leaves_no_trace_and_nobody_stuck(tables, elsewhere):
    me = await profile.rename(tables, await newcomer(tables), "Vermilion")
    await sheets.save(tables, me, OURS)
    await devices.new_recovery_key(tables.store.devices, me)
    alone = await play_out(tables, await starting.new_game(tables, me, RANKED))
    shared = []
    for _game in range(2):
        table = await starting.new_game(tables, me, RANKED, [SeatWish(), OPEN])
        shared.append(await seating.join(tables, BLUE, table.id, "Blue"))
    await play_out(tables, shared[0])
    await elsewhere.get(alone.id)

    await privacy.delete(tables, me)

    stored = await everything_in(tables.store.database)
    assert [trace for trace in (me.id, me.name, OURS.name, alone.id) if trace in stored] == []
    with pytest.raises(NoSuchGame):
        await elsewhere.get(alone.id)
    assert (await tables.get(shared[1].id)).bot_to_move
    board = await leaderboard(tables, tables.store.leaderboards, BLUE.id, RANKED, "all")
    assert ([row.name for row in board.scores], board.players) == (["Blue"], 1)


async def test_a_saved_sheet_can_be_edited_and_deleted_without_harming_its_games(tables, elsewhere):
    first = (await sheets.save(tables, RED, OURS)).id
    table = await solo(tables, rules=await sheets.find(tables, first))
    second = (await sheets.save(tables, RED, replace(OURS, bonus_at=50), replaces=first)).id
    assert list(await sheets.saved(tables, RED.id)) == [second]

    await sheets.forget(tables, BLUE.id, second)
    assert list(await sheets.saved(tables, RED.id)) == [second]
    await sheets.forget(tables, RED.id, second)

    assert await sheets.saved(tables, RED.id) == {}
    assert (await elsewhere.get(table.id)).rules == await sheets.find(elsewhere, first) == OURS


async def test_saving_one_sheet_too_many_changes_nothing(tables, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_SAVED", 1)
    kept = await sheets.save(tables, RED, OURS)

    with pytest.raises(TooManySheets):
        await sheets.save(tables, RED, SHORT)
    assert list(await sheets.saved(tables, RED.id)) == [kept.id]


async def test_saving_from_a_form_that_was_opened_earlier_leaves_no_twin(tables):
    first = (await sheets.save(tables, RED, OURS)).id
    await sheets.save(tables, RED, replace(OURS, bonus_at=50), replaces=first)

    last = await sheets.save(tables, RED, replace(OURS, bonus_at=40), replaces=first)

    assert list(await sheets.saved(tables, RED.id)) == [last.id]
