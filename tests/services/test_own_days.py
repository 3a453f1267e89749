"""A day is the player's own: their daily games and streaks, wherever they are."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from fivedice.rules import PRESETS, preset
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.requests import DailyBody
from fivedice.services.rivalry import board, calendar, challenges, daily
from fivedice.table import zones
from fivedice.table.errors import BadDay
from fivedice.table.rivalry import days
from fivedice.table.rivalry.attempts import Attempt, streak_in
from tests.seats import BLUE, GREEN, RED, play_out, turn
from tests.stores import on_shared_stores

pytestmark = pytest.mark.anyio
on_a_device = pytest.mark.parametrize("stores", ["device"], indirect=True)

STUD = preset("stud")
PLACES = {
    "UTC": "UTC",
    "LA": "America/Los_Angeles",
    "Zagreb": "Europe/Zagreb",
    "Sydney": "Australia/Sydney",
    "Auckland": "Pacific/Auckland",
}


@pytest.fixture(autouse=True)
async def _back_home():
    zone = zones.reader.get()
    yield
    zones.reader.set(zone)


def arrive(where_and_when):
    """As in "LA 01-15 16:45", which is in 2031."""
    place, when = where_and_when.split(" ", 1)
    zones.reader.set(zone := ZoneInfo(PLACES[place]))
    return datetime.fromisoformat(f"2031-{when}").replace(tzinfo=zone).timestamp()


@pytest.fixture
def play(tables, clock):
    async def play(where_and_when, player=RED):
        clock.wait(arrive(where_and_when) - clock())
        return await play_out(tables, await daily.requested(tables, player, DailyBody("stud")))

    return play


async def month(tables, player=RED):
    return await calendar.month_of(tables, player.id, STUD, zones.day_at(tables.now()))


async def test_three_evenings_on_both_sides_of_midnight_utc_are_a_streak_of_three(tables, play):
    for when in ("06-10 16:45", "06-11 17:15", "06-12 16:45"):
        await play(f"LA {when}")
    await restore(tables, BLUE, await backup(tables, RED, {}))

    for kept in (await month(tables), await month(tables, BLUE)):
        assert (kept.streak, sorted(day.day for day in kept.attempts)) == (3, [10, 11, 12])


# A game in UTC is also how a release without time zones stored it.
@pytest.mark.parametrize(
    ("played", "now", "streak"),
    [
        (["UTC 06-10 01:00", "UTC 06-11 01:00"], "LA 06-10 19:00", 2),
        (["UTC 06-10 01:00", "UTC 06-11 01:00", "LA 06-12 18:00"], "LA 06-12 19:00", 3),
        (["UTC 06-09 22:00", "UTC 06-10 22:00"], "Sydney 06-12 20:00", 2),
        (["UTC 06-09 22:00", "UTC 06-10 22:00", "Sydney 06-12 20:00"], "Sydney 06-13 08:00", 3),
        (["UTC 06-09 22:00", "UTC 06-10 22:00"], "Sydney 06-13 08:00", 0),
        (["UTC 06-10 05:00", "Auckland 06-12 18:00"], "Auckland 06-12 19:00", 1),
        (["LA 06-10 01:00", "Sydney 06-12 23:00"], "Sydney 06-12 23:30", 2),
        (["LA 06-10 01:00", "Sydney 06-13 23:00"], "Sydney 06-13 23:30", 1),
        (["Sydney 06-10 08:00", "Sydney 06-11 08:00"], "LA 06-10 20:00", 2),
        (["Sydney 06-11 08:00", "LA 06-12 23:00"], "LA 06-13 08:00", 2),
        (["Sydney 06-11 08:00", "LA 06-13 00:30"], "LA 06-13 08:00", 1),
        (["LA 06-10 18:00", "Zagreb 06-12 10:00"], "Zagreb 06-12 11:00", 2),
        (["LA 06-10 09:00", "Zagreb 06-12 10:00"], "Zagreb 06-12 11:00", 1),
        (["LA 11-01 00:10", "LA 11-02 23:50"], "LA 11-03 23:55", 2),
        (["LA 03-08 23:50", "LA 03-09 23:50", "LA 03-10 00:10"], "LA 03-10 08:00", 3),
        (["LA 03-08 23:50", "LA 03-10 00:10"], "LA 03-10 08:00", 1),
    ],
)
async def test_a_streak_survives_an_upgrade_a_flight_and_the_clocks_but_no_missed_day(
    played, now, streak
):
    attempts = [
        Attempt(str(zones.day_at(at)), at, "finished", 100, True, zones.offset_at(at))
        for at in map(arrive, played)
    ]

    assert streak_in(attempts, arrive(now)).current == streak


@on_shared_stores
async def test_a_dates_dice_and_board_are_the_same_in_every_zone(tables, play):
    first, last = await play("Auckland 06-10 00:30"), await play("LA 06-10 23:30", BLUE)
    await play("Auckland 06-11 19:00", GREEN)

    boards, day = tables.store.leaderboards, date(2031, 6, 10)
    assert first.seed == last.seed
    assert (await board.of_day(tables, boards, RED.id, STUD, day, wait=False)).players == 2


@on_a_device
async def test_a_challenge_from_a_day_ahead_counts_for_that_day_when_it_comes(tables, clock, play):
    link = await challenges.code_of(tables, BLUE, await play("Sydney 06-11 08:00", BLUE))
    await play("LA 06-10 15:30")

    early = await play_out(tables, await challenges.accept(tables, RED, link))

    assert (await play("LA 06-11 09:00")).id == early.id
    await play("LA 06-12 09:00")
    assert (await month(tables)).streak == 3
    with pytest.raises(BadDay):
        days.playable_day("2031-06-14", clock())


@on_a_device
async def test_every_preset_has_dice_of_its_own(tables):
    begun = [await daily.requested(tables, RED, DailyBody(each)) for each in PRESETS]

    assert len({(await turn(tables, table)).seed for table in begun}) == len(PRESETS)


@on_a_device
async def test_the_sheets_that_i_play_are_offered_and_a_streak_is_never_crowded_out(tables, play):
    async def offered(*usual):
        return list(await daily.today_for(tables, RED.id, usual))

    assert await offered() == await offered("a-house-sheet") == ["yatzee", "yamb"]
    assert await offered("yatzy", "jamb-hr") == ["jamb-hr", "yatzy"]
    await play("LA 06-10 15:30")
    many = await offered("yatzy", "jamb-hr", "yacht", "triple", "generala")
    assert many == ["stud", "jamb-hr", "yatzy", "yacht"]
