"""From the ladder and the set-up form to a table with a bot."""

import pytest
from playwright.sync_api import expect

from tests.web.pages.games import play, save_sheet

LOADS_ITS_PICTURE = """async (face) => {
    const picture = new Image();
    picture.src = getComputedStyle(face).backgroundImage.slice(5, -2);
    await picture.decode();
    return picture.width > 0 && face.offsetWidth > 0;
}"""


@pytest.mark.both_hosts
def test_home_leads_to_the_ladder_and_a_tap_to_a_table_with_that_bots_face(page):
    page.goto("/")
    page.get_by_role("link", name="Play a bot").click()
    page.get_by_role("button", name="Play: Badger bot").click()

    tab = page.locator("player-list button", has_text="Badger bot")
    assert tab.locator(".face[data-bot=fair]").evaluate(LOADS_ITS_PICTURE)
    expect(page.locator("player-list .face")).to_have_count(1)


def test_a_bot_at_set_up_follows_the_sheet_until_it_is_chosen(page, api, opened_game, violations):
    faultless = save_sheet(api, extends="stud", name="No choices", columns=["down"])
    play(api, faultless)
    page.goto("/bots")
    expect(page.locator("#my-rung")).to_contain_text("100.0", timeout=180_000)
    assert violations(page) == []
    page.get_by_role("link", name="Set up a game with more players").click()
    page.get_by_role("button", name="Bot").click()
    first, second = (page.get_by_role("combobox", name=f"Player {seat}") for seat in (2, 3))
    expect(first).to_have_value("best")

    second.select_option("Lynx bot · 97")
    page.reload()
    page.locator(".picker summary").click()
    page.locator(".choice[value=yatzee]").click()

    expect(page.locator("#seats .face").first).to_have_attribute("data-bot", "novice")
    page.get_by_role("button", name="Start the game").click()
    assert [player["bot"] for player in opened_game()["players"]] == [None, "novice", "strong"]
