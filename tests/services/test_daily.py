"""The daily game: one attempt on everybody's dice, a calendar, and on a server a board."""

import asyncio
import hashlib
from datetime import date, timedelta

import pytest

from fivedice.game import Undo, fairness, read_record
from fivedice.rules import preset
from fivedice.services import Tables
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.errors import MovesHidden
from fivedice.services.games import history
from fivedice.services.people import devices, moderation, privacy, profile
from fivedice.services.rankings import high_scores
from fivedice.services.requests import DailyBody
from fivedice.services.rivalry import board, calendar, daily, sharing, verdicts
from fivedice.table import records
from fivedice.table.commands import Abandon, AddSalt, TakeAdvice, Throw
from fivedice.table.errors import BadDay, HintsNotAllowed, NoDailyGame
from tests.memory_store import memory_store
from tests.released_exports import released_export
from tests.seats import BLUE, GREEN, RED, move, play_out, play_perfectly, turn
from tests.stores import on_shared_stores

pytestmark = pytest.mark.anyio

YATZEE = preset("yatzee")
TODAY = date(2031, 1, 15)
DAY = 86_400


async def begin(tables, player=RED, day=None):
    me = await tables.store.players.find(player.id)
    return await daily.requested(tables, me, DailyBody("yatzee", day and str(day)))


async def play(tables, player=RED, day=None):
    return await play_out(tables, await begin(tables, player, day))


async def month(tables, player=RED):
    return await calendar.month_of(tables, player.id, YATZEE, TODAY)


async def scores(tables, order="total"):
    boards = tables.store.leaderboards
    return (
        await board.of_day(tables, boards, RED.id, YATZEE, TODAY, order=order, wait=True)
    ).scores


async def test_it_is_one_game_however_often_it_is_asked_for(tables, elsewhere):
    asked = await asyncio.gather(*(begin(each) for each in (tables, elsewhere, tables)))
    (game_id,) = {table.id for table in asked}

    await tables.change(game_id, RED.id, Abandon())
    assert (await begin(tables)).status == "abandoned"
    await history.remove(tables, RED.id, game_id)
    assert (await begin(elsewhere)).id == game_id
    assert not (await history.games(tables, RED.id)).games
    await privacy.delete(tables, RED)
    assert not await tables.store.games.load([game_id], {})
    assert not (await month(tables)).attempts


async def test_its_dice_follow_from_the_sheet_and_the_day_alone(tables):
    table = await tables.change((await begin(tables)).id, RED.id, AddSalt("mine"))
    table = await move(tables, table, Throw())
    with pytest.raises(HintsNotAllowed):
        await tables.change(table.id, RED.id, TakeAdvice(table.version))
    table = await play_out(tables, await move(tables, table, Throw((0, 1))))
    other = await play(tables, BLUE)

    record = read_record(records.record_of(table))
    assert (
        record.headers["secret"] == hashlib.sha256(b"fivedice daily yatzee 2031-01-15").hexdigest()
    )
    assert fairness.verify(record) == 14
    assert [t.moves[0] for t in table.game.turns] == [t.moves[0] for t in other.game.turns]
    assert not await high_scores.top_five(tables, RED.id, YATZEE)


@pytest.mark.parametrize("stores", ["device"], indirect=True)
@pytest.mark.parametrize(
    ("rules", "day", "refusal"),
    [
        ("yamb-60", None, NoDailyGame),
        ("yatzee", "2031-01-16", BadDay),
        ("yatzee", "1999-12-31", BadDay),
        ("yatzee", "2030-02-30", BadDay),
        ("yatzee", "20310114", BadDay),
        ("yatzee", "", BadDay),
    ],
)
async def test_other_sheets_and_days_are_refused(tables, rules, day, refusal):
    with pytest.raises(refusal):
        await daily.requested(tables, RED, DailyBody(rules, day))


async def test_a_streak_survives_midnight_but_a_past_day_does_not_mend_it(tables, clock):
    await play(tables)
    clock.wait(DAY + 11.9 * 3600)
    late = await begin(tables)
    clock.wait(3600)
    assert (await daily.game_to_go_on_with(tables, RED, YATZEE)).id == late.id
    await play_out(tables, late)
    assert (await month(tables)).streak == 2

    clock.wait(DAY)
    missed = TODAY + timedelta(2)
    await play(tables, day=missed)
    assert (await month(tables)).streak == 0
    last = await play(tables)

    kept = await month(tables)
    assert (kept.streak, kept.longest) == (1, 2)
    assert [day for day, attempt in kept.attempts.items() if not attempt.on_time] == [missed]
    assert kept.attempts[missed + timedelta(1)].total == last.game.totals[0]
    await move(tables, last, Undo(), RED)
    assert (await month(tables)).streak == 0


