"""Taking a lesson."""

import pytest
from playwright.sync_api import expect

from fivedice.coach.teaching.maxims.findings import findings
from tests.browser.pages.test_studying import COLD_COACH_MS

LESSON = "three-of-each"


def test_a_drill_is_tried_until_it_is_right_and_stays_solved_after_back_and_a_reload(page):
    drill, solved = findings()[LESSON].drills[0], page.get_by_label("Drill 1, solved")
    page.goto(f"/lessons/{LESSON}?step=1")

    page.locator(f"[data-move='{drill.tempting}']").click()
    expect(page.locator("#grade")).to_contain_text("a better move", timeout=COLD_COACH_MS)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#asked")).to_be_visible()
    expect(solved.or_(page.locator("#next-step"))).to_have_count(0)
    page.locator(f"[data-move='{drill.best}']").click()
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#coach")).to_contain_text("Drill 2")
    page.go_back()
    expect(page.locator("#grade")).to_contain_text("Spot on!")
    page.reload()

    expect(solved).to_have_attribute("aria-current", "step")


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_a_lesson_can_be_read_before_the_coach_has_started(page):
    page.goto("/lessons")
    page.get_by_role("link", name="Numbers come first").click()

    expect(page.locator("#figure")).to_contain_text("The rule is right")
    expect(page.locator("dd.better")).to_contain_text("Write")
