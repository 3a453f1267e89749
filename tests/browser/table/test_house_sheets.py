"""Rules that only some tables play, at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import Table

FOUR = [{"name": name} for name in ("Red", "Blue", "Green", "Gold")]
SHORT_YAMB = {
    "dice": 5,
    "columns": ["two-rolls"],
    "rows": ["max", "min"],
    "bonus.steps": [[20, 30], [31, 40]],
    "product.at": 60,
    "product.points": 40,
}


def write(table, **points):
    for cell, number in points.items():
        table.move({"type": "write", "cell": cell, "points": number})


def test_the_sums_tell_of_the_next_step_and_of_the_products_bonus(page):
    table = Table.create(page, "yamb", mode="pad", set=SHORT_YAMB)
    write(table, sixes=18, ones=4, max=27, min=8)
    table.open()

    expect(table.sum("upper", "two-rolls").locator("*")).to_have_text(["52", "9 to +40"])
    expect(table.sum("product", "two-rolls").locator("*")).to_have_text(["116", "with 40"])
    write(table, fives=10)
    table.open()
    expect(table.sum("upper", "two-rolls").locator("*")).to_have_text(["72", "with 40"])


@pytest.mark.slow_on_site
def test_a_game_in_pairs_is_played_to_the_pairs_result(page):
    table = Table.new(page, "yamb", *FOUR, set={**SHORT_YAMB, "pairs": True})
    expect(page.locator("#pairs p")).to_have_text(["Red & Green 0", "Blue & Gold 0"])

    for _turn in range(4 * 8):
        table.play_turn()

    game = table.game
    first, second = sorted(game["pairs"], key=lambda pair: pair["place"])
    totals = [game["players"][seat]["total"] for seat in first["seats"]]
    assert sum(totals) == first["total"] >= second["total"]
    assert set(first["label"].split(" & ")) <= set(game["winners"])
    expect(page.locator("#places .name")).to_have_text([first["label"], second["label"]])
    expect(table.result.locator("h2")).to_contain_text(first["label"])
    expect(page.locator("#pairs")).to_contain_text(str(abs(first["total"])))
