"""What the shell does in a browser's place, and what a site leaves out."""

import re

import pytest
from playwright.sync_api import Page, expect

from tests.browser.site_page import START_MS
from tests.browser.table.driver import ME, Table
from tests.servers import wait_for
from tests.static_host import SUB_PATH
from tests.web.pages.games import BLUNDERS, imported, play, save_sheet, start

ADDRESSES = "[...document.querySelectorAll('a[href]')].map(link => link.getAttribute('href'))"


def test_every_link_leads_to_a_page_and_none_to_what_needs_a_server(page, api):
    play(api)
    start(api, save_sheet(api, extends="yamb", name="Ours"))
    imported(api, BLUNDERS)
    seen, waiting = set(), ["/", "/new?against=open"]

    while waiting:
        page.goto(waiting.pop())
        expect(page.locator("[data-code]")).to_have_count(0)
        text = page.locator("body").inner_text().lower()
        assert not re.search("leaderboard|invit|by link|free seat|recovery|the server", text), (
            page.url
        )
        for address in page.evaluate(ADDRESSES):
            kind = re.sub(
                r"=[^&]*|(?<=/rules/)[^/]*|(?<=/lessons/)[^?]*|(?<=/habits/)[^?]*|[0-9a-z]{16,}",
                "",
                address,
            )
            if kind not in seen and address.startswith("#/"):
                waiting.append(address[1:])
            elif kind not in seen and address not in ("/", "#main", "#preview"):
                assert api.get(address).status_code == 200
            seen.add(kind)

    assert len(seen) > 25


def test_back_and_forward_return_to_the_same_place_and_a_reader_hears_of_each_page(page):
    page.goto("/rules")
    link = page.get_by_role("link", name="Rules: Generala")
    link.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")

    link.click()
    expect(page.get_by_role("heading", level=1, name="Generala")).to_be_focused()
    expect(page).to_have_title(re.compile("Generala"))
    assert page.evaluate("scrollY") == 0
    page.go_back()
    assert page.evaluate("scrollY") == scrolled > 0
    page.evaluate("history.forward()")

    expect(page.get_by_role("heading", level=1)).to_have_text("Generala")


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_page(page):
    table = Table.at(page, "rules: stud\n23344")
    cell = table.open_cells.first.bounding_box()
    page.goto("/")  # Its first game lies where that cell does.
    page.mouse.move(cell["x"] + cell["width"] / 2, cell["y"] + cell["height"] / 2)

    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(table.open_cells).to_have_count(13)

    assert table.game["players"][0]["cells"] == {}
    page.mouse.down()
    page.mouse.up()
    expect(table.written_cells).to_have_count(1)


def test_the_home_page_that_opens_before_python_has_the_games_started_since_it_was_seen(page):
    page.goto("/").get_by_role("button", name="Play Yamb", exact=True).click()
    page.wait_for_url("/games/*")

    copy = f"localStorage['fivedice.{SUB_PATH} home']"
    assert wait_for(
        lambda: page.url.rpartition("/")[2].removesuffix("#roll") in page.evaluate(copy)
    )


def test_the_home_page_that_opens_before_python_says_that_it_is_old_until_python_draws_it(new_page):
    page, held = new_page(), []
    page.goto("/")
    page.context.route(re.compile(r"\.wasm"), lambda route: held.append(route))

    Page.reload(page)

    expect(page.locator("#age")).to_contain_text("An old copy, from")
    wait_for(lambda: page.title() and held, what="the request for Python")
    page.context.unroute_all()
    expect(page.locator("#age")).to_be_empty(timeout=START_MS)


def test_a_page_that_has_been_left_hears_no_key_and_moves_in_no_game(page):
    left = Table.new(page, "yatzee", ME)
    table = Table.new(page, "yamb", ME)
    before = left.game["version"]

    with page.expect_response("**/moves"):
        page.keyboard.press("r")

    expect(table.roll_button).to_contain_text("2 rolls left")
    assert left.game["version"] == before


@pytest.mark.without_coach
def test_the_language_follows_the_browser_and_changes_in_mid_turn_without_a_restart(new_page):
    page = new_page(locale="sr-RS")
    table = Table.at(page, "rules: yamb\n133346")
    expect(table.roll_button).to_contain_text("Baci")
    table.dice.first.click()
    page.evaluate("window.stillHere = true")

    page.locator("#open-menu").click()
    page.get_by_role("button", name="Hrvatski").click()

    expect(page.locator("html")).to_have_attribute("lang", "hr")
    expect(page.get_by_role("columnheader", name="Prema dolje")).to_be_visible()
    assert table.marks == [0]
    assert page.evaluate("stillHere")
    expect(page.open("/scores").get_by_role("navigation").first).to_contain_text("Prijatelji")
    expect(page.locator("html")).to_have_attribute("lang", "hr")


@pytest.mark.parametrize(
    ("removal", "named"),
    [
        ("delete window.WebAssembly", "needs WebAssembly,"),
        ("WebAssembly.validate = code => !code.includes(253)", "needs WebAssembly SIMD"),
        ("CSS.supports = test => !test.includes(':has')", "needs CSS :has()"),
        ("Object.defineProperty(window, 'indexedDB', {get() { throw new Error(); }})", "IndexedDB"),
    ],
)
def test_a_browser_that_lacks_something_is_told_what(new_page, site, removal, named):
    page = new_page()
    page.add_init_script(removal)

    Page.goto(page, site.url)

    expect(page.get_by_role("main").get_by_role("status")).to_contain_text(named)
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_starting_screen_stands_still_when_its_progress_bar_appears(new_page, site):
    page, held = new_page(), []
    page.route(re.compile(r"shell\.js|\.wasm"), lambda route: held.append(route))
    Page.goto(page, site.url, wait_until="commit")
    expect(page.get_by_role("main")).to_have_css("display", "grid")
    before = page.get_by_role("heading").bounding_box()

    wait_for(lambda: page.title() and held, what="the request for the script")
    held.pop().continue_()

    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.get_by_role("heading").bounding_box() == before


def test_without_service_workers_it_plays_and_says_that_it_needs_a_connection(page):
    Table.new(page, "stud").play_turn()

    expect(page.goto("/me").get_by_role("main")).to_contain_text("lacks service workers")


def test_a_page_takes_no_tap_once_its_address_has_moved_on(page):
    page.goto("/scores")

    reached = page.evaluate("""() => {
      const play = document.querySelector("main [data-path]");
      document.querySelector("a[href='#/me']").click();
      const {x, y, width, height} = play.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === play;
    }""")

    assert not reached
    page.get_by_role("button", name="Back up", exact=True).hover()


def test_deleting_everything_brings_the_browsers_own_language_back(page):
    page.goto("/me")
    page.get_by_role("button", name="Hrvatski").first.click()
    page.get_by_role("button", name="Izbriši sve").click()
    page.get_by_role("dialog").get_by_role("button", name="Izbriši").click()

    expect(page.get_by_text("Pull up a chair")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
