"""The daily game, a challenge between two phones, and a family's table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LANDSCAPE, PHONE
from tests.browser.table.driver import Table
from tests.releases.saving import keep_score
from tests.servers import finish, new_game
from tests.web.pages.games import challenge_link, total

SHORT = {"rows": ["chance"], "yatzee_bonus": 0}


def test_the_daily_game_is_one_tap_away_and_ends_with_a_verdict(page, api, opened_game, violations):
    page.goto("/")
    page.get_by_role("button", name="Daily game: YAtzee").click()
    table = Table(page, opened_game()["id"])
    expect(table.open_cells).to_have_count(13)
    expect(page.locator("#hint")).to_be_hidden()

    game = finish(api, table.game)
    table.open()

    expect(page.locator("#best-bot")).to_be_visible(timeout=180_000)
    page.get_by_role("link", name="Calendar").click()
    expect(page.locator(".verdict tbody tr")).to_have_count(3)
    expect(page.get_by_role("main")).to_contain_text("stays out of the high scores")
    expect(page.locator("#day textarea")).to_have_value(re.compile(f"{total(game)} points"))
    expect(page.locator(".calendar .on-time b")).to_have_text(str(total(game)))
    expect(page.locator("#streak")).to_contain_text("1 day in a row")
    assert violations(page) == []


@pytest.mark.both_hosts
def test_a_challenge_from_another_phone_is_played_compared_and_answered(
    page, api, server, opened_game
):
    other = server.client()
    theirs = new_game(other, players=[{"name": "<i>Ana"}], set=SHORT)
    theirs = finish(other, theirs)
    link = challenge_link(other, theirs)
    page.goto("/challenges")
    paste = page.get_by_label("Paste a friend's link")
    paste.fill(link[:-9])
    paste.press("Enter")
    expect(page.locator(".problem")).to_contain_text("cut off")
    paste.fill(link)
    paste.press("Enter")
    expect(page.locator("#offer h2")).to_contain_text(f"<i>Ana scored {total(theirs)}")

    page.locator("#accept").click()
    table = Table(page, opened_game()["id"])
    table.play_turn()
    expect(page.locator(".rival")).to_have_text(f"<i>Ana {table.game['rival']['total']}")
    mine = finish(api, table.game)
    table.open()
    page.get_by_role("link", name="Compare and answer").click()

    expect(page.locator(".totals .points")).to_have_text([str(total(mine)), str(total(theirs))])
    assert page.locator(".qr").evaluate("image => image.decode().then(() => image.naturalWidth)")
    answer = page.locator("#challenge-link").input_value()
    answered = other.post("/api/challenges", json={"link": answer}).json()
    assert answered["id"] == theirs["id"]
    assert "Side by side" in other.get(f"/games/{theirs['id']}/challenge").text

    page.goto("/")
    page.evaluate("link => location.assign(link)", answer)
    expect(page.locator("#versus")).to_be_visible()

    page.get_by_label("Your name, for the link").fill("Zora")
    expect(page.locator(".sharing")).to_have_attribute("inert", "")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#sign")).to_have_count(0)
    page.locator("#pass-on").click()
    expect(page.locator("#send-title")).to_have_text(f"Beat my {total(mine)}")
    passed_on = {"link": page.locator("#challenge-link").input_value()}
    offer = server.client().post("/api/challenges/offer", json=passed_on).json()["markup"]
    assert ">Zora scored " in offer
    assert "Can you do better?" in offer


def test_the_seats_of_set_up_follow_a_rename_a_merge_and_a_removal(page, api):
    for name in ("Mmum", "Dad", "Tata", "Ivo"):
        api.post("/api/people", json={"name": name})
    page.goto("/new?mode=pad")
    for name in ("Mmum", "Dad", "Tata", "Ivo"):
        page.locator("#people").get_by_role("button", name=name).click()
    page.goto("/people")
    agree, people = page.locator("#question [value=yes]"), page.locator("#remembered b")

    page.get_by_role("button", name="Change: Mmum").click()
    page.locator("#rename input").fill("Mum")
    page.get_by_role("button", name="Rename").click()
    expect(people).to_have_text(["Ivo", "Tata", "Dad", "Mum"])
    page.get_by_role("button", name="Change: Tata").click()
    page.locator("#merge select").select_option("Dad")
    page.locator("#merge button").click()
    agree.click()
    expect(people).to_have_text(["Ivo", "Dad", "Mum"])
    page.get_by_role("button", name="Change: Ivo").click()
    page.locator("#remove").click()
    agree.click()
    expect(people).to_have_text(["Dad", "Mum"])

    page.goto("/new?mode=pad")
    seats = page.locator("#seats [data-kind=person] input")
    expect(seats).to_have_count(2)
    assert [seat.input_value() for seat in seats.all()] == ["Mum", "Dad"]


def test_a_family_is_seated_by_taps_plays_side_by_side_and_sees_who_leads(
    page, api, opened_game, violations
):
    family = ["Mum", "Dad", "Gran", "Ivo", "Mia", "Luka", "Tea"]
    api.patch("/api/me", json={"name": "Ana"})
    for name in family:
        api.post("/api/people", json={"name": name})
    page.goto("/new?mode=pad&rules=yacht&against=person")
    for name in [*family, "Dad", "Dad"]:
        page.locator("#people").get_by_role("button", name=name).click()
    expect(page.locator("[data-add=person]")).to_be_disabled()
    page.get_by_role("button", name="Start the game").click()
    game = opened_game()
    seated = ["Ana", "Mum", *family[2:], "Dad"]
    assert [player["name"] for player in game["players"]] == seated

    keep_score(api, game, 12 * 8)
    table = Table(page, game["id"]).open()
    page.locator("#again").click()
    page.wait_for_url(lambda url: "/games/" in url and game["id"] not in url)
    expect(page.locator(".names th")).to_have_text([*seated[1:], "Ana"])
    keep_score(api, opened_game(), 2)
    page.reload()
    ones = page.locator("[data-sheet-row=ones] td")
    expect(ones).to_have_text(["5", "5", *[""] * 6])
    assert violations(page) == []
    page.set_viewport_size(LANDSCAPE)
    expect(ones).to_have_count(8)
    page.set_viewport_size(PHONE)
    ones.nth(1).click()
    page.locator("#entry-points").get_by_role("button", name="2", exact=True).click()
    page.locator("#entry-write").click()
    expect(ones).to_have_text(["5", "2", *[""] * 6])

    table.open()
    expect(page.locator("#places li")).to_have_count(8)
    page.goto("/people")
    page.get_by_role("button", name="Change: Mum").click()
    expect(page.locator("#merge")).to_be_hidden()  # She has played against everybody.
    page.locator("#rename input").fill("dad")
    page.get_by_role("button", name="Rename").click()
    expect(page.locator("#rename .problem")).to_contain_text("two people")
    page.locator("#rename input").fill("Mama")
    page.get_by_role("button", name="Rename").click()
    expect(page.locator("#remembered")).to_contain_text("Mama")
    page.goto("/tally")
    expect(page.locator("#tally tbody tr", has_text="Mama")).to_contain_text("1")
    expect(page.locator("#pairs li")).to_have_count(28)
