"""The bar of places, the home page and the settings, as a phone shows them."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.servers import Server, finish, wait_for
from tests.web.pages.games import challenge_link, play, start

LONG_NAME = "Konstantinopolis Maksimilijanović"
BROKEN_WORDS = """words => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let node; (node = texts.nextNode()); ) {
    for (const word of words.filter((each) => node.data.includes(each))) {
      const range = document.createRange();
      range.setStart(node, node.data.indexOf(word));
      range.setEnd(node, node.data.indexOf(word) + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) broken.push(node.parentElement.outerHTML);
    }
  }
  return [broken, document.documentElement.scrollWidth];
}"""


def test_the_places_are_under_the_thumb_on_a_phone_and_hide_no_notice(page):
    page.goto("/me")
    page.get_by_role("textbox", name="Your name").fill("Red")
    page.get_by_role("button", name="Save").click()
    notice, places = page.locator("#notice"), page.get_by_role("navigation", name="Main")
    expect(notice).to_have_text("Your name is saved.")

    said, bar = notice.bounding_box(), places.bounding_box()
    assert said["y"] + said["height"] < bar["y"] == PHONE["height"] - bar["height"]
    page.set_viewport_size(DESKTOP)
    page.evaluate("scrollTo(0, 0)")
    assert places.bounding_box()["y"] < 50
    page.emulate_media(media="print")
    expect(places).to_be_hidden()


def test_a_regular_has_a_game_their_sheets_and_the_score_pad_on_the_first_screen(page, api):
    play(api, "stud")
    start(api, "yamb")
    page.goto("/")

    for name in ("Daily game: Yamb", "Play Yamb", "Play YAtzee Stud", "Play YAtzee"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    for name in ("Continue: Yamb", "Score pad"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    page.locator("#usual-stud").click(position={"x": 150, "y": 8})
    expect(page.locator("[data-cell].open")).to_have_count(13)


def test_home_catches_up_by_itself_and_says_while_it_cannot(new_page, api_of):
    page = new_page()
    api = api_of(page)
    page.clock.install()
    page.goto("/")
    start(api, "yamb")

    page.route("**/", lambda route: route.abort())
    page.clock.run_for(60_000)
    expect(page.locator("#age")).to_contain_text("An old copy, from")

    page.unroute("**/")
    page.clock.run_for(60_000)
    expect(page.get_by_role("link", name="Continue: Yamb")).to_be_visible()
    expect(page.locator("#age")).to_be_empty()


def test_the_home_page_that_opens_without_its_server_says_that_it_is_old(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = new_page(base_url=server.url, service_workers="allow")
        page.goto("/")
        wait_for(lambda: page.evaluate("caches.match('/', {ignoreVary: true}).then(Boolean)"))
        expect(page.locator("#age")).to_be_empty()
        server.kill()

        page.reload()

        expect(page.locator("#age")).to_contain_text("An old copy, from")


@pytest.mark.parametrize("has_touch", [True, False])
def test_me_and_the_menu_share_their_settings_and_a_phone_has_no_keys(new_page, api_of, has_touch):
    page = new_page(has_touch=has_touch)
    game = start(api_of(page))
    shortcuts = page.get_by_role("switch", name="Single-key shortcuts")
    page.goto("/me")
    expect(shortcuts).to_be_visible(visible=not has_touch)

    page.get_by_role("switch", name="Sound").check()
    page.goto(f"/games/{game['id']}")
    page.locator("#open-menu").click()

    expect(page.get_by_role("switch", name="Sound")).to_be_checked()
    expect(shortcuts).to_be_visible(visible=not has_touch)
    expect(page.locator("#open-keys")).to_be_visible(visible=not has_touch)


def test_a_long_name_is_never_broken_and_widens_no_page(page, api, server):
    friend = server.client()
    api.patch("/api/me", json={"name": LONG_NAME})
    finish(api, start(api, "stud", players=[{}, {"name": "Maksimilijanović"}]))
    shared = start(friend, players=[{"name": LONG_NAME}, {"open": True}], clock=300)
    api.post(f"/api/games/{shared['id']}/join", json={"name": "Red"}).raise_for_status()
    link = challenge_link(friend, play(friend, "stud", LONG_NAME))
    answer = finish(api, api.post("/api/challenges", json={"link": link}).json())

    pages = ["", "learn", "friends", "me", "tally", "people", "history", "scores", "leaderboard"]
    for address in (*pages, "challenges", f"games/{answer['id']}/challenge"):
        page.goto(f"/{address}")
        assert page.evaluate(BROKEN_WORDS, LONG_NAME.split()) == [[], PHONE["width"]], address
