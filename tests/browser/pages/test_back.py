"""Back closes a dialog before it leaves a page, and no dialog leaves a dead step behind."""

import pytest
from playwright.sync_api import expect

from tests.web.pages.games import start

pytestmark = pytest.mark.both_hosts


def back(page):
    page.evaluate("history.back()")


def assert_back_leads_to_the_history(page):
    page.wait_for_function("() => !history.state?.dialogs")
    back(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("My games")


@pytest.fixture
def menu(page, api):
    """A table's, opened after the history."""
    game = start(api)
    page.goto("/history")
    page.goto(f"/games/{game['id']}")
    page.locator("#open-menu").click()
    expect(page.locator("#menu")).to_be_visible()
    return page.locator("#menu")


def test_back_closes_a_dialog_that_took_anothers_place_and_only_then_leaves(page, menu):
    page.evaluate("document.querySelector('#roll').isTheSame = true")
    menu.locator("#leave").click()
    expect(page.locator("#question")).to_be_visible()

    back(page)

    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#roll")).to_have_js_property("isTheSame", True)
    assert_back_leads_to_the_history(page)


def test_back_closes_one_dialog_at_a_time_and_agrees_to_nothing(page, api):
    api.post("/api/people", json={"name": "Blue"}).raise_for_status()
    page.goto("/history")
    page.goto("/people")
    page.get_by_role("button", name="Change: Blue").click()
    page.get_by_role("button", name="Remove").click()
    expect(page.locator("dialog[open]")).to_have_count(2)

    back(page)
    expect(page.locator("dialog[open]")).to_have_id("person")
    back(page)

    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#remembered")).to_contain_text("Blue")
    assert_back_leads_to_the_history(page)


@pytest.mark.parametrize("way", ["Escape", "a reload", "a language", "a link", "Forward"])
def test_a_dialog_that_ends_in_another_way_leaves_no_step(page, menu, way):
    if way == "Escape":
        page.keyboard.press("Escape")
    elif way == "a reload":
        page.reload()
    elif way == "a language":
        page.evaluate("document.body.dataset.old = ''")
        menu.get_by_role("button", name="English").click()
        expect(page.locator("[data-old]")).to_have_count(0)
    elif way == "a link":
        menu.get_by_role("link", name="Rules").click()
        page.wait_for_url("**/rules/yatzee")
        back(page)
    else:
        back(page)
        expect(menu).to_be_hidden()
        page.evaluate("""() => new Promise((done) => {
          addEventListener("popstate", done);
          history.forward();
        })""")

    expect(page.locator("#roll")).to_be_visible()
    expect(menu).to_be_hidden()
    assert_back_leads_to_the_history(page)


def test_a_question_whose_answer_leads_away_leaves_no_step(page, menu):
    menu.locator("#leave").click()
    page.locator("#question [value=yes]").click()
    expect(page.get_by_role("button", name="Play YAtzee", exact=True)).to_be_visible()

    back(page)

    expect(page.locator("#result")).to_be_visible()
    assert_back_leads_to_the_history(page)
