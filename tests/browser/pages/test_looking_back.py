"""Records, turns, reviews, high scores and the history."""

import pytest
from playwright.sync_api import expect

from tests.web.pages.games import BLUNDERS, imported, play, start


def selected_text(page):
    return page.get_by_role("textbox").evaluate(
        "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    )


def test_a_faulty_line_is_selected_and_so_is_a_doubtful_name(page, opened_game):
    page.goto("/import")
    page.get_by_role("textbox").fill(BLUNDERS.replace("66666", "6666"))
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("Line 6")
    assert selected_text(page) == BLUNDERS.replace("66666", "6666").split("\n")[5]

    page.get_by_role("textbox").fill(BLUNDERS.replace("Red", "Mum and Dad"))
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("“Mum and Dad” could be one player")
    assert selected_text(page).strip() == "players: Mum and Dad"

    page.get_by_role("textbox").fill(BLUNDERS.replace("Red", '"Mum and Dad"'))
    page.get_by_role("button", name="Open", exact=True).click()

    game = opened_game()
    assert (game["mode"], game["players"][0]["total"]) == ("imported", 226)


def test_the_second_half_of_a_double_tap_misses_what_has_moved_under_it(page, opened_game):
    page.goto("/import")
    page.get_by_role("textbox").fill("rules: yatzee\n33356 score threes")
    # In one script, so that no answer can come between the two halves.
    busy = page.get_by_role("button", name="Open", exact=True).evaluate(
        """(open, place) => {
            for (const [at, target] of [open, place].entries()) {
                const how = { bubbles: true, cancelable: true, detail: at + 1 };
                target.dispatchEvent(new MouseEvent("click", how));
            }
            return open.ariaBusy;
        }""",
        page.get_by_role("link", name="Friends").element_handle(),
    )

    assert busy == "true"
    assert opened_game("/study")["mode"] == "imported"


def test_the_second_half_of_a_double_tap_misses_the_next_page(new_page):
    page = new_page(has_touch=True)
    # However slowly this runs, both taps come at one moment.
    page.add_init_script(
        """Object.defineProperty(performance, "timeOrigin", { value: 1e12 });
        Object.defineProperty(Event.prototype, "timeStamp", { value: 0 });"""
    )
    page.goto("/import")
    box = page.get_by_role("link", name="Play", exact=True).bounding_box()
    x, y = box["x"] + 10, box["y"] + 10
    page.touchscreen.tap(x, y)
    page.wait_for_url(lambda url: "import" not in url)
    page.evaluate(
        """window.landed = [];
        addEventListener("click", (tap) => (tap.preventDefault(), landed.push(tap.clientY)))"""
    )

    page.touchscreen.tap(x, y)
    page.touchscreen.tap(2, 300)
    page.wait_for_function("() => landed.length")
    assert page.evaluate("landed") == [300]


def test_a_file_keeps_its_own_encoding_and_one_too_large_is_refused(page, opened_game):
    def choose(content):
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Choose a file").set_input_files(file)

    page.goto("/import")
    page.get_by_role("textbox").fill("rules: yamb")
    choose(b"")
    expect(page.get_by_role("alert")).to_have_text("This record is empty.")
    expect(page.get_by_role("textbox")).to_have_value("rules: yamb")
    choose(b"#" * 600_000)
    expect(page.get_by_role("alert")).to_contain_text("512 KB")
    choose(BLUNDERS.replace("Red", "Søren").encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("save it as UTF-8")
    choose(BLUNDERS.replace("Red", "Žuti").encode("utf-16"))

    assert opened_game()["players"][0]["name"] == "Žuti"


def test_reset_asks_first_and_clears_one_list_but_not_the_games(page, api):
    game = play(api, "stud")
    play(api, "yatzee")
    page.goto("/scores")
    page.locator("summary").click()
    page.get_by_role("link", name="YAtzee Stud").click()

    page.get_by_role("button", name="Reset").click()
    page.get_by_role("button", name="Cancel").click()
    assert len(api.get("/api/scores?rules=stud").json()["scores"]) == 1
    page.get_by_role("button", name="Reset").click()
    page.get_by_role("dialog").get_by_role("button", name="Reset").click()

    expect(page.get_by_text("Your five best games")).to_be_visible()
    assert len(api.get("/api/scores?rules=yatzee").json()["scores"]) == 1
    assert api.get(f"/api/games/{game['id']}").json()["finished"]


@pytest.mark.both_hosts
def test_the_history_and_its_spreadsheet_follow_the_filters(page, api):
    start(api, "yamb")
    imported(api, BLUNDERS)
    page.goto("/history")
    page.get_by_text("Filters").click()
    page.get_by_label("Kind").select_option("Imported")
    page.get_by_role("button", name="Show").click()

    expect(page.locator(".games li")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as CSV").click()
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 2


def test_a_date_is_that_of_the_readers_time_zone(new_page, api_of):
    # Twenty-five hours apart, so these two never share a date.
    dates = set()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        page = new_page(timezone_id=zone)
        start(api_of(page))
        page.goto("/history")
        dates.add(page.locator("time").inner_text())

    assert len(dates) == 2


def test_a_game_is_removed_from_the_history_after_a_question(page, api):
    game = imported(api, BLUNDERS)
    page.goto("/history")

    page.get_by_role("button", name="Remove: YAtzee").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()

    expect(page.get_by_text("Every game that you play is kept here")).to_be_visible()
    assert api.get(f"/api/games/{game['id']}").status_code == 404
