import asyncio
from contextlib import suppress
from random import Random

import pytest

from fivedice import coach
from fivedice.game import Game, Keep, Score, Undo
from fivedice.game.errors import NothingToUndo, NotRolledYet
from fivedice.hosting.schedule import Schedule
from fivedice.rules import PRESETS, preset
from fivedice.services.games import bots, clocks, renaming, starting
from fivedice.services.games.viewing import view_of
from fivedice.services.insights import hints, reviews
from fivedice.services.rankings.high_scores import top_five
from fivedice.table import errors, records
from fivedice.table.commands import Leave, SetBotPace, Throw
from fivedice.table.setup import SeatWish
from fivedice.table.timing import OPENING_PAUSE, PAUSES
from tests.seats import BLUE, GREEN, RED, SHORT, move, play_out, red_and_blue, solo, turn
from tests.support import random_faces

pytestmark = pytest.mark.anyio

AGAINST_A_BOT = [SeatWish("Red"), SeatWish(bot="best")]


@pytest.fixture(autouse=True, scope="module")
def warm_coach():
    coach.coach_for(SHORT)


async def bots_turn(tables, table):
    while table.bot_to_move:
        table = await bots.step(tables, table.id)
    return table


async def play_out_with_bots(tables, table):
    while (table := await bots_turn(tables, table)).status == "playing":
        table = await turn(tables, table)
    return table


async def test_a_bot_waits_so_that_a_person_can_still_undo(tables, clock):
    table = await turn(tables, await starting.new_game(tables, RED, SHORT, AGAINST_A_BOT))
    clock.wait(PAUSES["normal"].after_person - 0.1)
    assert (await bots.act_if_due(tables, table.id)).version == table.version

    table = await move(tables, table, Undo(), RED)
    clock.wait(60)
    assert (await bots.act_if_due(tables, table.id)).version == table.version


async def test_a_bot_that_opens_the_game_waits_for_the_salt(tables, clock):
    table = await starting.new_game(tables, RED, SHORT, AGAINST_A_BOT[::-1], bot_pace="fast")

    assert table.due_at == clock() + OPENING_PAUSE


async def test_nobody_moves_or_undoes_for_a_bot(tables):
    table = await turn(tables, await starting.new_game(tables, RED, SHORT, AGAINST_A_BOT))
    table = await bots.step(tables, table.id)
    with pytest.raises(errors.NotYourTurn):
        await move(tables, table, Score("chance"), RED)
    with pytest.raises(NothingToUndo):
        await move(tables, table, Undo(), RED)

    table = await bots_turn(tables, table)
    with pytest.raises(errors.NotYourMove):
        await move(tables, table, Undo(), RED)


async def test_each_bot_move_is_made_once_however_many_processes_try(tables, elsewhere, clock):
    table = await starting.new_game(tables, RED, SHORT, [SeatWish(bot="best")])
    while not table.game.finished:
        clock.wait(OPENING_PAUSE)
        await asyncio.gather(*(bots.act_if_due(each, table.id) for each in (tables, elsewhere) * 2))
        before, table = table, await tables.get(table.id)
        assert table.play.moves_made == table.version == before.version + 1

    assert records.verified(table)
    assert await top_five(tables, RED.id, SHORT) == []


async def test_a_new_process_carries_on_with_a_bots_turn(tables, elsewhere, clock):
    table = await turn(tables, await starting.new_game(tables, RED, SHORT, AGAINST_A_BOT))
    clock.wait(60)

    running = asyncio.create_task(Schedule(elsewhere).run())
    async with asyncio.timeout(20):
        while not (await tables.get(table.id)).game.dice:
            await asyncio.sleep(0.01)
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running

    assert (await tables.get(table.id)).version == table.version + 1


async def test_a_faster_pace_hurries_the_bot_and_a_rename_does_not_delay_it(tables, clock):
    table = await starting.new_game(tables, RED, SHORT, AGAINST_A_BOT, bot_pace="slow")
    await turn(tables, table)
    due = (await tables.change(table.id, RED.id, SetBotPace("fast"))).due_at
    assert due == clock() + PAUSES["fast"].after_person

    clock.wait(0.5)
    assert (await renaming.rename_seat(tables, RED, table.id, 0, "Crimson")).due_at == due


async def test_when_time_runs_out_with_rolls_left_the_turn_is_finished(tables, elsewhere, clock):
    table = await move(tables, await red_and_blue(tables, clock=30), Throw())
    clock.wait(29)
    assert (await bots.act_if_due(tables, table.id)).version == table.version

    clock.wait(1)
    await asyncio.gather(bots.act_if_due(tables, table.id), bots.act_if_due(elsewhere, table.id))
    late = await tables.get(table.id)
    assert (late.version, late.seats[0].timed_out) == (table.version + 1, True)
    with pytest.raises(errors.NotYourTurn):
        await move(tables, late, Score("chance"), RED)

    table = await bots_turn(tables, late)
    assert (table.game.seat, table.clock.deadline) == (1, clock() + 30)
    with pytest.raises(errors.TooLateToUndo):
        await move(tables, table, Undo(), RED)

    await play_out(tables, table)
    assert await top_five(tables, RED.id, SHORT) == []
    assert len(await top_five(tables, BLUE.id, SHORT)) == 1


