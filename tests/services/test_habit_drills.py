"""Drills on just one habit."""

import pytest

from fivedice import coach
from fivedice.coach.teaching.habits import habit_of
from fivedice.game.positions import Position, game_at
from fivedice.rules import preset
from fivedice.services.games import starting
from fivedice.services.learning import drilling, drills
from fivedice.services.learning.drilling import AnswerBody, NextDrillBody
from tests.seats import RED, play_out, solo

pytestmark = pytest.mark.anyio

DAY = 24 * 60 * 60


async def drill(tables, habit, sheet="yatzee", **asked):
    await tables.worker.coach(preset(sheet))
    return (
        await drilling.next_drill(tables, RED, sheet, NextDrillBody(habit=habit, **asked))
    ).drill


async def answer(tables, position, habit, right=False):
    body = AnswerBody(position, own=False, right=right, habit=habit)
    return (await drilling.note_answer(tables, RED, "yatzee", body)).missed


def habits_at(position, sheet="yatzee"):
    game = game_at(preset(sheet), Position.read(position))
    best, *others = coach.coach_for(game.rules).rate(game)
    clear = (move for move, expected in others if best.expected - expected > 0.9)
    return {habit_of(game, move, best.move).id for move in clear}


async def test_ones_own_mistakes_of_that_kind_come_first_and_then_a_bots(tables, monkeypatch):
    monkeypatch.setattr(starting.secrets, "token_hex", lambda size: "5a" * size)
    await play_out(tables, await solo(tables, rules=preset("yatzee")))  # It never rolls twice.

    shown = []
    for _drill in range(12):
        shown.append(await drill(tables, "stops-early"))
        await answer(tables, shown[-1].position, "stops-early", right=True)

    assert [each.own for each in shown] == [True] * 5 + [False] * 7
    assert len({each.position for each in shown}) == 12
    assert all("stops-early" in habits_at(each.position) for each in shown)
    assert not (await drill(tables, "rolls-on")).own


@pytest.mark.parametrize(
    ("sheet", "habit"), [("yatzee", "wastes-chance"), ("yamb", "spends-free-column")]
)
async def test_a_bots_position_tempts_to_that_very_mistake(tables, sheet, habit):
    assert habit in habits_at((await drill(tables, habit, sheet)).position, sheet)


async def test_only_that_habits_missed_drills_come_back_among_its_own(tables, clock):
    await answer(tables, ".12345", "")
    await answer(tables, ".12346", "rolls-on")
    assert await answer(tables, ".12356", "stops-early") == 1
    assert await answer(tables, ".12356", "") == 3
    clock.wait(DAY)

    assert (await drill(tables, "stops-early")).position == ".12356"
    assert (await drill(tables, "")).position == ".12345"


async def test_a_habit_that_a_sheet_cannot_have_has_no_drills(tables):
    assert await drill(tables, "rolls-on", "stud") is None


async def test_an_unknown_habit_is_refused(tables):
    with pytest.raises(drills.NoSuchHabit):
        await drill(tables, "whistling")
    with pytest.raises(drills.NoSuchHabit):
        await answer(tables, ".12345", "whistling")
