"""Hints, the tutor, bots, and luck against skill."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import FRIEND, ME, Table, marked_as
from tests.endgames import last_turn

COLD_COACH_MS = 90_000
NOT_READY = {"status": 409, "json": {"code": "coach-not-ready", "message": "Not ready."}}


def hint(table):
    table.page.get_by_role("button", name="Hint", exact=True).click()
    return hint_lines(table)


def hint_lines(table):
    lines = table.page.locator("#hints li")
    expect(lines.first).to_be_visible(timeout=COLD_COACH_MS)
    return lines


def test_a_hint_marks_the_dice_and_lists_the_best_moves(page):
    table = Table.at(page, "rules: yatzee\n12666")

    lines = hint(table)

    expect(lines.first).to_have_text(re.compile(r"Keep 6 6 6 best 2\d\d\.\d"))
    expect(lines.nth(1)).to_contain_text("−")
    expect(page.get_by_text("Expected total", exact=True)).to_be_visible()
    assert table.marks == [0, 1]
    table.roll()
    expect(page.locator("#hints")).to_be_hidden()
    assert table.game["held"] == [2, 3, 4]


def test_in_company_the_hint_and_the_tutor_play_to_win(page):
    table = Table.at(page, last_turn(27, (5, 5, 5, 5, 6)))

    expect(hint(table).first).to_have_text(re.compile(r"Keep [\d ]+ 2\d\d\.\d 7\.7% draw 15\.9%"))
    expect(page.locator("#hints")).to_contain_text("Chance of winning")
    expect(page.locator("#hints footer")).to_contain_text("Just for points, the best is “Write in")
    page.locator("#hints .close").click()
    table.set("tutor")
    table.cell("chance").click()

    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile(r"your chance of winning .*7\.7% \(draw 15\.9%\) instead of 0\.0%")
    )
    page.get_by_role("button", name="Show me").click()
    table.roll()


def test_alone_a_total_can_be_chased_through_a_reload_and_given_up(page):
    table = Table.at(page, "rules: yatzee\n12666")
    hint(table)

    page.get_by_role("button", name="Goal…").click()
    page.get_by_label("A total to reach").fill("300")
    page.get_by_role("button", name="Chase it").click()
    expect(page.locator("#hints")).to_contain_text(
        "Expected total · Chance of 300 or more (estimate)"
    )
    expect(hint(table.open()).first).to_contain_text("%")
    page.get_by_role("button", name="Goal…").click()
    page.get_by_role("button", name="The most points").click()

    expect(hint_lines(table).first).to_contain_text("best")


def test_a_yamb_hint_is_called_an_estimate_and_marks_its_cell_in_plain_view(page):
    table = Table.at(page, "rules: yamb\n123456 keep none 123456 keep none 666666")

    expect(hint(table).first).to_contain_text("Write in")

    expect(page.get_by_text("Estimated total", exact=True)).to_be_visible()
    hinted = page.locator(".hinted")
    expect(hinted).to_have_class(marked_as("open"))
    table.press(hinted)


def test_a_question_that_is_asked_again_within_a_frame_still_takes_its_answer(page):
    table = Table.new(page, "yatzee")
    table.roll()
    page.keyboard.press("h")

    page.get_by_role("button", name="Cancel").evaluate("it => (it.click(), window.hint.click())")
    page.get_by_role("button", name="Show the hint").click()

    hint_lines(table)


def test_the_first_hint_of_a_ranked_game_asks_and_then_labels_the_seat_assisted(page):
    table = Table.new(page, "yatzee")
    table.roll()

    page.keyboard.press("h")
    page.get_by_role("button", name="Cancel").click()
    assert not table.game["players"][0]["assisted"]
    page.keyboard.press("h")
    page.get_by_role("button", name="Show the hint").click()

    hint_lines(table)
    expect(table.tabs).to_contain_text("assisted")


def test_a_coach_that_is_not_ready_says_so_and_answers_when_it_is(page):
    table = Table.at(page, "rules: yatzee\n12666")
    page.route("**/hint", lambda route: route.fulfill(**NOT_READY), times=1)

    expect(hint(table).first).to_contain_text("Keep 6 6 6")

    expect(table.speech).to_contain_text("The coach is still getting ready.")


def test_playing_never_waits_for_a_tutor_that_is_not_ready(page):
    table = Table.at(page, "rules: yatzee\n66666")
    table.set("tutor")
    page.route("**/tutor", lambda route: route.fulfill(**NOT_READY))

    table.write("ones")

    expect(table.note).to_contain_text("missed that move")


@pytest.mark.parametrize("answer", ["Show me", "Play mine"])
def test_the_tutor_asks_before_a_costly_move(page, answer):
    table = Table.at(page, "rules: yatzee\n66666")
    hint(table)
    page.keyboard.press("Escape")
    table.set("tutor")

    table.cell("ones").click()
    dialog = page.get_by_role("dialog", name="Write in YAtzee!")
    expect(dialog).to_contain_text(re.compile(r"That's worth about \d+ points more\."))
    page.get_by_role("button", name=answer).click()

    if answer == "Show me":
        table.press(page.locator(".hinted"))
    expect(table.written_cells).to_have_text(["50" if answer == "Show me" else "0"])


def test_the_tutor_never_offers_about_no_points(page):
    def as_slight(route):
        advice = route.fetch().json()
        route.fulfill(json=advice | {"lost": 0.2})

    table = Table.at(page, "rules: yatzee\n66666")
    hint(table)
    page.keyboard.press("Escape")
    table.set("tutor")
    page.route("**/tutor", as_slight)

    table.cell("ones").click()

    expect(page.get_by_role("dialog")).to_contain_text("That's a shade better than yours.")


def test_the_tutor_stays_with_its_game(page):
    first = Table.new(page, "yatzee")
    first.set("tutor")
    expect(first.open().page.locator("[name=tutor]")).to_be_checked()

    second = Table.new(page, "stud")
    second.play_turn()

    expect(page.locator("[name=tutor]")).not_to_be_checked()
    assert not second.game["players"][0]["assisted"]


def test_a_practice_game_says_that_it_is_one_and_leads_back_to_its_review(page):
    Table.at(page, "rules: yatzee\n66666")
    expect(page.locator("#tray")).to_contain_text("Practice")

    page.get_by_role("link", name="Back to the review").click()

    expect(page).to_have_title(re.compile("^Study"))


def test_the_tutor_overlooks_a_loss_below_the_chosen_points(page):
    table = Table.at(page, "rules: yatzee\n66666")
    hint(table)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("switch", name="Tutor").check()
    page.get_by_role("spinbutton").fill("100")
    page.get_by_role("dialog").get_by_role("button", name="Close").click()

    table.write("sixes")

    expect(table.written_cells).to_have_text(["30"])


def test_a_table_with_other_people_offers_hints_only_if_it_allows_them(page):
    for allowed in (False, True):
        Table.new(page, "yatzee", ME, FRIEND, hints=allowed)

        expect(page.locator("#hint")).to_have_js_property("hidden", not allowed)


@pytest.mark.parametrize("has_rolled", [False, True])
def test_a_bot_that_waits_for_its_coach_says_so(new_page, has_rolled):
    page = new_page()
    table = Table.create(page, "yatzee", ME, {"bot": "best"})
    waiting = table.game | {"turn": 1, "my_turn": False, "wants_salt": False, "version": 99}
    waiting["coach"]["ready"] = False
    if has_rolled:
        waiting |= {"dice": [1, 2, 2, 4, 6], "roll": 1}
    page.route_web_socket("**/live", lambda socket: socket.send(json.dumps(waiting)))

    table.open()

    expect(table.prompt).to_have_text("The bot is getting ready…")


def test_a_bots_turn_plays_out_on_its_sheet_at_the_chosen_speed(page):
    table = Table.new(page, "yatzee", ME, {"bot": "best"})
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("radio", name="Fast").check()
    page.keyboard.press("Escape")
    bot = table.game["players"][1]["name"]
    # A fast bot's turn can be over between two looks.
    page.evaluate("""() => new MutationObserver(() => {
      const shown = document.querySelector("player-list [aria-pressed=true]").textContent;
      if (speech.lastChild?.textContent.includes("bot rolls")) window.shownAsItRolled ??= shown;
    }).observe(document.body, {subtree: true, childList: true})""")

    table.play_turn()

    assert (
        bot
        in page.wait_for_function(
            "() => window.shownAsItRolled", timeout=COLD_COACH_MS
        ).json_value()
    )
    expect(table.prompt).to_have_text(re.compile(rf"{bot} writes \d+ in .*\. Your turn\."))
    expect(table.tabs.first).to_have_attribute("aria-pressed", "true")
    assert table.game["bot_pace"] == "fast"


@pytest.mark.parametrize(("rules", "estimated"), [("yatzee", False), ("yamb", True)])
def test_the_end_says_what_luck_and_mistakes_did(page, rules, estimated):
    table = Table.create(page, rules).open_at_last_turn()
    table.play_turn()

    line = page.locator("#luck .sum")
    expect(line).to_contain_text("Luck", timeout=COLD_COACH_MS)

    terms = map(int, re.findall(r"-?\d+", line.text_content().replace("−", "-")))
    [review] = page.request.get(f"/api/games/{table.id}/review").json()["players"]
    assert round(review["par"]) + sum(terms) == review["total"]
    assert ("estimates" in table.result.text_content()) == estimated
    page.get_by_role("link", name="Study").click()
    page.wait_for_url(f"/games/{table.id}/study")


def test_a_rough_review_is_still_called_an_estimate(page):
    def as_rough(route):
        answer = route.fetch()
        route.fulfill(response=answer, json=answer.json() | {"rough": True})

    page.route("**/luck", as_rough)
    Table.create(page, "yamb").open_at_last_turn().play_turn()

    expect(page.locator("#luck")).to_contain_text("(rough estimates)", timeout=COLD_COACH_MS)


def test_a_total_that_an_earlier_release_kept_in_the_browser_goes_to_its_game(page, api):
    table = Table.new(page, "yatzee")
    page.goto("/healthz")
    kept = [{"id": "gone", "target": 200}, {"id": table.id, "target": 321}]
    page.evaluate("kept => localStorage['fivedice.games'] = JSON.stringify(kept)", kept)

    page.goto("/")

    page.wait_for_function("() => !localStorage['fivedice.games'].includes('321')")
    assert table.game["target"] == 321


def test_names_that_are_given_at_the_end_reach_the_result(page):
    table = Table.create(page, "stud", ME, {}).open_at_last_turn()
    table.play_turn()
    lines = page.locator("#places > *")

    table.result.get_by_role("button", name="Add names").click()
    page.get_by_role("textbox", name="Name of player 2").fill("Blue")
    page.keyboard.press("Enter")

    expect(lines.filter(has_text="Blue")).to_have_count(1)
    page.reload()
    expect(lines.filter(has_text="Blue")).to_have_count(1)
