"""A browser that now and then leaves its cookies out of a request, as Safari does."""

import pytest

from tests.servers import Server, hear, new_game, refusal, watch

SAFARIS_NAME = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/604"
SAFARI = {"user-agent": SAFARIS_NAME, "accept-language": "en-GB"}
SCRIPTS = {
    "httpx": {},
    "PowerShell": {"user-agent": "Mozilla/5.0 (Windows NT 10.0) PowerShell/7.5"},
    "Node.js": {"user-agent": "node", "sec-fetch-mode": "cors", "accept-language": "*"},
    "with a browser's name": {"user-agent": SAFARIS_NAME},
}


@pytest.fixture(params=[SAFARI, {"sec-fetch-site": "same-origin"}], ids=["http", "https"])
def browser(api_server, request):
    return api_server.client(headers=request.param)


@pytest.fixture
def regular(browser):
    browser.get("/api/me")
    browser.patch("/api/me", json={"name": "Red"})
    return browser


def withheld(browser, method, path, **options):
    """The browser sends no cookie, and yet keeps those that it is given."""
    request = browser.build_request(method, path, **options)
    del request.headers["cookie"]
    return browser.send(request)


def name_of(browser):
    return browser.get("/api/me").json()["name"]


def test_requests_without_the_cookie_leave_a_player_who_they_were(regular):
    cookies = dict(regular.cookies)

    assert withheld(regular, "GET", "/api/me").json()["name"] is None
    assert withheld(regular, "GET", "/").status_code == 200
    withheld(regular, "PATCH", "/api/me", json={"name": "Nobody"})
    withheld(regular, "DELETE", "/api/me")

    assert name_of(regular) == "Red"
    assert dict(regular.cookies) == cookies


def test_a_write_without_the_cookie_changes_nothing_until_it_is_sent_again(api_server, regular):
    game = {"rules": "stud", "players": [{}]}

    assert refusal(withheld(regular, "POST", "/api/games", json=game)) == (428, "no-cookie")

    stranger = api_server.client(cookies={"fivedice": regular.cookies["fivedice-new"]})
    assert stranger.get("/api/games").json()["games"] == []
    assert regular.post("/api/games", json=game).json()["players"][0]["name"] == "Red"


def test_a_form_without_the_cookie_gets_a_page_that_says_so(regular):
    page = withheld(regular, "POST", "/language/hr")

    assert page.status_code == 428
    assert "Allow cookies for this site" in page.text


def test_the_computers_own_browser_needs_no_cookie(tmp_path):
    with Server(tmp_path, local=True) as server:
        server.client(headers=SAFARI).patch("/api/me", json={"name": "Red"})

        assert name_of(server.client()) == "Red"


def test_a_new_browser_is_one_player_from_its_first_request_on(browser):
    assert browser.post("/api/games", json={}).status_code == 428
    game = new_game(browser, mode="pad")
    with watch(browser, game) as live:
        assert hear(live)["players"][0]["mine"]

    assert name_of(browser) == "Red"
    assert list(browser.cookies) == ["fivedice"]
    withheld(browser, "GET", "/api/me")
    assert name_of(browser) == "Red"


def test_first_requests_side_by_side_end_as_one_player(browser):
    for request in [browser.build_request("GET", "/api/me") for _tab in range(2)]:
        browser.send(request)
    browser.patch("/api/me", json={"name": "Red"})

    assert (name_of(browser), list(browser.cookies)) == ("Red", ["fivedice"])


def test_a_browser_can_be_linked_by_its_very_first_write(browser, blue):
    blue.patch("/api/me", json={"name": "Blue"})
    body = {"code": blue.post("/api/me/link-code").json()["code"]}

    statuses = [browser.post("/api/me/link", json=body).status_code for _try in range(2)]

    assert statuses == [428, 200]
    assert name_of(browser) == "Blue"


def test_linking_and_deleting_still_replace_the_cookie(regular, blue):
    blue.patch("/api/me", json={"name": "Blue"})
    withheld(regular, "PATCH", "/api/me", json={"name": "Nobody"})
    regular.post("/api/me/link", json={"code": blue.post("/api/me/link-code").json()["code"]})
    assert name_of(regular) == "Blue"

    linked = regular.cookies["fivedice"]
    withheld(regular, "PATCH", "/api/me", json={"name": "Nobody"})
    regular.delete("/api/me")
    assert name_of(regular) is None
    assert regular.cookies["fivedice"] != linked


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_script_gets_its_cookie_at_once_under_the_one_name(api_server, script):
    assert list(api_server.client(headers=SCRIPTS[script]).get("/api/me").cookies) == ["fivedice"]


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_script_may_begin_with_a_write(api_server, script):
    program = api_server.client(headers=SCRIPTS[script])
    program.patch("/api/me", json={"name": "Red"})

    assert name_of(program) == "Red"


@pytest.mark.parametrize("headers", [{}, SAFARI], ids=["script", "as a browser"])
def test_a_program_with_no_jar_may_send_the_first_cookie_back_for_ever(api_server, headers):
    first = api_server.client(headers=headers).get("/api/me")
    cookie = first.headers["set-cookie"].partition(";")[0]
    program = api_server.client(headers=headers | {"cookie": cookie})
    program.patch("/api/me", json={"name": "Red"})

    assert [name_of(program) for _request in range(3)] == ["Red"] * 3


def test_a_browser_that_is_forgotten_on_its_second_request_keeps_neither_cookie(browser):
    browser.get("/api/me")
    [first] = browser.cookies.values()

    browser.delete("/api/me")

    assert first not in browser.cookies.values()
    assert (name_of(browser), list(browser.cookies)) == (None, ["fivedice"])


def test_a_socket_is_the_players_although_a_newcomers_cookie_comes_too(regular):
    game = new_game(regular, mode="pad")
    withheld(regular, "GET", "/api/me")

    with watch(regular, game) as live:
        assert hear(live)["players"][0]["mine"]
