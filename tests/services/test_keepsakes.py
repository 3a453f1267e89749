"""Drills and the language are in the store, and go wherever their player does."""

from dataclasses import replace

import pytest

from fivedice.rules import preset
from fivedice.services import Player, Tables
from fivedice.services.backups import lines
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.games import sheets, starting
from fivedice.services.learning import drilling
from fivedice.services.learning.drill_progress import MOST_ANSWERS, Answer, DrillProgress
from fivedice.services.learning.drilling import AnswerBody, NextDrillBody
from fivedice.services.people import credentials, devices, keepsakes, privacy
from fivedice.services.people.keepsakes import Keepsakes
from fivedice.services.player import LOCAL_ID
from fivedice.services.rankings import high_scores
from fivedice.table.people import id_from_afar
from fivedice.table.sheet_ids import public_id
from tests.memory_store import memory_store
from tests.seats import GREEN, RED, SHORT, play_out, solo
from tests.stores import on_shared_stores

pytestmark = pytest.mark.anyio

DAY = 24 * 60 * 60


@pytest.fixture
def phone(worker, clock):
    return Tables(memory_store(), worker, clock)


async def answer(tables, position, right=False, me=RED):
    await drilling.note_answer(tables, me, "yatzee", AnswerBody(position, own=False, right=right))


async def states(tables, me=RED):
    progress = (await keepsakes.of(tables, me.id)).progress_on("yatzee")
    return {each.position: each.state for each in progress.answers}


async def repeated(tables, **asked):
    return (await drilling.next_drill(tables, RED, "yatzee", NextDrillBody(**asked))).drill.position


async def newcomer(tables):
    return await devices.identify(tables.store.devices, credentials.new_cookie())


def test_a_missed_drill_is_due_after_three_others_and_once_more_a_day_after_it_is_put_right():
    def due(now):
        return [each.position for each in progress.due(now)]

    progress = DrillProgress("yatzee").answered(".11111", 0, own=False, right=False)
    for other in (".22222", ".33333", ".44444"):
        assert due(1) == []
        progress = progress.answered(other, 1, own=False, right=True)
    assert due(1) == [".11111"]

    progress = progress.answered(".11111", 2, own=False, right=True)
    assert (due(3), due(DAY)) == ([], [".11111"])
    progress = progress.answered(".11111", DAY, own=False, right=True)
    assert due(9 * DAY) == []


async def test_the_longest_waiting_drill_comes_unless_it_was_skipped_or_is_impossible(
    tables, clock
):
    impossible = DrillProgress("yatzee").answered("99.12345", 1, own=True, right=False)
    await keepsakes.add(tables, RED, Keepsakes(drills=[impossible]))
    await answer(tables, ".12345")
    await answer(tables, ".12346")
    clock.wait(DAY)

    assert await repeated(tables) == ".12345"
    assert await repeated(tables, skipped=[".12345"]) == ".12346"


def test_a_full_sheet_of_answers_forgets_a_bots_position_that_is_done():
    progress = DrillProgress("yatzee").answered("missed", 0, own=False, right=False)
    for number in range(MOST_ANSWERS):
        progress = progress.answered(str(number), number, own=number == 0, right=True)

    assert len(progress.answers) == MOST_ANSWERS
    assert [each.position for each in progress.answers[:3]] == ["missed", "0", "2"]


async def test_however_much_is_drilled_the_backup_can_be_read_and_has_the_latest(phone):
    for sheet in range(12):
        answers = [Answer(f"{n:0300}", False, "mended", n, sheet) for n in range(MOST_ANSWERS)]
        await keepsakes.add(
            phone, RED, Keepsakes(drills=[DrillProgress(f"s{sheet}", 9, 1, answers)])
        )

    drills = lines.read(await backup(phone, RED, {})).header.keepsakes.drills

    assert [each.rules for each in drills] == ["s11", "s10", "s9"]


@pytest.mark.parametrize("make", [backup, privacy.export])
async def test_a_backup_and_the_zip_are_both_whole(tables, phone, make):
    await play_out(phone, await solo(phone))
    await high_scores.reset(phone, RED.id, SHORT)
    await answer(phone, ".12345")
    await keepsakes.choose_language(phone, RED, "hr")

    report = await restore(tables, GREEN, await make(phone, RED, {"theme": "dark"}))

    assert (report.added, report.language, report.settings) == (1, "hr", {"theme": "dark"})
    sent = replace(await keepsakes.of(phone, RED.id), own_ids=[id_from_afar(RED.id)])
    assert await keepsakes.of(tables, GREEN.id) == sent
    assert await high_scores.top_five(tables, GREEN.id, SHORT) == []


async def test_restoring_keeps_the_players_language_and_the_later_of_two_answers(
    tables, phone, clock
):
    await keepsakes.choose_language(phone, RED, "hr")
    await keepsakes.choose_language(tables, RED, "sr")
    await answer(tables, ".11112", right=True)
    await answer(phone, ".11113")
    clock.wait(1)
    await answer(phone, ".11112")
    await answer(tables, ".11113", right=True)
    await answer(phone, ".11114")
    file = await backup(phone, RED, {})

    assert (await restore(tables, RED, file)).language == "sr"
    once = await keepsakes.of(tables, RED.id)
    await restore(tables, RED, file)

    assert await states(tables) == {".11112": "missed", ".11113": "done", ".11114": "missed"}
    assert await keepsakes.of(tables, RED.id) == once


async def test_a_restore_brings_back_a_sheets_old_form_only_once_the_new_one_is_gone(tables):
    old, new = (replace(preset(each), name="Friday") for each in ("yamb", "jamb-hr"))
    await sheets.save(tables, RED, old)
    file = await backup(tables, RED, {})
    await sheets.save(tables, RED, new, replaces=public_id(old))

    await restore(tables, RED, file)
    assert await tables.store.sheets.saved(RED.id) == [new]

    await sheets.forget(tables, RED.id, public_id(new))
    await restore(tables, RED, file)
    assert await tables.store.sheets.saved(RED.id) == [old]


@on_shared_stores
async def test_linking_joins_two_players_drills_and_deleting_ends_them(tables):
    computer, mobile = await newcomer(tables), await newcomer(tables)
    await answer(tables, ".11112", me=computer)
    await answer(tables, ".11113", me=mobile)
    await keepsakes.choose_language(tables, mobile, "hr")
    code, _until = await devices.new_link_code(tables, tables.store.devices, computer)

    await devices.link(tables, tables.store.devices, mobile, code)

    assert (await states(tables, computer)).keys() == {".11112", ".11113"}
    assert await keepsakes.language_of(tables, computer.id) == "hr"
    await privacy.delete(tables, computer)
    assert (
        await keepsakes.of(tables, computer.id)
        == await keepsakes.of(tables, mobile.id)
        == Keepsakes()
    )


@pytest.mark.parametrize("me", [RED, RED._replace(has_recovery_key=True), Player(LOCAL_ID)])
async def test_a_key_is_offered_after_three_games_to_one_who_has_only_a_cookie(phone, me):
    for _game in range(3):
        assert not await devices.is_offered_a_key(phone, me)
        await play_out(phone, await starting.new_game(phone, me, SHORT))

    assert await devices.is_offered_a_key(phone, me) == (me == RED)
