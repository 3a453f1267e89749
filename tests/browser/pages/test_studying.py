"""The study page and the drills."""

import re

import pytest
from playwright.sync_api import expect

from fivedice.game import write_record
from fivedice.rules import preset
from tests.browser.devices import LANDSCAPE
from tests.servers import finish, wait_for
from tests.support import random_game
from tests.web.pages.games import BLUNDERS, imported

COLD_COACH_MS = 180_000


def open_study(page, api, record=BLUNDERS, query=""):
    address = f"/games/{imported(api, record)['id']}"
    page.goto(f"{address}/review{query}")
    expect(page.locator("#why")).to_be_visible(timeout=COLD_COACH_MS)
    return address


def test_a_game_is_stepped_through_by_button_key_slider_and_mistake_and_downloaded(page, api):
    open_study(page, api)
    coach = page.locator("#coach")

    page.get_by_role("button", name="Next step").click()
    expect(coach).to_contain_text("Turn 3, roll 1")
    page.keyboard.press("ArrowLeft")
    expect(coach).to_contain_text("Turn 2, roll 1")
    page.get_by_role("slider").press("End")
    expect(page.locator("[data-total]")).to_have_text("226")
    page.reload()
    expect(coach).to_contain_text("The game is over.")
    page.get_by_role("button", name="Next mistake").click()
    expect(coach).to_contain_text("Turn 1, roll 1")
    page.locator(".mistake button").first.click()
    expect(coach).to_contain_text("Write 30 in Chance")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert "66666 score chance" in download.value.path().read_text()


def test_the_coach_appears_when_ready_judges_a_try_and_lets_one_play_on(page, api, opened_game):
    # No other test plays this sheet, so its coach is not ready when the page opens.
    open_study(page, api, BLUNDERS.replace("players", "set: bonus.points = 37\nplayers"))
    expect(page.locator("#verdict")).to_contain_text("226 = par 255")

    page.get_by_role("button", name="Write 50 in YAtzee").first.click()
    expect(page.locator("#grade")).to_have_text("Spot on! No move is better.")
    page.locator(".throw [data-face]").first.click()
    page.get_by_role("button", name="Try").click()
    expect(page.locator("#grade")).to_contain_text("There's a better move")
    expect(page.locator("dd.played .die")).to_have_count(4)
    expect(page.locator(".throw [data-face]").first).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Play on from here").click()

    game = opened_game()
    assert (game["mode"], game["dice"]) == ("practice", [6] * 5)


def test_the_step_is_kept_through_a_look_at_the_sheet(page, api):
    address = open_study(page, api)
    page.get_by_role("button", name="Next step").click()
    page.wait_for_url("**?step=4")

    page.get_by_role("link", name="Back to the game").click()
    page.locator(f"#result a[href^='{address}/study']").click()

    expect(page.locator("#coach")).to_contain_text("Turn 3")


def test_a_position_is_tapped_in_mended_and_changed_again(page):
    page.goto("/study")
    page.get_by_label("Sixes").select_option("18")
    for number, face in enumerate("1234", 1):
        page.get_by_label(f"Die {number}").select_option(face)
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.get_by_role("alert")).to_contain_text("A die is missing")

    page.get_by_label("Die 5").select_option("5")
    page.get_by_label("A total to reach").fill("250")
    page.get_by_role("button", name="Ask the coach").click()

    expect(page.locator("dd.played")).to_have_text(
        "Write 40 in Large straight", timeout=COLD_COACH_MS
    )
    expect(page.locator(".ranked")).to_contain_text("Chance of 250 or more")
    expect(page.locator("#caveat")).to_have_text("The chances are the coach's estimates.")
    page.get_by_role("link", name="Change the position").click()
    expect(page.get_by_label("Sixes")).to_have_value("18")
    page.locator("summary").click()
    page.get_by_role("link", name="YAtzee Stud").click()
    expect(page.locator("summary")).to_contain_text("Stud")
    expect(page.get_by_label("Sixes")).to_have_value("18")


def test_a_goal_goes_from_the_study_to_the_table_and_back(page, api):
    open_study(page, api)
    page.get_by_text("Goal…").click()
    page.get_by_label("A total to reach").fill("240")
    page.get_by_role("button", name="Show").click()
    expect(page.locator("#chances")).to_contain_text("240 or more", timeout=COLD_COACH_MS)

    page.get_by_role("button", name="Play on from here").click()
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator("#hints")).to_contain_text("Chance of 240 or more")
    game_id = page.url.rpartition("/")[2]
    finish(api, api.get(f"/api/games/{game_id}").json())
    page.goto(f"/games/{game_id}/study")

    expect(page.locator("#chances")).to_contain_text("240 or more", timeout=COLD_COACH_MS)


