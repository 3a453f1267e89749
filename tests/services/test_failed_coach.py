"""A coach that can't be made says so on both hosts, and is tried again."""

import asyncio
from contextlib import closing

import pytest

from fivedice.coach import coaches
from fivedice.device import coaching
from fivedice.game import Game
from fivedice.hosting.work import queue
from fivedice.hosting.work.scheduler import Scheduler
from fivedice.pages.shared.studying.diagram import Diagram, coached
from fivedice.rules import build_rules
from fivedice.services import Tables
from fivedice.web.host import Threads
from tests.memory_store import memory_store

pytestmark = pytest.mark.anyio


async def across(job):
    await asyncio.sleep(0)
    return coaching.do_job(job)


@pytest.mark.parametrize("host", ["server", "site"])
async def test_the_diagram_stops_waiting_and_recovers_with_the_coach(host, monkeypatch):
    faults = [MemoryError]

    def make(rules):
        if faults:
            raise faults[0]
        return (yield from coaches._make(rules))

    monkeypatch.setattr(coaches, "_house_rules", coaches.Coaches(make, 2**30))
    monkeypatch.setattr(queue, "_REST_AFTER_FAILING", 0.05)
    blank = Diagram(Game.new(build_rules({"extends": "generala", "rolls": 2})))

    async def diagram_once(is_wanted):
        async with asyncio.timeout(120):
            while not is_wanted(diagram := await coached(tables, blank)):
                await asyncio.sleep(0.01)
        return diagram

    with closing(Threads()) as threads:
        runner = threads if host == "server" else coaching.TwoWorkers(across)
        tables = Tables(memory_store(), Scheduler(runner))
        failed = await diagram_once(lambda diagram: not diagram.is_pending)
        assert failed.problem.startswith("The coach couldn't start.")

        faults.clear()
        assert not (await diagram_once(lambda diagram: diagram.explanation)).problem
