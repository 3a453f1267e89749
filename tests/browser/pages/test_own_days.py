"""The browser's time zone decides which day it is, on both hosts."""

import gzip
import json
import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.servers import finish, new_game

# Twenty-five hours apart, so these two never share a date.
EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"


def today_in(zone):
    return datetime.now(ZoneInfo(zone)).date()


def expect_today(page, zone):
    chosen = page.locator(".calendar [aria-current]")
    expect(chosen).to_have_attribute("href", re.compile(str(today_in(zone))))
    expect(page.locator("#day-title")).to_have_text("Today")


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_a_newcomers_first_page_and_daily_game_are_of_their_own_date(new_page, api_of):
    zone = next(each for each in (EAST, WEST) if today_in(each) != today_in("UTC"))
    page = new_page(timezone_id=zone)

    page.goto("/daily")

    expect_today(page, zone)
    page.get_by_role("button", name="Play YAtzee").click()
    expect(page.locator("#roll")).to_be_visible()
    (game,) = api_of(page).get("/api/games").json()["games"]
    assert game["source"]["date"] == str(today_in(zone))


def test_an_open_page_moves_on_and_a_stale_today_starts_todays_game(new_page, api_of):
    page = new_page(timezone_id=WEST)
    page.clock.install()
    page.goto("/")
    page.goto(f"/daily?day={today_in(WEST)}")
    expect_today(page, WEST)
    stale = page.get_by_role("button", name="Play YAtzee").get_attribute("data-body")

    # For the server, that is the next day.
    page.evaluate(f"document.cookie = 'time-zone={EAST}; Path=/'")
    page.clock.fast_forward(61_000)

    expect_today(page, EAST)
    game = page.request.post("/api/daily", data=stale).json()
    assert game["source"]["date"] == str(today_in(EAST))


def test_the_result_and_the_daily_page_agree_on_what_mistakes_cost(page, api):
    game = finish(api, api.post("/api/daily", json={"rules": "stud"}).json())
    page.goto("/daily?rules=stud")
    expect(page.locator("#lost td")).to_have_count(2, timeout=180_000)
    lost = page.locator("#lost td").first.inner_text()

    page.goto(f"/games/{game['id']}")

    expect(page.locator("#luck .sum")).to_have_text(re.compile(f"mistakes −?{re.escape(lost)}$"))


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_a_past_date_goes_by_the_clocks_as_they_were_then(new_page, api_of, server):
    page, red = new_page(timezone_id="America/Los_Angeles"), server.client()
    for _game in range(2):
        new_game(red)
    saved = gzip.decompress(red.post("/api/me/backup").content)
    header, *games = map(json.loads, saved.splitlines())
    for game, month in zip(games, (1, 7), strict=True):
        game["created_at"] = datetime(2026, month, 10, 7, 30, tzinfo=UTC).timestamp()
    file = gzip.compress("\n".join(map(json.dumps, [header, *games])).encode())
    page.goto("/")
    api_of(page).post("/api/me/restore", content=file).raise_for_status()

    page.goto("/history")

    expect(page.locator("time")).to_have_text(["Jul 10, 2026", "Jan 9, 2026"])
