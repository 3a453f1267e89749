"""The daily game over HTTP, and that no route or page gives another's moves away."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from websockets.exceptions import ConnectionClosed

from fivedice.pages.addresses import PAGES
from fivedice.web.api import ROUTES
from tests.servers import finish, hear, new_game, refusal, watch

YESTERYEAR = {"day": "2020-02-29"}
# Twenty-five hours apart, so these two never share a date.
EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"


def daily(client, **body):
    return client.post("/api/daily", json={"rules": "yatzee", **body}).raise_for_status().json()


def today_in(zone):
    return str(datetime.now(ZoneInfo(zone)).date())


def day_of_board(client, **asked):
    return client.get("/api/daily", params={"rules": "stud", **asked}).json()["day"]


def elsewhere(server, client, **cookies):
    """The same player, on a device that has told the server nothing yet."""
    other = server.client()
    other.cookies.clear()
    for name, value in {"fivedice": client.cookies["fivedice"], **cookies}.items():
        other.cookies.set(name, value, domain="127.0.0.1")
    return other


def test_today_is_that_of_the_zone_that_is_named_or_was_last(api_server, red):
    assert day_of_board(red) == today_in("UTC")

    for zone in (EAST, WEST):
        assert daily(red, time_zone=zone)["source"]["date"] == today_in(zone)
        program = elsewhere(api_server, red)
        assert daily(program)["source"]["date"] == day_of_board(program) == today_in(zone)
    assert day_of_board(red, time_zone=EAST) == today_in(EAST)
    assert day_of_board(elsewhere(api_server, red)) == today_in(EAST)


@pytest.mark.parametrize(
    "zone", ["", "Mars/Olympus", "America", "../UTC", "zone.tab", "a\0", "é" * 99]
)
def test_what_is_no_time_zone_is_refused(red, zone):
    asked = {"rules": "yatzee", "time_zone": zone}

    assert refusal(red.get("/api/daily", params=asked)) == (422, "bad-time-zone")
    assert red.post("/api/daily", json=asked).status_code == 422
    assert not red.get("/api/games").json()["games"]


def test_a_browsers_zone_is_kept_once_it_has_played_and_two_do_not_take_turns(api_server, red):
    red.get("/api/me")
    phone, laptop = (elsewhere(api_server, red, **{"time-zone": zone}) for zone in (EAST, WEST))

    def last_known():
        return re.search('data-time-zone="(.*?)"', elsewhere(api_server, red).get("/").text)[1]

    assert (day_of_board(phone), last_known()) == (today_in(EAST), "UTC")
    new_game(red)
    phone.get("/")
    assert last_known() == EAST
    for device in (laptop, phone):
        device.get("/")
    assert (day_of_board(phone), last_known()) == (today_in(EAST), WEST)
    assert day_of_board(elsewhere(api_server, red, **{"time-zone": "undefined"})) == today_in(WEST)


def test_a_result_that_is_shared_from_a_day_ahead_opens_but_starts_no_game(red):
    daily(red, time_zone=WEST)

    page = red.get(f"/daily?day={today_in(EAST)}").raise_for_status()

    assert "not here yet" in page.text
    assert 'data-path="/api/daily"' not in page.text
    early = red.post("/api/daily", json={"rules": "yatzee", "day": today_in(EAST)})
    assert refusal(early) == (422, "bad-day")


def test_a_finished_game_is_on_the_days_board_with_its_points_lost(red, blue):
    red.patch("/api/me", json={"name": "Daily Red"})
    game = finish(red, daily(red))
    day = game["source"]["date"]

    board = blue.get(f"/api/daily?rules=yatzee&day={day}", timeout=180).json()

    (score,) = [each for each in board["scores"] if each["name"] == "Daily Red"]
    review = red.get(f"/api/games/{game['id']}/review").json()["players"][0]
    assert (board["day"], score["total"], score["lost"]) == (day, review["total"], review["lost"])
    assert daily(red, day=day)["id"] == game["id"]
    assert refusal(blue.get("/api/daily?rules=yamb-60")) == (422, "no-daily-game")
    assert refusal(blue.get("/api/daily?rules=yamb&day=soon")) == (422, "bad-day")


def test_every_address_of_a_game_is_shut_until_the_caller_has_finished(red, blue):
    game, own = finish(red, daily(red, **YESTERYEAR)), daily(blue, **YESTERYEAR)
    routes = [(route.method, route.path) for route in ROUTES]
    of_a_game = [each for each in (*routes, *(("GET", p) for p in PAGES)) if "{game_id}" in each[1]]
    assert {"join", "start", "qr.svg", "moves"} <= {path.split("/")[-1] for _, path in of_a_game}

    for method, path in of_a_game:
        address = re.sub("{.*?}", "0", path.replace("{game_id}", game["id"]))
        answer = blue.request(method, address)
        assert (answer.status_code, "Finish your own" in answer.text) == (403, True), path
    with pytest.raises(ConnectionClosed, match="4403"), watch(blue, game) as live:
        hear(live)

    finish(blue, own)
    assert "dice-by: turn" in blue.get(f"/api/games/{game['id']}/record").text
