"""Every sheet fits a phone, lies well on a wide screen, and plays to its end."""

import pytest
from playwright.sync_api import expect

from fivedice.rules import PRESETS, preset
from tests.browser.devices import DESKTOP, LANDSCAPE, PHONE
from tests.browser.legibility import illegible
from tests.browser.table.driver import FRIEND, ME, Table
from tests.support import random_game

OVERFLOW = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
SMALLEST = """elements => ["width", "height"].map(
  side => Math.min(...elements.map(element => element.getBoundingClientRect()[side])))"""

SIDEWAYS = [LANDSCAPE, {"width": 740, "height": 360}, {"width": 844, "height": 390}]
LONG_NAMES = [
    "Aleksandra Marija Kovačević-Horvat",
    "Aleksandar Veliki Makedonski",
    "Wolfeschlegelsteinhausenbergerdorff",
    "W" * 40,
    "Maximiliana von und zu Liechtenstein",
    "Konstantin Porfirogenet",
    "Bartolomej Kašić Pažanin",
    "Ivo",
]
NAMES_ON_TABS = """tabs => tabs.map(tab => {
  const range = document.createRange();
  range.selectNodeContents(tab.querySelector(".name"));
  const [lines, box] = [range.getClientRects(), tab.getBoundingClientRect()];
  const [{left, right, top}] = lines;
  const fits = lines.length === 1 && left >= box.left && right <= box.right && top >= box.top + 3;
  return fits && range.toString();
})"""
DRAWN = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def assert_all_in_view(table, smallest=24):
    assert table.page.locator("html").evaluate(OVERFLOW) == [0, 0]
    for control in (table.dice.first, table.dice.last, table.roll_button, table.undo_button):
        expect(control).to_be_in_viewport(ratio=1)
    assert min(table.page.locator("[data-cell]").evaluate_all(SMALLEST)) >= smallest


@pytest.mark.parametrize("rules", PRESETS)
def test_every_preset_fits_a_phone_and_plays_to_its_end(page, rules):
    sheet = preset(rules)
    table = Table.at(page, random_game(sheet, turns=sheet.turns - 2))

    for size in (*SIDEWAYS, PHONE):
        page.set_viewport_size(size)
        # Thirteen rows of 24 px and their sums are more than a phone on its side is high.
        assert_all_in_view(table, 24 if size == PHONE or len(sheet.rows) < 13 else 21)
        assert page.locator(".sheet-scroll, .sides").evaluate(OVERFLOW) == [0, 0]

    table.play_turn()
    table.play_turn()
    expect(table.result).to_be_in_viewport()
    expect(table.written_cells).to_have_count(len(sheet.columns) * len(sheet.rows))


@pytest.mark.parametrize(
    ("rules", "columns"),
    [("yatzee", ["announce"]), ("yatzee", ["down", "free", "up"]), ("yamb", ["free"])],
)
def test_house_sheets_of_unusual_shapes_fit_and_play(page, rules, columns):
    table = Table.new(page, rules, set={"columns": columns})

    table.play_turn()

    assert_all_in_view(table)
    assert page.locator(".sheet-scroll, .sides").evaluate(OVERFLOW) == [0, 0]
    expect(table.written_cells).to_have_count(1)


@pytest.mark.parametrize("language", ["en", "hr"])
def test_five_players_with_long_names_fit_at_every_size(new_page, language):
    page = new_page(locale=language)
    table = Table.new(page, "yamb", *({"name": f"{n}{'W' * 39}"} for n in range(5)))
    table.play_turn()

    for size in (page.viewport_size, LANDSCAPE, DESKTOP, {"width": 768, "height": 1024}):
        page.set_viewport_size(size)
        assert_all_in_view(table)
        expect(table.tabs.last).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("options", [{}, {"mode": "pad"}])
def test_ten_columns_fit_a_phone_for_two_with_sums_of_four_digits(new_page, options):
    page = new_page(locale="hr")
    Table.new(page, "jamb-10", ME, {"name": "Blue"}, **options)

    page.locator("[data-sum] b, .total").evaluate_all("all => all.map(b => b.textContent = 1888)")

    assert page.locator("html").evaluate(OVERFLOW) == [0, 0]
    assert page.locator(".sheet-scroll").evaluate(OVERFLOW) == [0, 0]
    assert min(page.locator("[data-cell]").evaluate_all(SMALLEST)) >= 24
    assert illegible(page) == []


@pytest.mark.parametrize(
    ("rules", "players"), [("yamb", 2), ("yatzee", 3), ("yamb", 5), ("yamb", 8), ("yatzee", 8)]
)
def test_long_names_take_one_line_of_their_tabs_and_can_be_told_apart(page, rules, players):
    table = Table.new(page, rules, *({"name": name} for name in LONG_NAMES[:players]), mode="pad")

    for size in (PHONE, LANDSCAPE, DESKTOP):
        page.set_viewport_size(size)
        page.evaluate(DRAWN)
        names = table.tabs.evaluate_all(NAMES_ON_TABS)
        assert all(names)
        assert len(set(names)) == players
        assert page.locator("html").evaluate(OVERFLOW) == [0, 0]
        assert set(illegible(page)) <= {f"cut off: {table.prompt.text_content()}"}


