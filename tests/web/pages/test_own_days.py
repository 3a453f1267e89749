"""Dates on the pages and in files are the reader's own."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from fivedice.table import zones
from tests.device.local import LocalDevice
from tests.servers import finish
from tests.web.pages.games import start, total
from tests.web.pages.markup import parsed, visit, with_id, words

LOS_ANGELES = ZoneInfo("America/Los_Angeles")


@pytest.fixture
def at_halloween(monkeypatch):
    """A Sunday evening, when it is next week and next month in UTC."""
    evening = datetime(2027, 10, 31, 19, 30, tzinfo=LOS_ANGELES).timestamp()
    before = zones.reader.set(LOS_ANGELES)
    with LocalDevice() as local:
        monkeypatch.setattr(local.device.tables, "now", lambda: evening)
        yield local.client
    zones.reader.reset(before)


def test_an_evenings_game_is_of_that_day_week_and_month(at_halloween):
    red = at_halloween
    game = finish(red, start(red, "stud", players=[{"name": "Red"}, {"name": "Blue"}]))

    assert "Oct 31, 2027" in words(parsed(red.get("/history").text))
    assert '"2027-10-31 19:30:00"' in red.get("/history.csv").text
    assert "date: 2027-10-31" in red.get(f"/api/games/{game['id']}/record").text
    assert '"2027-10-25","2027-10-31","Blue"' in red.get("/tally.csv?period=week").text
    assert '"2027-10-01","2027-10-31","Blue"' in red.get("/tally.csv?period=month").text


def test_a_record_is_listed_under_its_own_date(at_halloween):
    red = at_halloween
    red.post("/api/records", content="rules: stud\ndate: 1999-05-01\n\n12345 score chance")

    assert "May 1, 1999" in words(parsed(red.get("/history").text))
    assert red.get("/history.csv").text.splitlines()[1].startswith('"1999-05-01",')


def test_a_guests_score_to_beat_says_whose_it_is(red):
    game = finish(red, start(red, "stud", players=[{"name": "Green", "guest": True}]))

    tile = words(with_id(visit(red, "/"), "usual-stud"))

    assert tile == f"YAtzee Stud {total(game)} to beat, set by Green"
