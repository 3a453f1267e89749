"""The score pad, for real dice."""

from playwright.sync_api import expect

from tests.browser.table.driver import DOUBLE_TAP_MS, ME, Table


def points(table):
    return table.page.locator("#entry-points button")


def write(table, cell, text):
    table.cell(cell).click()
    table.press(points(table).get_by_text(text, exact=True))
    expect(table.page.get_by_role("dialog")).to_be_hidden()


def correct(table, text=None):
    if text:
        points(table).get_by_text(text, exact=True).click()
    table.press(table.page.get_by_role("button", name="Write", exact=True))


def changes(table):
    return table.page.locator("#entry-changes")


def enter_dice(table, faces):
    for face in faces:
        table.page.locator(f"#entry-faces [value='{face}']").click()


def test_only_possible_points_are_offered_and_the_sums_fill_in(page):
    table = Table.new(page, "yamb", ME, mode="pad")
    expect(table.roll_button).to_be_hidden()

    table.cell("free:fours").click()
    expect(points(table)).to_have_text(["0", "4", "8", "12", "16", "20"])
    page.keyboard.press("Escape")
    for cell, text in (("free:ones", "4"), ("free:max", "27"), ("free:min", "8")):
        write(table, cell, text)

    expect(table.sum("product")).to_have_text("76")


def test_dice_can_be_entered_with_their_roll_where_that_matters(page):
    table = Table.new(page, "yamb", ME, mode="pad")
    which_roll = page.get_by_role("group", name="On which roll?")

    table.cell("free:threes").click()
    expect(points(table)).to_have_count(6)
    expect(which_roll).to_be_hidden()
    page.keyboard.type("333145")
    table.press(page.get_by_role("button", name="Write", exact=True))
    table.cell("free:straight").click()
    enter_dice(table, "123455")
    which_roll.get_by_role("radio", name="2").check()
    table.press(page.get_by_role("button", name="Write", exact=True))

    expect(table.written_cells).to_have_text(["9", "56"])


def test_a_double_tap_on_a_cell_does_not_answer_the_dialog_that_it_opens(page):
    table = Table.new(page, "yamb", ME, mode="pad")
    table.cell("free:max").click()
    box = points(table).first.bounding_box()

    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    table.press(points(table).last)
    expect(table.written_cells).to_have_text(["30"])


def test_the_pad_keeps_column_order(page):
    table = Table.new(page, "yamb", ME, mode="pad")

    table.cell("down:twos").click()

    expect(table.note).to_contain_text("fills in order")


def test_a_bonus_yatzee_can_be_entered_as_points_or_as_dice(page):
    table = Table.new(page, "yatzee", ME, mode="pad")
    write(table, "yatzee", "50")

    write(table, "sixes", "30 + 100")
    table.cell("ones").click()
    enter_dice(table, "55555")
    table.press(page.get_by_role("button", name="Write", exact=True))

    expect(table.sum("extra")).to_have_text("200")


def test_an_earlier_entry_of_any_player_can_be_corrected_or_moved(page):
    table = Table.new(page, "yatzee", ME, {"name": "Blue"}, mode="pad")
    write(table, "fours", "8")
    write(table, "chance", "20")

    table.cell("fours").click()
    page.get_by_role("combobox", name="Cell").select_option("fives")
    correct(table, "15")

    expect(table.cell("fives")).to_have_text("15")
    assert [each["cells"] for each in table.game["players"]] == [{"fives": 15}, {"chance": 20}]


def test_a_correction_and_its_undoing_stay_in_view_until_the_next_player_is_chosen(page):
    page.set_viewport_size({"width": 360, "height": 400})
    table = Table.new(page, "yamb", ME, {"name": "Blue"}, {"name": "Green"}, mode="pad")
    write(table, "up:yamb", "55")
    table.tabs.first.click()
    table.cell("up:yamb").click()
    expect(page.locator("#entry")).to_have_attribute("data-seat", "0")

    correct(table, "60")
    expect(table.cell("up:yamb")).to_have_text("60")
    expect(table.cell("up:yamb")).to_be_in_viewport(ratio=0.9)
    expect(table.prompt).to_contain_text("Blue is next")
    table.tabs.last.click()
    table.press(table.undo_button)
    expect(table.cell("up:yamb")).to_have_text("55")
    expect(table.cell("up:yamb")).to_be_in_viewport(ratio=0.9)

    table.tabs.nth(1).click()
    write(table, "free:ones", "3")
    expect(table.tabs.last).to_have_attribute("aria-pressed", "true")


def test_a_correction_on_the_movers_own_sheet_is_not_scrolled_away(page):
    page.set_viewport_size({"width": 360, "height": 400})
    table = Table.new(page, "yamb", ME, mode="pad")
    write(table, "up:yamb", "55")
    table.cell("up:yamb").click()

    correct(table, "60")

    expect(table.cell("up:yamb")).to_have_text("60")
    expect(table.cell("up:yamb")).to_be_in_viewport(ratio=0.9)


