"""Faults that other dice programs shipped, each tried on the page."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LANDSCAPE
from tests.browser.table.driver import DOUBLE_TAP_MS, ME, Table, marked_as


@pytest.mark.parametrize(
    ("rules", "dice", "cell", "points"),
    [
        ("yatzee", "12334", "small-straight", "30"),
        ("yatzee", "44416", "three-of-a-kind", "19"),
        ("yatzy", "44416", "three-of-a-kind", "12"),
    ],
)
def test_a_cell_shows_what_its_own_rules_score(page, rules, dice, cell, points):
    table = Table.at(page, f"rules: {rules}\n{dice}")

    expect(table.cell(cell)).to_have_text(points)


def test_a_zero_is_full_so_it_is_not_offered_and_a_tap_is_refused(page):
    table = Table.at(page, "rules: yatzee\n23456 score ones\n11123")

    expect(table.cell("ones")).not_to_have_class(marked_as("open"))
    table.cell("ones").click()

    expect(table.note).to_have_text("That cell is already full.")
    expect(table.cell("ones")).to_have_text("0")


def test_a_left_side_of_exactly_63_shows_its_bonus(page):
    table = Table.at(
        page,
        """rules: yatzee
        11123 score ones
        22213 score twos
        33312 score threes
        44412 score fours
        55512 score fives
        66612""",
    )
    expect(table.sum("bonus").locator("small")).to_have_text("18 to go")

    table.write("sixes")

    expect(table.sum("bonus")).to_have_text("35")


@pytest.mark.parametrize(
    ("rules", "shown"), [("yamb-5-dice", "601 to go"), ("jamb-hr", "90with 30")]
)
def test_a_yamb_column_of_exactly_60_earns_the_bonus_only_where_the_rules_say(page, rules, shown):
    turns = "44412 score free:fours\n33312 score free:threes\n55512 score free:fives"
    table = Table.at(
        page, f"rules: {rules}\n{turns}\n66612 score free:sixes\n22213 score free:twos"
    )

    expect(table.sum("upper")).to_have_text(shown)


def test_after_the_end_only_undo_is_left_and_the_game_is_listed_once(page):
    table = Table.create(page, "stud", ME).open_at_last_turn()
    table.play_turn()
    version = table.game["version"]

    expect(table.roll_button).to_be_hidden()
    page.keyboard.press("r")
    expect(table.note).to_have_text("The game is over.")
    assert table.game["version"] == version

    table.undo()
    expect(table.result).to_be_hidden()
    table.press(table.open_cells)
    expect(table.result).to_be_visible()
    assert len(page.request.get("/api/scores?rules=stud").json()["scores"]) == 1


def test_an_undone_yatzee_leaves_no_trace(page, server):
    def chase(thrown, first_roll, face):
        """The number of rolls that five of `face` takes, or 0."""
        missing = 5
        for roll in range(3):
            missing -= thrown(first_roll + roll, missing).count(face)
            if not missing:
                return roll + 1
        return 0

    def roll_five(face):
        table.roll()
        while others := [at for at, shown in enumerate(table.faces) if shown != face]:
            for position in others:
                table.dice.nth(position).click()
            table.roll()

    table = Table.create(page, "yatzee")
    table.choose_salt(server, lambda thrown: (n := chase(thrown, 0, 4)) and chase(thrown, n, 2))
    table.open()
    roll_five(4)
    table.write("yatzee")
    table.undo()
    table.write("fours")
    roll_five(2)
    table.write("twos")

    expect(table.sum("extra")).to_have_text("0")
    expect(page.locator("[data-total]")).to_have_text("30")


def test_undoing_a_second_yatzee_leaves_the_first(page):
    table = Table.at(page, "rules: yatzee\n44444 score yatzee\n22222")
    expect(table.cell("twos")).to_have_accessible_name("Twos: write 10 + 100")
    table.write("twos")
    expect(table.sum("extra")).to_have_text("100")

    table.undo()

    expect(table.cell("yatzee")).to_have_text("50")
    expect(table.sum("extra")).to_have_text("0")


def test_opening_the_settings_gives_no_fourth_roll(page):
    table = Table.at(page, "rules: yatzee\n12346 keep none 12346 keep none 12346")

    table.set("swapTap")
    table.roll_button.click(force=True)

    expect(table.note).to_have_text("No rolls are left. Choose a cell.")
    assert table.faces == table.game["dice"] == [1, 2, 3, 4, 6]


def test_a_double_tap_on_roll_rolls_once(new_page):
    page = new_page()
    table = Table.new(page, "yamb")
    # The second tap comes when the answer to the first is already drawn.
    page.clock.install()
    page.clock.pause_at("2100-01-01")

    table.roll()
    table.roll_button.click(force=True)

    table.settle()
    assert table.game["rolls_left"] == 2
    page.clock.run_for(1000)
    table.roll()
    assert table.game["rolls_left"] == 1


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_tap_on_an_announce_cell_announces_and_does_not_write(new_page, touch):
    page = new_page(has_touch=touch)
    table = Table.at(page, "rules: yamb\n133346")
    cell = table.cell("announce:threes")
    tap = cell.tap if touch else cell.click
    page.clock.install()
    page.clock.pause_at("2100-01-01")

    tap()
    expect(cell).to_have_class(marked_as("bound"))
    tap()

    table.settle()
    assert (table.game["announced"], table.game["players"][0]["cells"]) == ("threes", {})
    page.clock.run_for(1000)
    page.wait_for_timeout(DOUBLE_TAP_MS)
    tap()
    expect(table.written_cells).to_have_text(["9"])


def test_a_double_tap_on_a_cell_picks_it_and_does_not_write(new_page):
    page = new_page(has_touch=True)
    table = Table.at(page, "rules: yamb\n133346")
    box = table.cell("free:threes").bounding_box()
    point, screen = {"x": box["x"] + 9, "y": box["y"] + 9}, page.context.new_cdp_session(page)

    now = time.time()
    for seconds in (0, 0.09, 0.18):  # The taps carry their own times, however slow the test is.
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": now + seconds}
            screen.send("Input.dispatchTouchEvent", touch)

    expect(table.prompt).to_contain_text("Tap again to write 9")
    assert table.game["players"][0]["cells"] == {}


def test_taps_do_nothing_while_a_bot_plays(new_page):
    page = new_page()
    table = Table.new(page, "yatzee", {"bot": "best"}, ME, bot_pace="slow")
    sent = []
    page.on("request", lambda request: request.url.endswith("/moves") and sent.append(request))
    expect(table.speech).to_contain_text("rolls", timeout=90_000)

    table.dice.first.click(force=True)
    table.cell("chance").click()

    expect(table.note).to_contain_text("is playing.")
    assert sent == []
    assert table.game["players"][1]["cells"] == {}


def test_no_previews_remain_after_a_score(page):
    table = Table.at(page, "rules: yatzee\n23344")
    expect(table.open_cells).to_have_count(13)

    table.write("threes")

    expect(table.open_cells).to_have_count(0)
    assert "".join(page.locator("[data-cell]").all_text_contents()) == "6"


def test_of_twin_dice_only_the_tapped_one_is_marked_and_rolled(page):
    table = Table.at(page, "rules: yatzee\n23344")

    table.dice.nth(2).click()

    assert table.marks == [2]
    table.roll()
    assert table.game["held"] == [0, 1, 3, 4]


def test_rotating_going_back_and_reloading_keep_the_turn(page):
    def seen():
        expect(page.locator("main")).to_be_visible()
        cells = page.locator("[data-cell]").all_text_contents()
        return cells, table.faces, table.marks, table.roll_button.text_content()

    table = Table.new(page, "yamb")
    table.play_turn()
    table.roll()
    table.dice.nth(1).click()
    table.dice.nth(4).click()
    before = seen()
    assert before[2:] == ([1, 4], "Roll 2 rolls left")

    page.set_viewport_size(LANDSCAPE)
    assert seen() == before
    page.get_by_role("link", name="Home").click()
    page.wait_for_url("/")
    page.go_back()
    assert seen() == before
    page.reload()
    assert seen() == before


CONTRAST = """(element, background) => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const [a, b] = [getComputedStyle(element).color, background].map(light);
  return Math.max(a / b, b / a);
}"""
RESOLVED = """(element, token) => {
  element.style.color = `var(${token})`;
  return getComputedStyle(element).color;
}"""


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(("rules", "label"), [("yatzee", "Discard"), ("yamb-5-dice", "Keep")])
def test_a_marked_die_moves_and_stays_legible(new_page, theme, rules, label):
    table = Table.at(new_page(color_scheme=theme), f"rules: {rules}\n23344")
    die, mark = (table.dice.first.locator(part) for part in ("> .die", ".mark"))
    resting = die.bounding_box()["y"]

    table.dice.first.click()

    expect(mark).to_be_visible()
    expect(mark).to_have_text(label)
    expect(die).to_have_css("opacity", "1")
    assert die.bounding_box()["y"] < resting - 8
    assert mark.evaluate(CONTRAST, die.evaluate(RESOLVED, "--table")) > 4.5
    face = die.evaluate(RESOLVED, "--die")
    die.evaluate(RESOLVED, "--pip")
    assert die.evaluate(CONTRAST, face) > 7


def test_when_the_clock_runs_out_the_turn_is_finished_for_the_player(page):
    table = Table.new(page, "yatzee", ME, {"name": "Blue"}, clock=5, bot_pace="fast")
    table.roll()
    expect(page.get_by_role("timer")).to_contain_text("0:0")

    expect(table.speech).to_contain_text("Red writes", timeout=90_000)

    expect(table.tabs.first).to_contain_text("ran out of time")
    expect(table.speech).to_contain_text("Your turn, Blue.")
