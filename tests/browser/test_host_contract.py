"""What a screen may expect of its host, on a server and on the site alike."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.pages.games import start

pytestmark = pytest.mark.both_hosts

# The last argument of a call of `mount`, as it is written or as it is minified.
GIVEN = re.compile(r"\{ ?host(:[\w$]+)?, ?signal(:[\w$]+)? ?\}(?=\)[,;])")
FAILURE = "asked => asked.then(() => null, ({status, code, message}) => [status, code, message])"


@pytest.fixture
def page(new_page):
    """Its scripts can reach what the screen in view was given, as `given`."""

    def listen_in(route):
        script = GIVEN.sub(r"window.given = \g<0>", route.fetch().text())
        route.fulfill(body=script, content_type="text/javascript")

    page = new_page()
    page.route(re.compile(r"(shell|host/server)\.js$"), listen_in)
    page.goto("/history")
    return page


def test_a_host_answers_refuses_hands_over_files_and_redraws(page, api):
    def failure(asking):
        return page.evaluate(f"({FAILURE})(given.host.{asking})")

    game = page.evaluate("given.host.request('POST /api/games', {body: {rules: 'stud'}})")
    path = f"/api/games/{game['id']}"
    assert api.get(path).json()["version"] == game["version"]
    assert "rules: stud" in page.evaluate(f"given.host.read('{path}/record')")
    name, text = page.evaluate("""given.host.download("GET", "/history.csv")
      .then(async file => [file.name, await file.text()])""")
    assert name.endswith(".csv")
    assert game["id"] in text

    refusal = api.get("/api/games/gone").json()
    assert failure("send('GET', '/api/games/gone')") == [404, "no-such-game", refusal["message"]]
    assert failure("redraw('/games/gone')") == [404, "no-such-game", refusal["message"]]

    link = page.locator(f"main a[href$='/games/{game['id']}']").first
    expect(link).to_have_count(0)
    overtaken = "Promise.all([given.host.redraw('/rules'), given.host.redraw()])"
    assert page.evaluate(overtaken) == [False, True]
    link.click()
    expect(page.locator("#roll")).to_be_visible()


@pytest.mark.without_coach
def test_a_host_keeps_the_address_and_tells_of_a_game_until_it_is_deleted(page, api):
    def address():
        return page.evaluate("(({pathname, search}) => pathname + search)(given.host.address())")

    page.evaluate("given.host.rename('?rules=stud')")
    assert address() == "/history?rules=stud"
    assert page.url.endswith("/history?rules=stud")
    page.evaluate("void given.host.go('/rules')")
    page.wait_for_url("**/rules")
    page.evaluate("void given.host.go('/sheets', 'replace')")
    page.wait_for_url("**/sheets")
    page.go_back()
    assert address() == "/history?rules=stud"

    game = start(api)
    page.goto(f"/games/{game['id']}")
    api.patch("/api/me", json={"name": "Red"}).raise_for_status()
    expect(page.locator("player-list")).to_contain_text("Red")
    api.post(f"/api/games/{game['id']}/leave").raise_for_status()
    api.delete(f"/api/games/{game['id']}").raise_for_status()
    expect(page.locator("[data-code=no-such-game]")).to_be_visible()


def test_an_address_that_is_changed_under_a_dialog_outlasts_it(page):
    page.evaluate("document.querySelector('#question').showModal()")
    page.evaluate("given.host.rename('?rules=stud')")

    page.evaluate("history.back()")

    expect(page.locator("#question")).to_be_hidden()
    page.wait_for_url("**/history?rules=stud")


def test_a_screen_that_is_left_is_told_so_and_hears_no_more_answers(page):
    page.evaluate("""() => {
      const {host, signal} = given;
      signal.addEventListener("abort", () => {
        sessionStorage.left = "told";
        host.request("GET /api/me").finally(() => (sessionStorage.left = "answered"));
      });
      host.go("/rules");
    }""")
    page.wait_for_url("**/rules")
    page.evaluate("given.host.request('GET /api/me').then(() => given.host.read('/rules'))")

    assert page.evaluate("sessionStorage.left") == "told"
    assert not page.evaluate("given.signal.aborted")