def test_a_correction_starts_from_the_entry_and_shows_old_and_new_before_writing(page):
    table = Table.new(page, "yamb", ME, mode="pad")
    straight = {"type": "write-dice", "cell": "free:straight", "dice": [1, 2, 3, 4, 5, 5]}
    version = table.move(straight | {"roll": 3})["version"]

    expect(table.written_cells).to_have_text(["46"])
    with page.expect_response("**/trial"):
        table.cell("free:straight").click()
    expect(points(table)).to_have_count(4)
    expect(changes(table)).to_have_text("Straight (Free) 46 → …")
    page.get_by_role("button", name="Write", exact=True).click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    table.cell("free:straight").click()
    points(table).get_by_text("56").click()

    expect(changes(table)).to_have_text("Straight (Free) 46 → 56")
    assert table.game["version"] == version


def test_a_correction_shows_the_bonus_that_a_later_entry_loses_by_it(page):
    table = Table.new(page, "yatzee", ME, mode="pad")
    table.move({"type": "write", "cell": "yatzee", "points": 50})
    table.move({"type": "write-dice", "cell": "fours", "dice": [4] * 5})
    expect(table.written_cells).to_have_count(2)

    table.cell("yatzee").click()
    points(table).get_by_text("0", exact=True).click()

    expect(changes(table)).to_have_text("YAtzee 50 → 0 Fours 20 + Bonus YAtzee → 20")


def test_undo_takes_back_a_correction_and_then_an_entry_and_says_which(page):
    table = Table.new(page, "yatzee", ME, {"name": "Blue"}, mode="pad")
    write(table, "fours", "8")
    write(table, "chance", "20")
    table.cell("fours").click()
    correct(table, "12")

    table.press(table.undo_button)
    expect(table.note).to_have_text("Correction taken back: Red, Fours 12 → 8.")
    assert table.note.bounding_box()["y"] > table.cell("sixes").bounding_box()["y"]
    assert [each["cells"] for each in table.game["players"]] == [{"fours": 8}, {"chance": 20}]
    page.wait_for_timeout(DOUBLE_TAP_MS)
    table.press(table.undo_button)

    expect(table.note).to_have_text("Taken back: Blue, Chance 20.")


def test_the_prompt_the_sheet_and_a_tap_agree_on_the_player(page):
    table = Table.new(page, "yatzee", ME, {"name": "Blue"}, mode="pad")
    page.evaluate("""() => new MutationObserver(() => {
      const [prompt, owner] = ["#prompt", "score-sheet"].map((s) => document.querySelector(s));
      if (prompt.textContent.includes("Your turn, Blue")) window.seen ??= owner.dataset.seat;
    }).observe(document.querySelector("#prompt"), {childList: true})""")

    write(table, "fours", "8")
    assert page.evaluate("seen") == "1"
    table.tabs.first.click()

    expect(table.prompt).to_have_text("Red's sheet: tap an entry to correct it. Blue is next.")


def test_an_announcement_moves_together_with_the_entry_that_it_directed(page):
    table = Table.new(page, "jamb-10", ME, {"name": "Blue"}, mode="pad")
    for cell, worth in (("announce:fours", 8), ("directed:fours", 12), ("free:ones", 3)):
        table.move({"type": "write", "cell": cell, "points": worth})
    expect(table.prompt).to_contain_text("Red writes 3")

    table.tabs.first.click()
    table.cell("announce:fours").click()
    page.get_by_role("combobox", name="Cell").select_option("announce:max")
    points(table).get_by_text("8", exact=True).click()
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        "This entry has to change too, on Blue's sheet."
    )
    points(table).get_by_text("6", exact=True).click()
    expect(changes(table)).to_contain_text("Max (Directed) 6")
    expect(page.get_by_role("button", name="Write", exact=True)).to_be_in_viewport(ratio=1)
    correct(table)

    assert [each["cells"] for each in table.game["players"]] == [
        {"announce:max": 8, "free:ones": 3},
        {"directed:max": 6},
    ]


def test_a_finished_pad_game_can_be_a_draw_and_can_still_be_corrected(page):
    table = Table.new(page, "generala", ME, {"name": "Blue"}, mode="pad")
    game = table.game
    while not game["finished"]:
        game = table.move({"type": "write", "cell": game["options"][0]["cell"], "points": 0}, game)
    expect(table.result).to_contain_text("A draw")

    page.get_by_role("button", name="See the sheet").click()
    expect(page.get_by_role("columnheader")).to_have_text(["Red", "Blue"])
    table.tabs.nth(1).click()
    table.cell("ones").click()
    correct(table, "3")

    expect(table.cell("ones")).to_have_text("3")
    expect(table.cell("ones")).to_be_in_viewport()
    page.locator("#to-result").click()
    expect(table.result).to_contain_text("Blue wins")