def test_a_missed_drill_comes_back_after_a_few_others_and_new_ones_go_on(page):
    def position():
        return re.search(r"position=([^&]+)", page.url)[1]

    def go_on(answered):
        page.get_by_role("button", name="Next").click()
        page.wait_for_url(lambda url: f"position={answered}&" not in url and "move=" not in url)
        return position()

    page.goto("/drills?rules=yatzee")
    expect(page.get_by_text("From a bot's game")).to_be_visible(timeout=COLD_COACH_MS)
    shown = [position()]
    for _drill in range(5):
        expect(page.locator("#grade, .ranked, .marked")).to_have_count(0)
        page.locator("button.offer", has_text=re.compile("^0$")).last.click()
        expect(page.locator("#grade")).to_contain_text("a better move", timeout=COLD_COACH_MS)
        expect(page.locator("#why")).to_be_visible()
        expect(page.locator("#tally")).to_have_text("We'll try that one again soon.")
        shown.append(go_on(shown[-1]))

    assert len(set(shown)) == 5
    assert shown[4] == shown[0]
    expect(page.locator("#tally")).to_have_text("We'll come back to 4 drills.")


def test_a_drill_says_whether_a_tap_keeps_a_die_or_discards_it(page):
    asked = page.locator("#asked span:visible")
    page.goto("/drills?rules=yatzee&position=.23446")
    expect(asked).to_contain_text(["Tap dice to discard"], timeout=COLD_COACH_MS)
    expect(asked).to_have_count(1)
    address = page.url

    page.goto("/me")
    page.locator("[name=swapTap]").check()
    page.goto(address)

    expect(asked).to_have_text(["Tap dice to keep and roll, or tap a cell."])


def test_marked_dice_outlast_a_redraw_of_their_position_but_not_a_step(page, api):
    open_study(page, api)
    marked = page.locator(".throw [aria-pressed=true]")
    page.locator(".throw button[data-face]").first.click()
    expect(marked).to_have_count(1)

    def step_by(distance):
        with page.expect_response(re.compile("part=diagram")):
            page.get_by_role("slider").evaluate(
                "(it, by) => (it.stepUp(by), it.dispatchEvent(new Event('input')))", distance
            )

    step_by(0)
    page.wait_for_url(re.compile("step="))
    expect(marked).to_have_count(1)
    step_by(1)
    expect(page.locator("#coach")).to_contain_text("Turn 3")
    step_by(-1)
    expect(page.locator("#coach")).to_contain_text("Turn 2")
    expect(marked).to_have_count(0)


@pytest.mark.both_hosts
def test_a_position_gets_an_opponent_and_its_shared_link_opens_it(page):
    page.goto("/study")
    page.get_by_label("Sixes").select_option("18")
    page.get_by_label("Die 5").select_option("4")
    page.get_by_role("button", name="Add an opponent").click()
    page.get_by_label("Ones").nth(1).select_option("3")
    expect(page.get_by_label("Die 5")).to_have_value("")  # The address has no gaps.
    for number in range(2, 6):
        page.get_by_label(f"Die {number}").select_option("2")
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.locator("#more")).to_contain_text("18")
    page.evaluate("() => { navigator.share = async ({url}) => (window.shared = url) }")

    page.get_by_role("button", name="Share the link").click()
    link = page.evaluate("shared")
    page.goto("/rules")
    page.evaluate("link => location.assign(link)", link)

    expect(page.locator("#more")).to_contain_text("Player 1 18 Player 2 3")


def test_the_dice_show_a_tried_move_whatever_was_marked_before(page):
    page.goto("/study?rules=yatzee&position=.12255.1")
    expect(page.locator(".ranked")).to_be_visible(timeout=COLD_COACH_MS)
    marked = page.locator(".throw [aria-pressed=true]")
    expect(marked).to_have_count(3)
    page.locator(".throw button[data-face]").first.click()
    expect(marked).to_have_count(2)

    page.locator(".ranked button").first.click()

    expect(page.locator("#grade")).to_contain_text("No move is better")
    expect(marked).to_have_count(3)


