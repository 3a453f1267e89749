"""A round of a match between two browsers that share nothing but links."""

import pytest
from playwright.sync_api import Page, expect

from tests.servers import finish
from tests.web.pages.games import total


def tap_link(page, link):
    """As from a chat program, whatever the host."""
    Page.goto(page, "about:blank")
    Page.goto(page, link)


def sign(page, name):
    page.get_by_label("Your name, for the link").fill(name)
    page.get_by_role("button", name="Save").click()
    return page.locator("#match-link").input_value()


def play_to_the_result(page, api):
    expect(page.locator("[data-cell].open").first).to_be_visible()
    game_id = page.url.rpartition("/")[2]
    return finish(api, api.get(f"/api/games/{game_id}").json())


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_two_phones_settle_a_game_with_one_link_each_way(new_page, api_of, violations):
    red, blue = new_page(), new_page()
    red.goto("/friends")
    red.get_by_role("link", name="Play a friend").click()
    red.locator(".picker summary").click()
    red.get_by_role("link", name="YAtzee Stud").click()
    expect(red.locator(".picker [data-title]")).to_have_text("YAtzee Stud")
    red.get_by_role("button", name="Start a match").click()
    invitation = sign(red, "Red")
    red.get_by_text("Let them scan it").click()
    expect(red.locator(".qr")).to_be_visible()
    assert violations(red) == []

    tap_link(blue, invitation + "&fbclid=IwAR0")
    expect(blue.locator("#offer h2")).to_contain_text("Red invites you", timeout=90_000)
    for page in (red, blue):
        page.get_by_role("button", name="Play game 1").click()
    reds = play_to_the_result(red, api_of(red))
    blue.locator("#roll").click()
    blues = play_to_the_result(blue, api_of(blue))
    assert total(reds) == total(blues)

    red.get_by_role("button", name="Send my result").click()
    expect(red.locator("#match-step")).to_contain_text("Waiting for your friend")
    red.locator("#match-score a").click()
    red.get_by_role("link", name="Send again").click()
    link = red.locator("#match-link").input_value()
    tap_link(blue, link.replace("#", "?fbclid=x#") + "?e=AT0&s=1")
    expect(blue.locator("#settled")).to_contain_text(f"Red {total(reds)}", timeout=90_000)
    answer = sign(blue, "Blue")
    blue.get_by_role("button", name="Copy").click()
    red.get_by_label("Paste a friend's link").fill(answer)
    red.get_by_role("button", name="Open").click()

    for page in (red, blue):
        expect(page.locator(".board li > :not(small)")).to_have_text(["Blue", "1", "Red", "1"])
        expect(page.locator("#next .primary")).to_have_text("Play game 2")
    assert violations(red) == []
    red.goto(f"/games/{reds['id']}")
    expect(red.locator("#places .name")).to_have_text(["Blue", "Red"])
    assert violations(red) == []
    red.get_by_role("button", name="Play game 2").click()
    expect(red.locator("[data-cell].open")).to_have_count(13)