@pytest.mark.parametrize("outage", [3_600, 200_000])
async def test_the_time_that_no_server_ran_is_given_back_once(tables, elsewhere, clock, outage):
    table = await red_and_blue(tables, clock=86_400)
    for _note in range(3):
        clock.wait(clocks.NOTE_EVERY)
        await clocks.keep_running(tables)
    assert (await tables.get(table.id)).version == table.version

    clock.wait(outage)
    await asyncio.gather(clocks.keep_running(elsewhere), clocks.keep_running(tables))

    after = await bots.act_if_due(tables, table.id)
    assert after.clock.deadline == after.due_at == table.clock.deadline + outage
    assert after.is_turn_of(RED.id)


async def test_a_schedule_that_starts_gives_time_back_before_it_calls_any(tables, clock):
    table = await red_and_blue(tables, clock=300)
    clock.wait(400)

    running = asyncio.create_task(Schedule(tables).run())
    async with asyncio.timeout(30):
        while (after := await tables.get(table.id)).version == table.version:
            await asyncio.sleep(0.01)
    running.cancel()

    assert (after.clock.deadline, after.seats[0].timed_out) == (clock() + 300, False)


async def test_undoing_does_not_wind_the_clock_back(tables, clock):
    started = await red_and_blue(tables, clock=30)
    clock.wait(20)

    table = await move(tables, await turn(tables, started), Undo(), RED)

    assert table.clock.deadline == table.due_at == started.clock.deadline


async def test_a_bot_plays_on_for_someone_who_leaves_and_only_they_are_unranked(tables):
    table = await tables.change((await red_and_blue(tables)).id, RED.id, Leave())
    with pytest.raises(errors.NotSeated):
        await move(tables, table, Throw(), RED)

    assert (await play_out_with_bots(tables, table)).status == "finished"
    assert await top_five(tables, RED.id, SHORT) == []
    assert len(await top_five(tables, BLUE.id, SHORT)) == 1


async def test_a_hint_marks_the_seat_for_every_process_and_keeps_it_off_the_list(tables, elsewhere):
    table = await solo(tables)
    with pytest.raises(NotRolledYet):
        await hints.hint(tables, RED.id, table.id, table.version)
    table = await move(tables, table, Throw())

    advice = await hints.hint(elsewhere, RED.id, table.id, table.version)

    assert {rated.move for rated in advice.hint.moves} == set(table.game.legal_moves())
    with pytest.raises(errors.StaleVersion):  # A first tab can't carry on as if unassisted.
        await move(tables, table, Score("chance"))
    ended = await play_out(tables, advice.table)
    assert await top_five(tables, RED.id, SHORT) == []
    assert "assisted: Red" in records.record_of(ended)


async def test_the_tutor_prices_a_move_without_making_it(tables):
    table = await move(tables, await solo(tables), Throw())
    with pytest.raises(errors.FivediceError):
        await hints.tutor(tables, RED.id, table.id, table.version, Throw((0, 1, 2, 3, 4)))
    assert not (await tables.get(table.id)).seats[0].assisted

    verdict = await hints.tutor(tables, RED.id, table.id, table.version, Score("free:ones"))

    advice, lost = verdict.advice, hints.tutor_view(verdict, None, 0).lost
    worth = {each.move: each.expected for each in advice.hint.moves}
    assert lost == max(worth.values()) - worth[Score("ones")]
    assert (advice.table.game, advice.table.seats[0].assisted) == (table.game, True)


async def test_hints_among_people_need_allowing_and_go_to_the_mover_alone(tables):
    strict = await move(tables, await red_and_blue(tables), Throw())
    with pytest.raises(errors.HintsNotAllowed):
        await hints.hint(tables, RED.id, strict.id, strict.version)

    table = await move(tables, await red_and_blue(tables, hints=True), Throw())
    for other, error in ((BLUE, errors.NotYourTurn), (GREEN, errors.NotSeated)):
        with pytest.raises(error):
            await hints.hint(tables, other.id, table.id, table.version)
    advice = await hints.hint(tables, RED.id, table.id, table.version)
    assert [seat.assisted for seat in advice.table.seats] == [True, False]


async def test_a_game_in_progress_can_not_be_reviewed_or_practised(tables):
    table = await turn(tables, await solo(tables))

    with pytest.raises(errors.NotFinished):
        await reviews.review(tables, table.id)
    with pytest.raises(errors.NotFinished):
        await starting.practice(tables, RED, table.id, 1)


async def test_a_position_tried_again_has_its_dice_new_rolls_and_no_rank(tables, elsewhere):
    ended = await play_out(tables, await red_and_blue(tables))
    position = (await reviews.review(tables, ended.id)).players[1].decisions[1].position

    table = await starting.practice(tables, GREEN, ended.id, len(position.history))

    assert (await elsewhere.get(table.id)).game == position.renamed(["Owl bot", "Player 2"])
    assert table.is_turn_of(GREEN.id)
    assert table.seed.secret != ended.seed.secret
    table = await play_out_with_bots(tables, table)
    assert view_of(tables, table, GREEN.id).verified is None
    assert await top_five(tables, GREEN.id, SHORT) == []


@pytest.mark.parametrize("sheet", PRESETS)
def test_a_stand_in_with_no_coach_can_fill_any_sheet(sheet):
    game, faces = Game.new(preset(sheet)), random_faces(Random(0))
    while not game.finished:
        choice = bots.uncoached_move(game)
        game = game.apply(game.roll(choice, faces) if isinstance(choice, Keep) else choice)

    assert game.sheets[0].total > 0