@pytest.mark.parametrize("stores", ["device"], indirect=True)
async def test_whoever_plays_as_the_best_bot_loses_nothing_and_makes_its_total(tables):
    table = await play_perfectly(tables, await begin(tables))

    verdict = await verdicts.verdict(tables, table, wait=True)

    assert (verdict.lost, verdict.bot_total) == (0, table.game.totals[0])
    assert sharing.text_of(table, verdict, 3, tables.now(), "{:.1f}".format).splitlines() == [
        "fivedice · YAtzee · 2031-01-15",
        f"{verdict.bot_total} points",
        f"Mistakes cost 0.0 · the best bot got {verdict.bot_total}",
        "🟩" * 13,
        "3 days in a row",
    ]


@pytest.mark.parametrize("exported", [False, True])
async def test_a_restored_game_keeps_its_dice_and_its_day_and_is_the_one_attempt(
    tables, worker, clock, exported
):
    phone = Tables(memory_store(), worker, clock)
    half = await turn(phone, await begin(phone))
    file = await (released_export(phone, RED) if exported else backup(phone, RED, {}))

    assert (await restore(tables, BLUE, file)).added == 1

    here, there = await play(tables, BLUE), await play_out(phone, half)
    assert here.is_copy
    assert records.record_of(here) == records.record_of(there)
    assert (await month(tables, BLUE)).streak == 1


async def test_moves_are_hidden_until_the_watcher_has_finished_that_day(tables):
    reds = await play(tables)
    await play(tables, BLUE, TODAY - timedelta(1))
    blues = await begin(tables, BLUE)

    for watcher in (BLUE, GREEN):
        with pytest.raises(MovesHidden):
            await daily.check_may_watch(tables, watcher.id, reds)
    await daily.check_may_watch(tables, BLUE.id, blues)
    await play_out(tables, blues)
    await daily.check_may_watch(tables, BLUE.id, reds)


@on_shared_stores
async def test_the_board_has_games_begun_here_on_their_day_by_total_and_by_points_lost(
    tables, worker, clock
):
    phone = Tables(memory_store(), worker, clock)
    await play(phone, GREEN)
    await restore(tables, GREEN, await backup(phone, GREEN, {}))
    reds = await play(tables)
    blues = await move(tables, await move(tables, await begin(tables, BLUE), Throw()), Throw())
    assert [score.game for score in await scores(tables)] == [reds.id]
    clock.wait(DAY)
    blues = await play_out(tables, blues)
    await play(tables, RED._replace(id="late"), TODAY)

    lost = {
        each.id: (await verdicts.verdict(tables, each, wait=True)).lost for each in (reds, blues)
    }
    totals = sorted((each.game.totals[0] for each in (reds, blues)), reverse=True)
    assert [score.total for score in await scores(tables)] == totals
    by_lost = await scores(tables, "lost")
    games = [(await tables.store.leaderboards.seat_of(s.result))[0] for s in by_lost]
    assert games == sorted(lost, key=lost.get)
    assert [s.lost for s in by_lost] == pytest.approx(sorted(lost.values()))
    assert [(s.rank, s.mine) for s in by_lost if s.game == reds.id] == [
        (1 + (by_lost[0].game != reds.id), True)
    ]
    assert not (
        await tables.store.leaderboards.read(YATZEE.fingerprint, "all", 0, RED.id, 5)
    ).scores


@on_shared_stores
async def test_the_board_follows_opting_out_undo_and_the_operator(tables):
    await profile.rename(tables, RED, "Rude")
    reds = await play(tables)
    assert [score.name for score in await scores(tables)] == ["Rude"]

    await profile.set_listed(tables, RED, False)
    assert not await scores(tables)
    await profile.set_listed(tables, RED, True)
    await moderation.remove_name(tables, "rude")
    assert [(score.name, score.named) for score in await scores(tables)] == [("Player", False)]
    reds = await move(tables, await tables.get(reds.id), Undo(), RED)
    assert not await scores(tables)
    reds = await turn(tables, reds)
    assert len(await scores(tables)) == 1

    await moderation.remove_results(tables, tables.store.leaderboards, reds.id)
    await turn(tables, await move(tables, reds, Undo(), RED))
    assert not await scores(tables)


@on_shared_stores
async def test_a_player_who_links_two_devices_has_one_line_on_the_board(tables):
    store = tables.store.devices
    phone = await devices.identify(store, "p" * 43)
    await play(tables)
    await play_out(tables, await daily.game_of(tables, phone, YATZEE, TODAY))

    await devices.link(tables, store, phone, (await devices.new_link_code(tables, store, RED)).code)

    assert [score.mine for score in await scores(tables)] == [True]
    assert (await month(tables)).streak == 1
