"""Every page, for axe, for a narrow or zoomed window, for the keyboard and in forced colours."""

import pytest
from playwright.sync_api import expect

from tests.web.pages.games import BLUNDERS, imported, play, save_sheet, start

LONG_NAME = "W" * 40
PAGES = [
    "/",
    "/new?rules=yamb&against=person",
    "/rules",
    "/rules/jamb-10",
    "/rules/yatzee/print",
    "/sheets",
    "/sheets/new",
    "/scores",
    "/leaderboard",
    "/history",
    "/statistics",
    "/import",
    "/games/{id}/study",
    "/study",
    "/drills?position=3.12346",
    "/lessons",
    "/lessons/keep-alike",
    "/me",
    "/learn",
    "/habits/stops-early",
    "/bots",
    "/friends",
    "/nowhere",
]
# 1280×800 at 200%, and the narrowest window that WCAG asks for.
SMALL_WINDOWS = [{"width": 640, "height": 400}, {"width": 320, "height": 568}]

UNFOLD = "document.querySelectorAll('details').forEach((each) => (each.open = true))"
SIDEWAYS_SCROLL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# Focuses each control in turn, and lists those that a keyboard user would lose sight of.
LOST_FOCUS = """() => {
    const lost = [];
    const controls = document.querySelectorAll("a, button, input, select, textarea, summary");
    for (const control of controls) {
        control.focus({ focusVisible: true });
        if (document.activeElement !== control) continue;
        const [box] = control.getClientRects();
        const y = Math.min(box.y + box.height / 2, innerHeight - 1);
        const onTop = document.elementFromPoint(box.x + box.width / 2, y);
        const ringed = getComputedStyle(control).outlineStyle !== "none";
        if (!ringed || !control.contains(onTop)) lost.push(control.outerHTML);
    }
    return lost;
}"""


@pytest.fixture(scope="module")
def regular(server):
    """Makes a page that of a player with something on every page, and gives their game's id."""
    client = server.client()
    play(client, name=LONG_NAME)
    sheet = save_sheet(client, extends="yamb", name=LONG_NAME)
    start(client, sheet, players=[{}, {"open": True}])
    game = imported(client, BLUNDERS.replace("Red", LONG_NAME))
    cookies = [{"name": key, "value": it, "url": server.url} for key, it in client.cookies.items()]

    def become(page):
        page.context.add_cookies(cookies)
        return game["id"]

    return become


def open_as(regular, page, path):
    game_id = regular(page)
    page.goto(path.format(id=game_id))
    expect(page.locator("[data-pending]")).to_have_count(0, timeout=180_000)
    page.evaluate(UNFOLD)


@pytest.mark.parametrize("path", PAGES)
def test_a_page_passes_axe_keeps_the_focus_in_sight_and_reflows(page, regular, violations, path):
    open_as(regular, page, path)

    assert violations(page) == []
    assert page.evaluate(LOST_FOCUS) == []
    for window in SMALL_WINDOWS:
        page.set_viewport_size(window)
        assert page.evaluate(SIDEWAYS_SCROLL) == 0, window


def test_croatians_longer_words_fit_a_phone(new_page, regular):
    page = new_page(locale="hr")
    for path in PAGES:
        open_as(regular, page, path)
        assert page.evaluate(SIDEWAYS_SCROLL) == 0, path


def test_a_newcomers_home_and_a_question_pass_axe(page, api, violations):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("/")
    assert violations(page) == []

    page.goto("/me")
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    assert violations(page) == []


def test_the_first_tab_stop_skips_to_a_game_that_enter_starts(page, opened_game):
    page.goto("/")
    page.reload()
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)

    assert opened_game()["rules"] == "yatzee"


def test_columns_are_picked_and_ordered_by_keyboard(page):
    page.goto("/sheets/new")
    page.get_by_role("checkbox", name="Hand").focus()
    for key in ("Space", "Tab", "Enter", "Enter"):
        page.keyboard.press(key)

    expect(page.locator("#outline")).to_have_text("↓ ↕ R ↑ N")


def test_forced_colours_still_show_what_is_chosen_and_the_charts(new_page, regular):
    page = new_page(forced_colors="active")
    open_as(regular, page, "/me")
    expect(page.locator("label:has(:checked)", has_text="Automatic")).to_have_css(
        "border-top-width", "3px"
    )
    open_as(regular, page, "/new")
    expect(page.get_by_role("switch", name="Score pad")).to_have_css("appearance", "auto")

    open_as(regular, page, "/games/{id}/review")
    ink = page.evaluate("getComputedStyle(document.body).color")
    expect(page.locator(".plot .main").first).to_have_css("stroke", ink)
