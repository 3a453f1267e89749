"""The player's own page, and the language switch."""

import zipfile

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.legibility import illegible
from tests.servers import PHONE_ADDRESS, SECOND_PHONE_ADDRESS, Server, wait_for
from tests.web.pages.games import play, start


def clear_cookies(page):
    """The page is left first, since the answer to its redraw would bring the cookie back."""
    page.goto("about:blank")
    page.context.clear_cookies()


def test_a_name_a_theme_and_leaving_the_leaderboards_are_all_kept(page, api):
    page.goto("/me")
    page.get_by_role("textbox", name="Your name").fill("<b>Red</b>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Red</b>")
    page.get_by_role("switch", name="leaderboards").uncheck()
    expect(page.get_by_role("status")).to_have_text("You're off the leaderboards.")
    page.get_by_label("Dark").check()

    page.reload()

    expect(page.get_by_label("Dark")).to_be_checked()
    expect(page.locator("html")).to_have_css("background-color", "rgb(25, 22, 19)")
    me = api.get("/api/me").json()
    assert (me["name"], me["listed"]) == ("<b>Red</b>", False)


def test_a_switch_that_could_not_be_saved_springs_back(page):
    page.goto("/me")
    page.context.set_offline(True)

    page.get_by_role("switch", name="leaderboards").click()

    expect(page.get_by_role("status")).to_contain_text("can't be reached")
    expect(page.get_by_role("switch", name="leaderboards")).to_be_checked()


def test_a_scanned_code_links_a_device_after_asking_and_works_only_once(page, api, new_page):
    api.patch("/api/me", json={"name": "Red"})
    page.goto("/me")
    page.get_by_role("button", name="Get a code").click()
    expect(page.locator("#link-code")).to_be_focused()
    code = page.locator("#link-code strong").inner_text()

    phone = new_page()
    phone.goto(f"/me#link={code}")
    phone.get_by_role("dialog").get_by_role("button", name="Link").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Red")

    expect(phone.locator("#notice")).to_have_text("This device is linked. You are Red here now.")
    phone.get_by_label("A code from your other device").fill(code)
    phone.keyboard.press("Enter")
    expect(phone.locator("#link").get_by_role("alert")).to_contain_text("wrong, used or too old")


@pytest.mark.parametrize("bring", [True, False])
def test_linking_says_what_becomes_of_a_devices_own_games(page, api, api_of, server, bring):
    game = start(api)
    api.post("/api/me/recovery-key")
    page.goto("/me")
    code = server.client().post("/api/me/link-code").json()["code"]
    page.get_by_label("A code from your other device").fill(code)
    page.keyboard.press("Enter")

    page.get_by_role("switch", name="Bring them along").set_checked(bring)
    expect(page.get_by_text("come along")).to_be_visible(visible=bring)
    expect(page.get_by_text("stay behind")).to_be_visible(visible=not bring)
    page.get_by_role("dialog").get_by_role("button", name="Link").click()

    expect(page.locator("#notice")).to_have_text("This device is linked.")
    listed = api_of(page).get("/api/games").json()["games"]
    assert [each["id"] for each in listed] == [game["id"]] * bring
    assert api.get("/api/games").json()["games"] == []


def test_a_recovery_key_brings_a_player_back_after_cookies_are_cleared(page, api):
    api.patch("/api/me", json={"name": "Red"})
    page.goto("/me")
    page.get_by_role("button", name="Make a key").click()
    expect(page.locator("#recovery-key")).to_be_focused()
    key = page.locator("#recovery-key textarea").input_value()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#notice")).to_have_text("The key is copied.")
    assert page.evaluate("navigator.clipboard.readText()") == key
    page.get_by_role("button", name="Make a new key").click()
    page.get_by_role("button", name="Cancel").click()

    clear_cookies(page)
    page.goto("/me")
    expect(page.get_by_role("heading", level=1)).to_have_text("Me")
    page.get_by_label("A key that you made earlier").fill(key)
    page.get_by_role("button", name="Recover").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Red")


def test_a_player_exports_everything_and_deletes_themselves(page, api):
    game = play(api, "stud")
    page.goto("/me")
    page.get_by_label("Dark").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a zip").click()
    with zipfile.ZipFile(download.value.path()) as export:
        assert any(game["id"] in name for name in export.namelist())

    page.get_by_role("button", name="Delete me").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete me").click()

    expect(page.get_by_text("Pull up a chair")).to_be_visible()
    assert api.get(f"/api/games/{game['id']}").status_code == 404
    assert page.evaluate("localStorage.length") == 0


def test_play_on_a_phone_shows_a_qr_code_until_it_is_switched_off(new_page, tmp_path, violations):
    with Server(tmp_path, local=True) as computer:
        page = new_page(base_url=computer.url)
        page.goto("/")
        page.get_by_role("link", name="Play on a phone").click()
        page.get_by_role("switch", name="home network").check()
        picture = page.get_by_role("img", name="QR code of the address")
        expect(picture).to_be_visible()
        page.reload()
        expect(picture).to_be_visible()
        assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
        assert violations(page) == []

        address = page.locator("#phone-code strong").inner_text()
        assert PHONE_ADDRESS in address
        assert "Play on a phone" not in computer.client(address).get("/").text

        choice = page.get_by_role("combobox", name="another of this computer's addresses")
        expect(choice).to_have_value(PHONE_ADDRESS)
        choice.select_option(SECOND_PHONE_ADDRESS)
        address = address.replace(PHONE_ADDRESS, SECOND_PHONE_ADDRESS)
        expect(page.locator("#phone-code strong")).to_have_text(address)
        assert computer.client(address).get("/").is_success
        assert illegible(page) == []

        page.get_by_role("switch", name="home network").uncheck()
        expect(picture).to_be_hidden()
        expect(choice).to_be_hidden()
        with pytest.raises(httpx.ConnectError):
            computer.client(address).get("/")


def test_the_language_switch_stays_on_the_page_and_is_remembered(new_page):
    page = new_page(locale="sr-RS")
    page.goto("/me")
    expect(page.locator("#settings-title")).to_have_text("Podešavanja")

    page.get_by_role("button", name="Hrvatski").click()
    expect(page.locator("#settings-title")).to_have_text("Postavke")
    assert page.url.endswith("/me")

    page.goto("/new")
    expect(page.get_by_role("heading", level=1)).to_have_text("Nova igra")


def test_the_key_that_home_offers_brings_the_games_back_after_clearing_cookies(
    page, api, violations
):
    for _game in range(3):
        play(api, "stud")
    page.goto("/")
    assert violations(page) == []

    page.get_by_role("button", name="Make a key").click()
    expect(page.locator("#recovery-key")).to_be_focused()
    key = page.locator("#recovery-key textarea").input_value()
    clear_cookies(page)
    page.goto("/me")
    page.get_by_label("A key that you made earlier").fill(key)
    page.get_by_role("button", name="Recover").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Red")
    page.goto("/")
    expect(page.locator("#key-offer")).to_be_hidden()


def test_the_leaderboard_switch_is_not_put_back_by_a_redraw_that_was_under_way(page, api):
    page.goto("/me")
    held, switch = [], page.locator("[name=listed]")
    page.route(page.url, lambda route: held.append((route, route.fetch())), times=1)
    page.locator("#name [name=name]").fill("Red")
    page.keyboard.press("Enter")
    route, stale = wait_for(lambda: page.evaluate("0") or held)[0]

    switch.uncheck()
    wait_for(lambda: not api.get("/api/me").json()["listed"])
    route.fulfill(response=stale)

    expect(page.locator("h1")).to_have_text("Red")
    expect(switch).not_to_be_checked()
