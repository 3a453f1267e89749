"""A pad follows the evening, and a record of one is counted in the tally."""

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import illegible
from tests.browser.table.driver import ME, Table
from tests.browser.table.test_result import LONG_NAMES, SHORT, keep_score
from tests.servers import new_game, send


def from_the_menu(page, name):
    page.locator("#open-menu").click()
    page.get_by_role("button", name=name).click()


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_one_goes_home_another_joins_and_the_game_gets_its_date(page, api, violations):
    game = new_game(api, "stud", [ME, {"name": "Blue"}], set=SHORT, mode="pad")
    for cell in ("ones", "ones", "twos", "twos"):
        game = send(api, game, {"type": "write", "cell": cell, "points": 2}).json()
    table = Table(page, game["id"]).open()

    from_the_menu(page, "Leave or join")
    page.get_by_role("button", name="Red: Leaves").click()
    expect(table.prompt).to_have_text("Red has left. Your turn, Blue.")
    from_the_menu(page, "Leave or join")
    expect(page.get_by_role("button", name="Red: Comes back")).to_be_visible()
    assert violations(page) == []
    page.get_by_label("Somebody joins").fill("Green")
    page.keyboard.press("Enter")
    expect(table.prompt).to_contain_text("Your turn, Green: 2 turns to catch up.")
    expect(table.tabs).to_have_count(3)
    table.undo_button.click()
    expect(table.tabs).to_have_count(2)

    from_the_menu(page, "Change the date")
    page.get_by_label("Played on").fill("2020-12-24")
    assert violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Dec 24, 2020")
    keep_score(api, api.get(f"/api/games/{table.id}").json())
    table.open()
    expect(table.result).to_contain_text("Blue wins")
    expect(table.result).to_contain_text("left the game")
    from_the_menu(page, "Change the date")
    page.get_by_role("button", name="Take the date off").click()
    expect(table.result).not_to_contain_text("2020")


def test_a_pad_is_given_its_date_in_set_up(page):
    page.goto("/new")
    page.get_by_role("switch", name="Score pad").check()
    page.get_by_label("Played on").fill("2020-12-24")
    page.get_by_role("button", name="Start the game").click()

    expect(page.locator("h1")).to_contain_text("Dec 24, 2020")


def test_a_record_is_counted_once_its_date_is_clear_and_a_repeat_is_asked_about(
    page, api, violations
):
    pad = keep_score(api, new_game(api, "stud", [ME, {"name": "Blue"}], set=SHORT, mode="pad"))
    lines = api.get(f"/api/games/{pad['id']}/record").text.splitlines()
    record = "\n".join("date: 3/4/2020" if line.startswith("date") else line for line in lines)
    table = Table(page, api.post("/api/records", content=record).json()["id"]).open()

    page.get_by_role("button", name="Count it in the tally").click()
    expect(page.get_by_role("dialog")).to_contain_text("The record says “3/4/2020”.")
    expect(page.get_by_label("Which one is you?")).to_have_value("0")
    assert violations(page) == []
    page.get_by_role("dialog").get_by_label("Played on").fill("2020-04-03")
    page.get_by_role("button", name="Count it", exact=True).click()
    page.get_by_role("button", name="Count it too").click()
    expect(table.result).to_contain_text("Apr 3, 2020 · In the tally")

    page.get_by_role("button", name="Change how it counts").click()
    page.get_by_role("button", name="Take it out").click()
    expect(table.result).not_to_contain_text("In the tally")


def test_eight_long_names_are_legible_where_they_come_and_go(new_page, api_of):
    page = new_page(locale="hr")
    api = api_of(page)
    Table(page, new_game(api, "yamb", LONG_NAMES, mode="pad", date="2020-12-24")["id"]).open()

    page.locator("#open-menu").click()
    page.locator("#open-company").click()

    expect(page.locator("#company li")).to_have_count(8)
    assert illegible(page) == []
