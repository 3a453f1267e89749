"""The drills' page, on just one habit."""

from playwright.sync_api import expect

from tests.browser.pages.test_studying import COLD_COACH_MS


def test_drills_on_a_habit_name_it_keep_to_it_and_lead_back_to_it(page):
    page.goto("/drills?rules=yatzee&habit=stops-early")
    expect(page.get_by_text("From a bot's game")).to_be_visible(timeout=COLD_COACH_MS)

    with page.expect_request("**/answers") as noted:
        page.locator("button.offer").first.click()

    assert noted.value.post_data_json["habit"] == "stops-early"
    expect(page.locator("h1")).to_have_text("Stopping too soon")
    back = page.get_by_role("link", name="Back to this habit")
    expect(back).to_have_attribute("href", "/habits/stops-early?rules=yatzee")


def test_a_habit_without_drills_offers_the_others_and_an_unknown_one_is_refused(page, api):
    page.goto("/drills?rules=stud&habit=rolls-on")
    expect(page.get_by_text("no more drills on this habit")).to_be_visible(timeout=COLD_COACH_MS)
    expect(page.locator("#next-drill")).to_be_hidden()

    page.get_by_role("link", name="Try other drills").click()

    expect(page.get_by_text("From a bot's game")).to_be_visible(timeout=COLD_COACH_MS)
    refused = api.get("/drills?habit=whistling")
    assert (refused.status_code, "no such habit" in refused.text) == (404, True)


def test_a_round_of_drills_ends_with_the_way_to_the_table(page):
    page.goto("/drills?rules=yatzee&habit=stops-early")
    way_on, next_drill = page.locator("#round-done a"), page.locator("#next-drill")
    for answered in range(5):
        if answered:
            next_drill.click()
        expect(page.locator("#asked")).to_be_visible(timeout=COLD_COACH_MS)
        expect(way_on).to_be_hidden()
        page.locator("button.offer").first.click()
        expect(next_drill).to_have_text("Next", timeout=COLD_COACH_MS)

    expect(way_on).to_have_attribute("href", "/learn?rules=yatzee")
    expect(way_on).to_be_visible()
