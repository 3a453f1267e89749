"""The first game teaches: a guided game, its offer, and columns that explain themselves."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LANDSCAPE, PHONE
from tests.browser.legibility import illegible, untranslated
from tests.browser.table.driver import FRIEND, ME, Table
from tests.browser.table.test_coach import hint
from tests.servers import finish, new_game, wait_for

_SHEET_OVERFLOW = "each => each.scrollHeight - each.clientHeight"
_UNDER_THE_TIP = """tip => {
  const own = tip.getBoundingClientRect();
  return [...document.querySelectorAll("player-list, [data-cell], .die, #note")].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left < own.right && right > own.left && top < own.bottom - 1 && bottom > own.top + 1;
  }).length;
}"""


def follow_the_pointers(page, steps):
    prompt, dice = page.locator("#prompt"), page.locator("dice-tray .pointed")
    for _step in range(steps):
        words = prompt.inner_text()
        while dice.count():
            dice.first.click()
        page.locator("#roll.pointed, [data-cell].pointed").click()
        expect(prompt).not_to_have_text(words)


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_the_pointers_lead_from_home_through_yatzee_to_a_real_game(page):
    page.goto("/")
    page.get_by_role("button", name="Teach me: YAtzee").click()
    expect(page.locator("#speech")).to_contain_text("Tap Roll.")
    follow_the_pointers(page, 5)
    page.reload()
    expect(page.locator("#progress")).to_have_text("Turn 2 of 3")
    follow_the_pointers(page, 6)
    expect(page.locator("#speech p").last).to_contain_text("Now you know how to play!")

    page.get_by_role("button", name="Play YAtzee").click()

    expect(page.locator("[data-cell].open")).to_have_count(13)
    expect(page.locator(".guide-offer")).to_have_count(0)


def test_an_invited_friend_learns_yamb_in_croatian_and_comes_back(page, new_page, violations):
    friend = new_page(locale="hr", has_touch=True)
    table = Table(friend, Table.create(page, "yamb", {}, FRIEND).id).open()
    friend.locator("#join input").fill("Blue")
    friend.locator("#waiting-room .guide-offer").click()
    follow_the_pointers(friend, 5)

    table.cell("down:ones").tap()
    expect(table.prompt).to_contain_text("Trebaju dva dodira")

    table.cell("free:ones").tap()
    expect(table.note).to_contain_text("Zasad dodirni polje Jedinice (Prema dolje).")
    follow_the_pointers(friend, 6)
    assert friend.locator(".sheet-scroll").evaluate(_SHEET_OVERFLOW) == 0
    assert (illegible(friend), untranslated(friend, "hr", "")) == ([], set())
    assert violations(friend) == []
    follow_the_pointers(friend, 11)
    table.cell("announce:full-house").tap()
    expect(table.prompt).to_contain_text("Zadrži oba para")
    follow_the_pointers(friend, 1)
    with friend.expect_response("**/learned/guide.yamb"):
        follow_the_pointers(friend, 1)
    friend.get_by_role("link", name="Natrag na igru").last.click()

    expect(friend.locator("#join input")).to_have_value("Blue")
    expect(friend.locator(".guide-offer, #column-tip")).to_have_count(0)


def test_playing_on_declines_the_offer_and_each_column_is_explained_once(page, violations):
    assert Table.new(page, "yamb", clock=600).page.locator(".guide-offer:visible").count() == 0
    table, tip = Table.new(page, "jamb-10"), page.locator("#column-tip")
    table.roll()
    expect(tip).not_to_be_empty()
    expect(page.locator("thead .pointed")).to_have_count(1)
    expect(page.locator("#tray .guide-offer")).to_be_visible()
    expect(page.locator("#moments")).to_be_empty()  # The roll may have been a straight.
    assert (illegible(page), violations(page)) == ([], [])

    with page.expect_response("**/learned/column.last"):
        table.cell("last:ones").click()
    expect(tip).to_contain_text("Last: Fills from the top, once")
    table.press(table.cell("announce:sixes"))
    table.roll()
    with page.expect_response("**/learned/offered.guide.yamb"):
        table.write("announce:sixes")
    expect(tip).to_be_empty()
    expect(page.locator("#tray .guide-offer")).to_be_hidden()
    table.roll()
    expect(tip).to_contain_text("Directed: A row announced")

    Table.new(page, "jamb-10")
    expect(page.locator(".guide-offer")).to_have_count(0)
    assert "Last:" not in tip.get_attribute("data-words")


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_a_tip_hides_nothing_of_the_turn_and_once_closed_stays_away_after_a_reload(page, api):
    table = Table(page, new_game(api, "jamb-10", [ME, {"name": "Blue"}])["id"])
    tip = page.locator("#column-tip")
    page.goto(f"/games/{table.id}")
    table.roll_button.click()
    expect(tip).not_to_be_empty()

    table.cell("directed:ones").click()
    expect(table.note).to_be_visible()
    expect(tip).to_contain_text("Directed:")
    for size in (LANDSCAPE, PHONE):
        page.set_viewport_size(size)
        assert tip.evaluate(_UNDER_THE_TIP) == 0
    tip.get_by_role("button", name="Close").click()
    expect(tip).to_be_empty()

    page.reload()
    table.cell("directed:ones").click()
    expect(table.note).to_be_visible()
    expect(tip).to_be_empty()

    def a_new_column_still_speaks():  # Once the tips' script has come.
        table.cell("last:ones").click()
        return "Last:" in tip.inner_text()

    wait_for(a_new_column_still_speaks, 15, "the tips")
    table.cell("directed:ones").click()
    expect(tip).not_to_contain_text("Directed:")
    table.cell("best:ones").click()
    expect(tip).to_contain_text("Best: Is never played.")


def test_a_keyboard_starts_at_roll_and_finds_the_pointed_cell(page):
    page.goto("/")
    page.get_by_role("button", name="Teach me: Yamb").click()
    expect(page.locator("#roll")).to_be_focused()
    follow_the_pointers(page, 3)

    page.locator("#open-menu").press("Tab")

    expect(page.locator("[data-cell='free:sixes']")).to_be_focused()


def test_the_keys_work_from_the_tutors_switch(page):
    table = Table.at(page, "rules: yatzee\n13346")
    hint(table)
    page.locator("[data-tutor]").check()

    page.keyboard.press("Escape")

    expect(page.locator("#hints")).to_be_hidden()


def test_a_kept_copy_of_the_page_does_not_offer_the_tutor_again(page, api):
    finish(api, new_game(api, "stud"))
    table, offer = Table.new(page, "stud"), page.locator("#tutor-offer")
    kept = page.request.get(page.url)
    table.set("sound")
    table.play_turn()
    offer.get_by_role("button", name="No, thanks").click()

    page.route(page.url, lambda route: route.fulfill(response=kept))
    with page.expect_response("**/coach/offer.js"):
        page.reload()
    page.wait_for_timeout(300)

    expect(offer).to_be_attached()
    expect(offer).to_be_hidden()
