"""The table by keyboard and screen reader, with reduced motion and forced colours."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, LANDSCAPE
from tests.browser.table.driver import FRIEND, ME, Table


def test_a_whole_game_by_keyboard_alone(page):
    def key(name):
        with page.expect_response("**/moves") as answer:
            page.keyboard.press(name)
        assert answer.value.ok
        table.settle()

    table = Table.new(page, "yatzee")

    for _ in range(13):
        key("r")
        page.keyboard.type("135")
        assert table.marks == [0, 2, 4]
        key("r")
        page.keyboard.press("c")
        key("Enter")

    expect(table.result.get_by_role("heading")).to_be_focused()
    key("u")
    page.keyboard.press("c")
    key("Space")
    expect(table.result.get_by_role("heading")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: table.id not in url)


@pytest.mark.parametrize(
    ("rules", "steps", "cell"),
    [
        ("yamb", "Down Down Right Right Left", "free:twos"),
        ("yamb", "Up Up Left" + " Down" * 6, "down:max"),
        ("yatzee", "Down Down Right", "four-of-a-kind"),
    ],
)
def test_arrows_move_on_the_sheet_which_is_one_stop_for_tab(page, rules, steps, cell):
    table = Table.new(page, rules)

    for step in steps.split():
        page.keyboard.press(f"Arrow{step}")

    expect(table.cell(cell)).to_be_focused()
    expect(page.locator("[data-cell][tabindex='0']")).to_have_count(1)


def test_a_question_mark_lists_the_keys_and_shortcuts_can_be_switched_off(page):
    table = Table.at(page, "rules: yatzee\n23344")

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Mark a die")
    page.keyboard.press("1")
    page.keyboard.press("Escape")
    table.set("shortcuts", on=False)
    page.keyboard.press("2")

    assert table.marks == []


def test_the_sheet_is_a_real_table_and_every_move_is_spoken(page):
    table = Table.at(page, "rules: yamb\nplayers: Red\n133346")
    said = page.get_by_role("log").locator("p").last
    sheet = page.get_by_role("table", name="Red's sheet")
    expect(sheet.get_by_role("columnheader", name="Announce")).to_be_visible()
    expect(sheet.get_by_role("rowheader", name="Full house")).to_be_visible()
    expect(table.dice.nth(1)).to_have_accessible_name("Keep die 2, showing 3")

    page.keyboard.type("234s")
    expect(said).to_contain_text("The dice show 1, 3, 3, 3, 4, 6. 2 rolls left. Keep 3 3 3.")
    table.press(sheet.get_by_role("button", name="Threes (Announce): announce, worth 9 now"))
    expect(said).to_contain_text("Red announces Threes.")
    table.roll()
    dice = table.game["dice"]
    cheer = " Five alike!" if dice.count(3) >= 5 else ""
    expect(said).to_have_text(f"Red rolls {', '.join(map(str, dice))}.{cheer} 1 roll left.")
    table.write("announce:threes")
    expect(said).to_have_text(
        re.compile(r"Red writes (\d+) in Threes \(Announce\)\. The total is \1\.( Threes.*!)?")
    )


def test_axe_finds_nothing_during_a_game(page, violations):
    table = Table.new(page, "yamb", ME, {"name": "Blue"}, clock=600)
    table.roll()
    table.dice.first.click()
    table.cell("down:sixes").click()
    expect(table.note).to_be_visible()
    assert violations(page) == []

    page.keyboard.press("Escape")
    for size in (LANDSCAPE, DESKTOP):
        page.set_viewport_size(size)
        assert violations(page) == []


def test_axe_finds_nothing_in_a_hint_or_a_dialog(page, violations):
    Table.at(page, "rules: yatzee\n12666")
    page.keyboard.press("h")
    expect(page.locator("#hints")).to_be_visible(timeout=90_000)
    assert violations(page) == []

    for button in ("Share the link", "Keys", "Abandon the game"):
        page.get_by_role("button", name="Menu").click()
        if button == "Keys":
            assert violations(page) == []
        page.get_by_role("button", name=button).click()
        assert violations(page) == []
        page.keyboard.press("Escape")


def test_axe_finds_nothing_after_a_game_or_on_the_pad(page, violations):
    table = Table.create(page, "stud").open_at_last_turn()
    table.play_turn()
    assert violations(page) == []

    Table.new(page, "jamb-10", ME, mode="pad").cell("free:straight").click()
    expect(page.locator("#entry-points button")).to_have_count(4)
    assert violations(page) == []


def test_axe_finds_nothing_in_the_waiting_room_or_offline(page, violations):
    Table.new(page, "yamb", ME, FRIEND)
    assert violations(page) == []

    page.route("/healthz", lambda route: route.abort())
    page.goto("/offline")
    assert violations(page) == []


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_tumble_unless_motion_is_reduced(new_page, motion, moves):
    table = Table.new(new_page(reduced_motion=motion), "yatzee")
    table.page.evaluate(
        """() => new MutationObserver(() => {
             window.moved ||= document.getAnimations().length > 0;
           }).observe(document.body, {subtree: true, attributes: true})"""
    )

    table.roll()

    assert table.page.evaluate("window.moved") == moves


def test_forced_colours_keep_the_pips_the_marks_and_the_open_cells(new_page):
    table = Table.at(new_page(forced_colors="active"), "rules: yamb\n133346")

    table.dice.first.click()

    die = table.dice.first.locator("> .die")
    expect(die).to_have_css("background-image", re.compile("radial-gradient"))
    expect(die).to_have_css("outline-width", "3px")
    expect(table.cell("free:threes")).to_have_css("border-top-style", "dashed")
    expect(table.cell("down:threes")).to_have_css("border-top-width", "0px")
