"""A draw is called a draw, wherever a chance of winning is shown."""

import re

from playwright.sync_api import expect

from tests.browser.table.driver import Table
from tests.browser.table.test_coach import COLD_COACH_MS
from tests.endgames import last_turn


def test_the_hint_the_tutor_and_the_study_tell_a_draw_from_half_a_win(page):
    table = Table.at(page, last_turn(22, (4, 4, 4, 5, 5)))
    page.keyboard.press("h")
    best = page.locator("#hints li").first
    expect(best).to_contain_text("58.6% draw 11.4%", timeout=COLD_COACH_MS)
    page.keyboard.press("Escape")

    table.set("tutor")
    table.cell("chance").click()
    expect(page.get_by_role("dialog")).to_contain_text("instead of a certain draw")
    table.press(page.get_by_role("button", name="Play mine"))

    page.goto(f"/games/{table.id}/study")
    played = page.locator(".ranked .chosen")
    expect(played).to_contain_text("a certain draw", timeout=COLD_COACH_MS)
    expect(page.locator("#chances")).to_contain_text("The game was drawn")
    expect(page.locator("#decider")).to_contain_text(
        re.compile(r"from .*\(draw .* to a certain draw")
    )