def test_a_long_name_does_not_widen_the_waiting_room_or_meet_the_connection_dot(new_page):
    table = Table.new(new_page(), "yamb", {"name": LONG_NAMES[3]}, FRIEND)
    assert table.page.locator("html").evaluate(OVERFLOW)[0] == 0
    assert table.page.locator("#waiting-room .name").first.bounding_box()["height"] < 30

    new_page().request.post(f"/api/games/{table.id}/join", data={"name": LONG_NAMES[0]})

    expect(table.tabs.last).to_have_attribute("data-presence", "away")
    name, dotted = (table.tabs.last.locator(part).bounding_box() for part in (".name", ".score"))
    assert name["y"] + name["height"] <= dotted["y"]


@pytest.mark.parametrize(("rules", "players"), [("yatzee", 1), ("yatzee", 2), ("yamb", 2)])
def test_a_name_and_a_total_appear_once_at_every_size(page, rules, players):
    table = Table.create(page, rules, *[ME, {"name": "Blue"}][:players], mode="pad")
    cells = {"yatzee": ["sixes", "chance"], "yamb": ["free:sixes", "down:ones"]}[rules]
    for cell, points in zip(cells, (18, 5), strict=True):
        for _seat in range(players):
            table.move({"type": "write", "cell": cell, "points": points})
    table.open()
    seen = ":is(player-list, score-sheet) :text-is('{}'):visible:not(.visually-hidden)"

    for size in (PHONE, LANDSCAPE, DESKTOP):
        page.set_viewport_size(size)
        page.evaluate(DRAWN)
        expect(page.locator(seen.format("Red"))).to_have_count(1)
        expect(page.locator(seen.format(23))).to_have_count(players)


def test_a_wide_screen_puts_players_sheet_and_dice_side_by_side(new_page):
    table = Table.new(new_page(viewport=DESKTOP), "jamb-10", ME, {"name": "Blue"})

    players, sheet, dice = (
        table.page.locator(part).bounding_box() for part in ("player-list", ".sheet", "dice-tray")
    )

    assert players["x"] + players["width"] < sheet["x"] < sheet["x"] + sheet["width"] < dice["x"]
    assert table.page.locator(".sheet-scroll").evaluate(OVERFLOW) == [0, 0]


def test_on_a_wide_screen_the_result_stands_under_the_bar(new_page):
    table = Table.create(new_page(viewport=DESKTOP), "stud").open_at_last_turn()
    table.play_turn()
    expect(table.result).to_be_visible()

    for part in (".home", "h1", "#open-menu"):
        assert table.page.locator(part).bounding_box()["y"] < table.result.bounding_box()["y"]


def test_a_wide_screen_lists_the_last_turns_with_their_dice(page):
    page.set_viewport_size(DESKTOP)
    table = Table.at(page, "rules: yatzee\nplayers: <b>Red, Blue\n12346 score ones\n23344")
    turns = page.locator("#last-turns li")

    table.write("fours")

    expect(turns).to_have_text(["Blue Fours 8", "<b>Red Ones 1"])
    expect(turns.first.get_by_role("img", name="4")).to_have_count(2)


def test_a_sheet_that_must_slide_brings_the_playable_cells_into_view_with_their_labels(page):
    page.set_viewport_size({"width": 240, "height": 480})
    sheet = preset("jamb-10")
    table = Table.at(page, random_game(sheet, turns=sheet.turns - 1))
    page.locator(".sheet-scroll").evaluate("sheet => sheet.scrollTo(0, 0)")
    expect(table.cell("last:yamb")).not_to_be_in_viewport()

    table.roll()

    expect(table.cell("last:yamb")).to_be_in_viewport(ratio=0.95)
    expect(page.get_by_role("rowheader", name="Yamb")).to_be_in_viewport(ratio=0.95)


def test_nothing_shifts_while_the_page_loads_or_a_turn_is_played(page):
    table = Table.new(page, "yamb")
    page.reload()
    parts = page.locator("[data-cell], dice-tray button, .moves button")
    places = "all => all.map(part => JSON.stringify(part.getBoundingClientRect()))"
    shifted = page.evaluate(
        """() => {
          const observer = new PerformanceObserver(() => {});
          observer.observe({type: "layout-shift", buffered: true});
          return observer.takeRecords().length;
        }"""
    )
    before = parts.evaluate_all(places)

    table.roll()
    table.dice.first.click()
    assert parts.evaluate_all(places) == before
    table.write("free:sixes")

    assert parts.evaluate_all(places) == before
    assert shifted == 0


@pytest.mark.parametrize("size", [(640, 400), (320, 256), (320, 568)])
def test_at_200_and_400_percent_zoom_the_page_never_scrolls_sideways(new_page, size):
    table = Table.new(new_page(viewport={"width": size[0], "height": size[1]}), "yamb")

    table.roll()
    table.write("up:yamb")

    assert table.page.locator("html").evaluate(OVERFLOW)[0] == 0
    expect(table.written_cells).to_have_count(1)
