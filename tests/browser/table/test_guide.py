"""The first game teaches: a guided game, its offer, and columns that explain themselves."""

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import illegible, untranslated
from tests.browser.table.driver import FRIEND, Table

_SHEET_OVERFLOW = "each => each.scrollHeight - each.clientHeight"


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
    expect(page.locator("#speech p").last).to_contain_text("That's YAtzee!")

    page.get_by_role("button", name="Play YAtzee").click()

    expect(page.locator("[data-cell].open")).to_have_count(13)
    expect(page.locator(".guide-offer")).to_have_count(0)


def test_an_invited_friend_learns_yamb_in_croatian_and_comes_back(page, new_page, violations):
    friend = new_page(locale="hr", has_touch=True)
    table = Table(friend, Table.create(page, "yamb", {}, FRIEND).id).open()
    friend.locator("#waiting-room .guide-offer").click()
    follow_the_pointers(friend, 5)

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

    expect(friend.locator("#join")).to_be_visible()
    expect(friend.locator(".guide-offer, #column-tip")).to_have_count(0)


def test_playing_on_declines_the_offer_and_each_column_is_explained_once(page, violations):
    assert Table.new(page, "yamb", clock=600).page.locator(".guide-offer:visible").count() == 0
    table, tip = Table.new(page, "jamb-10"), page.locator("#column-tip")
    table.roll()
    expect(tip).not_to_be_empty()
    expect(page.locator("thead .pointed")).to_have_count(1)
    expect(page.locator("#tray .guide-offer")).to_be_visible()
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
