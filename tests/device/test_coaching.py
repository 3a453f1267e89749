"""The two workers' line, with a coach that has no thread, as in a browser."""

import asyncio
import math

import pytest

from fivedice import coach
from fivedice.coach import coaches
from fivedice.coach.line import Line
from fivedice.device.coaching import TwoWorkers, do_job
from fivedice.game import Game
from fivedice.rules import build_rules, preset

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def line(monkeypatch, tmp_path):
    coach.coach_for(preset("yatzee"))  # Compile in the usual home.
    monkeypatch.setenv("FIVEDICE_HOME", str(tmp_path))
    line = Line(longest=8, wanted_for=math.inf, has_a_thread=False)
    monkeypatch.setattr(coaches._house_rules, "line", line)
    return line


@pytest.fixture
def workers():
    async def across(job):
        await asyncio.sleep(0)
        return do_job(job)

    return TwoWorkers(across)


async def work_ends(workers):
    await asyncio.wait_for(asyncio.gather(*workers._jobs.values()), 120)


async def test_a_hint_gets_in_between_the_steps_of_another_sheet(line, workers):
    sheet, plain = build_rules({"extends": "generala", "bonus.points": 41}), preset("yatzee")
    assert workers.ready_coach(sheet, "easy") is None
    await asyncio.sleep(0)

    hint = await workers.answer(coach.hint, await workers.coach(plain), Game.new(plain))
    assert hint.moves
    assert workers.ready_coach(sheet, "easy") is None
    await work_ends(workers)
    assert workers.ready_coach(sheet, "easy") is not None


async def test_a_hint_gets_in_while_somebody_waits_for_another_sheets_coach(line, workers):
    sheet, plain = build_rules({"extends": "generala", "bonus.points": 44}), preset("yatzee")

    async def par(rules):
        return await workers.answer(coach.hint, await workers.coach(rules), Game.new(rules))

    slow = asyncio.ensure_future(par(sheet))
    await asyncio.sleep(0)
    assert (await par(plain)).moves
    assert not slow.done()
    assert (await slow).moves


async def test_work_stops_when_nobody_asks_and_goes_on_when_they_do(line, workers):
    sheet = build_rules({"extends": "generala", "bonus.points": 42})
    line.wanted_for = 0
    workers.ready_coach(sheet)
    await work_ends(workers)
    line.wanted_for = math.inf
    assert workers.ready_coach(sheet) is None
    await work_ends(workers)
    assert workers.ready_coach(sheet) is not None


async def test_a_preset_does_not_share_the_worker_with_house_rules(line, workers, monkeypatch):
    sheet, plain = build_rules({"extends": "generala", "bonus.points": 43}), preset("stud")
    sent = []

    def three_steps_each(wish):
        sent.append(wish.rules)
        return sent.count(wish.rules) == 3

    monkeypatch.setattr(
        workers, "_send", lambda _work, wish: asyncio.sleep(0, three_steps_each(wish))
    )
    workers.ready_coach(sheet)
    await asyncio.sleep(0)
    workers.ready_coach(plain)
    await work_ends(workers)

    assert sent == [sheet, plain, plain, plain, sheet, sheet]
