"""The score pad, for real dice."""

from playwright.sync_api import expect

from tests.browser.table.driver import ME, Table


def points(table):
    return table.page.locator("#entry-points button")


def write(table, cell, text):
    table.cell(cell).click()
    table.press(points(table).get_by_text(text, exact=True))
    expect(table.page.get_by_role("dialog")).to_be_hidden()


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
    page.evaluate("AbortSignal.timeout = () => new AbortController().signal")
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
    table.tabs.nth(1).click()
    write(table, "chance", "20")

    table.tabs.first.click()
    table.cell("fours").click()
    page.get_by_role("combobox", name="Cell").select_option("fives")
    table.press(points(table).get_by_text("15"))

    expect(table.cell("fives")).to_have_text("15")
    assert [each["cells"] for each in table.game["players"]] == [{"fives": 15}, {"chance": 20}]


def test_a_correction_that_conflicts_names_the_later_entry(page):
    table = Table.new(page, "yatzee", ME, mode="pad")
    write(table, "yatzee", "50")
    write(table, "sixes", "30 + 100")

    table.cell("yatzee").click()
    points(table).get_by_text("0", exact=True).click()

    expect(page.get_by_role("alert")).to_contain_text("conflicts with entry 2, by Red in Sixes")
    expect(table.cell("yatzee")).to_have_text("50")


def test_a_finished_pad_game_can_be_a_draw_and_can_still_be_corrected(page):
    table = Table.new(page, "generala", ME, {"name": "Blue"}, mode="pad")
    game = table.game
    while not game["finished"]:
        game = table.move({"type": "write", "cell": game["options"][0]["cell"], "points": 0}, game)
    expect(table.result).to_contain_text("A draw between Red and Blue")
    expect(table.result).to_contain_text("not ranked")

    table.tabs.nth(1).click()
    write(table, "ones", "3")

    expect(table.result).to_contain_text("Blue wins with 3")
