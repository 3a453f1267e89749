"""Playing with the server's dice: taps, refusals, undo, settings and the end of a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import DOUBLE_TAP_MS, ME, Table, marked_as


@pytest.mark.parametrize(
    ("rules", "turns"),
    [("yatzee", 13), ("stud", 13), ("yamb", 48), ("yamb-5-dice", 48)],
)
def test_a_whole_game_by_clicks_ends_among_the_high_scores(page, rules, turns):
    table = Table.new(page, rules)

    for _ in range(turns):
        table.play_turn()

    total = table.game["players"][0]["total"]
    shown = str(total).replace("-", "−")
    expect(table.result.get_by_role("heading")).to_contain_text(f"{total} point")
    expect(page.locator("[data-total]")).to_have_text(shown)
    page.get_by_role("button", name="Sign it").click()
    page.keyboard.type("Red\n")
    expect(table.tabs).to_contain_text("Red")
    [score] = page.request.get(f"/api/scores?rules={rules}").json()["scores"]
    assert (score["name"], score["total"], score["game"]) == ("Red", total, table.id)


def test_the_home_pages_link_makes_the_first_roll_and_only_once(page):
    table = Table.create(page, "yamb")

    page.goto(f"/games/{table.id}#roll")
    expect(table.roll_button).to_contain_text("2 rolls left")
    page.reload()

    expect(table.roll_button).to_contain_text("2 rolls left")
    assert page.url.endswith(table.id)
    assert table.game["salt"]


def test_in_yamb_a_tap_keeps_a_die_and_it_stays_kept(page):
    table = Table.at(page, "rules: yamb\n123456")

    for position in (0, 5, 3, 3):
        table.dice.nth(position).click()
    table.roll()

    assert table.game["held"] == table.marks == [0, 5]


def test_a_setting_swaps_keeping_and_discarding_and_is_remembered(page):
    table = Table.at(page, "rules: yatzee\n12346")
    table.set("swapTap")
    table.open()

    table.dice.first.click()
    expect(table.dice.first).to_contain_text("Keep")
    table.roll()

    assert table.game["held"] == [0]


def test_on_a_touch_screen_writing_early_takes_a_second_tap(new_page):
    table = Table.at(new_page(has_touch=True), "rules: yatzee\n23344")

    table.cell("chance").tap()
    table.cell("fours").tap()
    expect(table.prompt).to_have_text("Tap again to write 8 in Fours.")
    assert table.game["players"][0]["cells"] == {}

    table.page.wait_for_timeout(DOUBLE_TAP_MS)
    table.cell("fours").tap()
    expect(table.written_cells).to_have_text(["8"])


def test_one_tap_writes_when_no_rolls_remain_or_the_setting_is_off(new_page):
    table = Table.at(new_page(has_touch=True), "rules: stud\n23344")
    table.cell("fours").tap()
    expect(table.written_cells).to_have_text(["8"])

    table = Table.at(table.page, "rules: yatzee\n23344")
    table.set("secondTap", on=False)
    table.cell("threes").tap()
    expect(table.written_cells).to_have_text(["6"])


def test_a_refused_tap_says_why(page):
    table = Table.new(page, "yamb")

    def refused(control, reason):
        control.click(force=True)
        expect(table.note).to_contain_text(reason)

    refused(table.cell("free:ones"), "Roll the dice first.")
    refused(table.undo_button, "until somebody rolls")
    table.roll()
    refused(table.cell("down:sixes"), "fills in order")
    for die in table.dice.all():
        die.click()
    refused(table.roll_button, "keeping all the dice")
    table.dice.first.click()
    table.roll()
    refused(table.cell("announce:poker"), "had to be announced")
    refused(page.get_by_role("columnheader", name="Up"), "Up: Fills from the bottom")
    assert table.game["last"]["number"] == 2


def test_rolling_with_nothing_discarded_says_what_to_do(page):
    table = Table.at(page, "rules: yatzee\n23344")

    table.roll_button.click()

    expect(table.note).to_contain_text("Tap the dice that you want to discard")


def test_undo_takes_back_an_announcement_and_then_a_score_without_its_rolls(page):
    table = Table.at(page, "rules: yamb\n133346")
    table.write("announce:threes")
    expect(table.open_cells).to_have_count(1)

    table.undo()
    table.write("free:threes")
    table.undo()

    expect(table.written_cells).to_have_count(0)
    expect(table.roll_button).to_contain_text("0 rolls left")
    assert table.faces == [1, 3, 3, 3, 4, 6]


def test_a_directed_turn_shows_its_one_cell(page):
    table = Table.at(page, "rules: jamb-10\n133346 score announce:threes\n123456")

    expect(table.prompt).to_have_text("You are directed to Threes.")
    expect(table.open_cells).to_have_count(1)
    expect(table.cell("directed:threes")).to_have_class(marked_as("bound"))
    expect(table.cell("directed:threes")).to_be_in_viewport(ratio=0.95)
    expect(page.get_by_role("rowheader", name="Threes")).to_be_in_viewport(ratio=0.95)


def test_players_who_pass_one_device_each_get_their_sheet_and_one_wins(page):
    table = Table.new(page, "stud", ME, {"name": "Blue"})
    table.play_turn()

    expect(table.prompt).to_contain_text("Your turn, Blue.")
    expect(table.tabs.nth(1)).to_have_attribute("aria-pressed", "true")
    expect(table.written_cells).to_have_count(0)
    table.tabs.first.click()
    expect(table.written_cells).to_have_count(1)
    table.cell("chance").click()
    expect(table.note).to_have_text("This is Red's sheet.")

    table.open_at_last_turn()
    table.play_turn()
    expect(table.result.get_by_role("heading")).to_contain_text(table.game["winners"][0])


def test_play_again_starts_another_game(page):
    table = Table.create(page, "stud", ME).open_at_last_turn()
    table.play_turn()

    page.get_by_role("button", name="Play again").click()

    page.wait_for_url(lambda url: table.id not in url)
    expect(table.prompt).to_have_text("Roll the dice.")
    expect(table.tabs).to_contain_text("Red")


def test_a_name_stays_text(page):
    name = "</script><b>{total}&"
    table = Table.new(page, "stud")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#menu .naming [role=alert]")).to_have_text("Your name is saved.")
    table.open().play_turn()

    expect(table.tabs.locator(".name")).to_have_text(name)
    expect(table.speech).to_contain_text(f"{name} writes")


def test_a_guest_is_named_in_mid_game_and_my_other_name_is_for_this_game_only(page):
    table = Table.new(page, "stud", ME, {})
    table.play_turn()

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("textbox", name="Your name").fill("Dodo")
    page.get_by_role("checkbox", name="It's still me").check()
    page.get_by_role("textbox", name="Name of player 2").fill("Blue")
    page.keyboard.press("Enter")

    expect(table.tabs.locator(".name")).to_have_text(["Dodo", "Blue"])
    expect(page.get_by_role("dialog")).to_contain_text(
        "this game only. The result still counts for Red"
    )


def test_abandoning_asks_first(page):
    table = Table.new(page, "yamb")
    table.play_turn()

    for answer, status in (("Stay", "playing"), ("Abandon", "abandoned")):
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Abandon the game").click()
        page.get_by_role("button", name=answer, exact=True).click()
        page.wait_for_url("/" if status == "abandoned" else f"/games/{table.id}")
        assert table.game["status"] == status

    expect(table.open().result).to_contain_text("This game was abandoned")
    expect(page.get_by_role("link", name="Study")).to_be_visible()


def test_the_theme_can_be_chosen_and_is_remembered(page):
    table = Table.new(page, "yamb")
    paper = page.locator("score-sheet")
    light = paper.evaluate("paper => getComputedStyle(paper).backgroundColor")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("radio", name="Dark").check()
    table.open()

    expect(paper).not_to_have_css("background-color", light)
