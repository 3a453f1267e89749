"""A host's own work, outside any request, counts as one more person's."""

import asyncio
import threading
from contextlib import closing

import pytest

from fivedice.coach import coaches
from fivedice.coach.asking import asker
from fivedice.coach.line import Line
from fivedice.rules import build_rules
from fivedice.web.host import Threads

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def worker():
    with closing(Threads()) as worker:
        yield worker


async def test_it_leaves_threads_for_people(worker):
    release = threading.Event()
    own = [asyncio.create_task(worker.think(release.wait, 60)) for _job in range(20)]
    await asyncio.sleep(0)
    asker.set("blue")
    try:
        assert await asyncio.wait_for(worker.think(str, "served"), 30) == "served"
    finally:
        asker.set(None)
        release.set()
    assert all(await asyncio.gather(*own))


async def test_a_coach_that_it_waits_for_is_made_in_the_line(worker, monkeypatch):
    makers = []

    def make(rules):
        makers.append(threading.current_thread().name)
        yield 1.0
        return coaches.Made("a coach", 1, lambda: True)

    monkeypatch.setattr(coaches, "_house_rules", coaches.Coaches(make, 10, Line(8, wanted_for=60)))

    assert await worker.coach(build_rules({"extends": "stud", "rolls": 4})) == "a coach"
    assert makers == ["coach"]