def test_a_tap_while_the_next_drill_is_on_its_way_does_not_bring_the_last_one_back(page):
    page.goto("/drills?rules=yatzee")
    expect(page.get_by_text("From a bot's game")).to_be_visible(timeout=COLD_COACH_MS)
    zero = page.locator("button.offer", has_text=re.compile("^0$")).last
    zero.click()
    expect(page.locator("#tally")).to_contain_text("again soon", timeout=COLD_COACH_MS)
    held = []
    page.route("**/drills?*", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Next").click()
    wait_for(lambda: page.evaluate("0") or held)

    zero.click()
    held[0].continue_()

    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    page.wait_for_timeout(500)  # Nothing shows that no request follows.
    assert page.url == held[0].request.url


# What is not wholly on the screen, or has something else on top of it.
_OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  const corners = [[left + 4, top + 4], [right - 4, bottom - 4]];
  return !corners.every((corner) => each.contains(document.elementFromPoint(...corner)));
}).map((each) => each.outerHTML)"""


def out_of_view(page):
    needed = "#written .row td, .throw .die, [data-roll], #asked, #grade, dd.better, .stepper > *"
    expect(page.locator("#asked, #grade")).to_be_visible(timeout=COLD_COACH_MS)
    return page.evaluate(_OUT_OF_VIEW, f":is({needed}):not(p:empty)")


@pytest.mark.parametrize(
    ("sheet", "dice"), [("yatzee", "12346"), ("yamb", "123466"), ("jamb-10", "123466")]
)
def test_a_phone_shows_the_sheet_the_dice_and_the_verdict_at_once(new_page, api_of, sheet, dice):
    page = new_page(locale="hr")
    page.goto(f"/drills?rules={sheet}&position=3.{dice}")
    assert out_of_view(page) == []
    page.locator("button.offer").first.click()
    expect(page.locator("#grade")).to_be_visible(timeout=COLD_COACH_MS)
    assert out_of_view(page) == []
    page.locator(".ranked button").first.click()
    expect(page.locator("#grade")).to_have_attribute("data-right", "true")
    assert out_of_view(page) == []

    turns = random_game(preset(sheet), players=("A" * 40, "Blue")).after(4)
    open_study(page, api_of(page), write_record(turns), "?step=1")
    assert out_of_view(page) == []
    page.locator(".mistake button").first.click()
    page.wait_for_function("() => scrollY === 0")
    assert out_of_view(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.set_viewport_size(LANDSCAPE)
    assert out_of_view(page) == []


def tap(page, button, times=1):
    """With no pause between the taps, on whatever is where the button was."""
    box = button.bounding_box()
    for _tap in range(times):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_double_tap_is_one_step_and_a_run_of_taps_is_as_many(new_page, api_of):
    page = new_page(has_touch=True)
    open_study(page, api_of(page), query="?step=1")
    slider, onward = page.get_by_role("slider"), page.get_by_role("button", name="Next step")
    held = []
    page.route("**/*part=diagram*", lambda route: held.append(route), times=1)

    tap(page, onward)
    page.wait_for_timeout(600)  # The host is slow, and so is the second tap.
    tap(page, onward)
    expect(slider).to_have_value("2")
    tap(page, onward, 3)
    expect(slider).to_have_value("6")
    held[0].continue_()
    page.wait_for_url("**?step=6")

    back = page.get_by_role("button", name="Previous step")
    back.dblclick()
    page.wait_for_url("**?step=5")
    for _key in range(2):
        back.press("Enter")
    page.wait_for_url("**?step=3")


def test_a_second_tap_on_next_skips_no_drill_however_late_it_comes(new_page):
    page = new_page(has_touch=True)
    page.clock.install()
    page.goto("/drills?rules=yatzee&position=3.12346&move=score+chance")
    expect(page.locator("#grade")).to_be_visible(timeout=COLD_COACH_MS)
    button = page.locator("#next-drill")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    place = button.bounding_box()

    tap(page, button, 2)
    expect(button).to_have_text("Skip", timeout=COLD_COACH_MS)
    shown = page.url
    page.wait_for_timeout(500)  # It is no double tap any more, but the drill has only just come.
    tap(page, button)

    assert button.bounding_box() == pytest.approx(place, abs=1)
    assert (button.get_attribute("aria-busy"), page.url) == (None, shown)
    page.clock.resume()
    button.click()
    page.wait_for_url(lambda url: url != shown)


def test_a_notice_stands_above_the_bar_with_next(page):
    page.route("**/answers", lambda route: route.abort())
    page.goto("/drills?rules=yatzee&position=3.12346")
    page.locator("button.offer").first.click()
    expect(page.locator("#notice")).not_to_be_empty(timeout=COLD_COACH_MS)

    notice, bar = (page.locator(each).bounding_box() for each in ("#notice", ".stepper"))
    assert notice["y"] + notice["height"] <= bar["y"]


@pytest.mark.both_hosts
def test_the_box_for_a_record_keeps_a_draft_but_is_empty_once_it_has_been_opened(page):
    page.goto("/import")
    box = page.locator("#import textarea")
    page.get_by_role("button", name="Use the sample").click()
    page.reload()
    expect(box).to_have_value(re.compile("^Rules: YAtzee"))

    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.locator("#coach")).to_contain_text("Red")
    page.go_back()

    expect(box).to_have_value("")
    page.reload()
    expect(box).to_have_value("")
