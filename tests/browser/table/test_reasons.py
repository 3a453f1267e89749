"""The hint and the tutor say why, and a beginner finds the tutor."""

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import illegible
from tests.browser.table.driver import Table
from tests.browser.table.test_coach import hint
from tests.servers import quick_move

RULE = {"id": "keep-alike", "text": "A rule that is as long as the longest of them. " * 4}


def with_a_rule(route):
    answer = route.fetch().json()
    route.fulfill(json=answer | {"reason": answer["reason"] | {"rule": RULE}})


def overlap(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    return one["y"] < other["y"] + other["height"] and other["y"] < one["y"] + one["height"]


def test_a_reason_follows_the_advice_and_moves_no_button_and_hides_no_cell(page, violations):
    table, held = Table.at(page, "rules: yatzee\n12346 keep none 12346 keep none 12346"), []
    page.route("**/reason", lambda route: held.append(route))

    def let_it_come(within):
        buttons = within.locator("button:visible")
        before = [each.bounding_box() for each in buttons.all()]
        with_a_rule(held.pop())
        expect(within).to_contain_text("Rule of thumb: A rule")
        assert [each.bounding_box() for each in buttons.all()] == before
        assert not overlap(within, table.dice.first)
        assert not overlap(within, table.cell("small-straight"))
        assert violations(page) == illegible(page) == []

    hint(table)
    let_it_come(page.locator("#hints"))
    expect(page.locator("#hints .why")).to_contain_text("“Write 30 in Small straight” beats")
    page.locator("#hints").get_by_role("switch", name="Tutor").check()
    page.keyboard.press("Escape")
    table.cell("ones").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    let_it_come(page.get_by_role("dialog"))

    page.get_by_role("button", name="Show me").click()
    expect(page.locator("#hints .why")).to_contain_text("beats “Write 1 in Ones”")
    table.write("small-straight")
    assert held == []


def test_back_from_a_lesson_finds_the_game_as_it_was(page):
    table = Table.at(page, "rules: yatzee\n12666")
    hint(table)
    page.keyboard.press("Escape")
    table.set("tutor")
    page.route("**/reason", with_a_rule)
    table.cell("chance").click()

    page.get_by_role("link", name="Rule of thumb").click()
    page.wait_for_url("/lessons/keep-alike?rules=yatzee")
    page.go_back()

    expect(page.locator("dice-tray [aria-pressed=true]")).to_have_count(2)
    expect(page.locator("[name=tutor]")).to_be_checked()
    assert table.game["players"][0]["cells"] == {}


@pytest.mark.parametrize("has_begun", [False, True])
def test_an_address_switches_the_tutor_on_only_for_a_new_game(page, has_begun):
    table = Table.create(page, "yatzee")
    if has_begun:
        table.move({"type": "roll"})

    page.goto(f"/games/{table.id}#tutor")

    expect(table.open_cells.first).to_be_visible()
    expect(page.locator("[name=tutor]")).to_be_checked(checked=not has_begun)


def test_the_second_game_offers_the_tutor_once_and_after_the_sound(new_page, violations):
    page = new_page()
    first = Table.create(page, "stud")
    while not (game := first.game)["finished"]:
        first.move(quick_move(game), game)
    table, offer = Table.new(page, "stud"), page.locator("#tutor-offer")

    table.play_turn()
    page.get_by_role("button", name="No, thanks").click()
    expect(offer).to_be_hidden()
    roll = table.roll_button.bounding_box()
    with page.expect_response("**/learned/offered.tutor"):
        table.play_turn()
    expect(offer).to_contain_text("stays out of the high scores and your level")
    assert table.roll_button.bounding_box() == roll
    expect(table.prompt).to_be_visible()
    assert not overlap(offer, table.prompt)
    assert violations(page) == illegible(page) == []
    offer.get_by_role("button", name="Yes").click()

    expect(offer).to_be_hidden()
    expect(page.locator("[name=tutor]")).to_be_checked()
    assert not table.game["players"][0]["assisted"]
    expect(table.open().page.locator("#tutor-offer")).to_have_count(0)
