"""What the eye finds on the sheet: real scores, whose ink it is, and sums that grow."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP
from tests.browser.table.driver import ME, Table

STYLE = "(element, name) => getComputedStyle(element)[name]"
NOTE_COUNTS = """() => {
  window.counts = [];
  addEventListener("animationstart", ({ target }) => {
    if (target.dataset.counting) counts.push([target.dataset.counting, target.textContent]);
  });
}"""


def test_a_zero_is_offered_more_quietly_than_a_score(page):
    table = Table.at(page, "rules: yatzee\n23344")
    zero, score = table.cell("sixes"), table.cell("fours")

    expect(zero).to_have_text("0")
    expect(zero).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(score).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    assert zero.evaluate(STYLE, "fontWeight") < score.evaluate(STYLE, "fontWeight")


def test_a_players_tab_entries_and_last_turns_are_in_their_own_ink(page):
    page.set_viewport_size(DESKTOP)
    record = "rules: yatzee\nplayers: Red, Blue\n12346 score ones\n23344 score fours\n11223"
    table = Table.at(page, record)

    red, blue = (tab.evaluate(STYLE, "color") for tab in table.tabs.all())

    assert red != blue
    expect(table.cell("ones")).to_have_css("color", red)
    expect(page.get_by_role("cell", name="8", exact=True).first).to_have_css("color", blue)
    expect(page.locator("#last-turns b").first).to_have_css("color", blue)


def test_side_by_side_each_tab_heads_its_players_column(page):
    table = Table.new(page, "yatzee", ME, {"name": "Blue"}, {"name": "Green"}, mode="pad")

    table.tabs.nth(1).click()

    tab, cell = table.tabs.nth(1).bounding_box(), table.cell("ones").bounding_box()
    assert (tab["x"], tab["width"]) == pytest.approx((cell["x"], cell["width"]), abs=1.5)
    expect(page.get_by_role("columnheader")).to_have_text(["Red", "Blue", "Green"])


def test_triple_shows_what_is_multiplied_at_the_table_in_study_and_on_paper(page):
    table = Table.at(page, "rules: triple\n66612 score x3:sixes")
    expect(table.sum("total", "x3").locator("*")).to_have_text(["54", "18 × 3"])
    expect(table.sum("total", "x1")).to_have_text("0")

    page.goto(f"/games/{table.id}/study?step=2")
    expect(table.sum("total", "x3").locator("*")).to_have_text(["54", "18 × 3"])

    page.goto("/rules/triple/print")
    expect(table.sum("total", "x3")).to_have_text("× 3 =")


@pytest.mark.parametrize(("motion", "counts"), [("no-preference", 2), ("reduce", 0)])
def test_a_sum_and_a_total_count_up_over_their_exact_text(new_page, motion, counts):
    page = new_page(reduced_motion=motion)
    table = Table.at(page, "rules: yatzee\n11123")
    page.evaluate(NOTE_COUNTS)

    table.write("ones")

    expect(table.sum("numbers")).to_have_text("3")
    expect(page.locator("[data-counting]")).to_have_count(0)
    assert page.evaluate("counts") == [["0\n1\n2", "3"]] * counts


def test_nothing_counts_up_on_first_drawing_or_on_turning_to_another_sheet(new_page):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(f"({NOTE_COUNTS})()")
    table = Table.create(page, "yamb", ME, {"name": "Blue"}, mode="pad")
    table.move({"type": "write", "cell": "free:sixes", "points": 18})

    table.open().tabs.first.click()

    expect(table.sum("total")).to_have_text("18")
    expect(page.locator("[data-counting]")).to_have_count(0)
    assert page.evaluate("counts") == []
