"""Opened once with a connection, the site plays without one."""

import json
import re

import pytest
from playwright.sync_api import expect

from fivedice.rules import preset
from tests.browser.site.phone import READY
from tests.browser.site_page import START_MS
from tests.browser.table.driver import ME, Table
from tests.static_host import SUB_PATH
from tests.support import random_game


def test_the_first_visit_shows_its_progress_and_fetches_each_file_once(phone, own_host):
    own_host.types.pop(".wasm")
    own_host.types.pop(".mjs")
    own_host.flowing.clear()
    page = phone.tab()
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))

    page.evaluate("address => location.assign(address)", phone.site)
    bar = page.get_by_role("progressbar", name="Fetching the game")
    expect(bar).to_have_attribute("value", re.compile(r"0\.\d+"))
    own_host.flowing.set()

    expect(page.locator("#shell-notice")).to_have_text(READY, timeout=START_MS)
    expect(page.get_by_role("button", name="Play Yamb", exact=True)).to_be_visible(timeout=START_MS)
    notice = page.locator("#shell-notice").evaluate(
        "it => { it.textContent = 'Ready'; return it.getBoundingClientRect().bottom; }"
    )
    assert notice <= page.locator(".families").bounding_box()["y"]
    large = [path for path, size in own_host.sent if size > 1_000_000]
    assert len(large) == len(set(large)) > 3
    assert all(path.startswith(SUB_PATH) and size for path, size in own_host.sent)
    assert all(address.startswith(phone.site) for address in asked)
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    assert read["manifest"]["startUrl"] == read["manifest"]["scope"] == phone.site
    assert {icon["sizes"] for icon in json.loads(read["data"])["icons"]} == {"192x192", "512x512"}


def test_whole_games_with_the_coach_and_a_bot_after_a_restart_with_no_host(phone, own_host):
    phone.installed()
    phone.switch_off()
    own_host.stop()

    page = phone.tab().open()
    page.get_by_role("button", name="Play Yamb", exact=True).click()
    page.wait_for_url("/games/*")
    yamb = Table(page, page.url.rpartition("/")[2])
    expect(yamb.roll_button).to_contain_text("2 rolls left")
    page.get_by_role("button", name="Hint", exact=True).click()
    page.get_by_role("button", name="Show the hint").click()
    expect(page.locator("#hints li").first).to_contain_text("best", timeout=START_MS)
    page.keyboard.press("Escape")
    yamb.write("free:ones")
    yamb.open_at_last_turn().play_turn()
    expect(page.locator("#luck")).to_contain_text("mistakes", timeout=START_MS)

    short = {"rows": ["chance"], "yatzee_bonus": 0}
    duel = Table.new(page, "yatzee", ME, {"bot": "easy"}, set=short, bot_pace="fast")
    for _turn in range(7):
        expect(duel.prompt).to_contain_text(re.compile("Your turn|Roll the"), timeout=START_MS)
        duel.play_turn()
        expect(duel.speech.locator("p").last).to_contain_text("Hare bot", timeout=START_MS)
    expect(page.locator("#luck")).to_contain_text("mistakes", timeout=START_MS)
    totals = [table.game["players"][0]["total"] for table in (duel, yamb)]

    phone.kill()
    page = phone.tab().open("/history")
    for game, total in zip(page.locator(".games li").all(), totals, strict=True):
        expect(game).to_contain_text(str(total).replace("-", "−"))
    page.goto(f"/games/{yamb.id}/review")
    expect(page.locator("#verdict")).to_contain_text(str(abs(totals[1])), timeout=START_MS)


def test_yamb_against_a_bot_is_played_to_its_end_and_reviewed_with_no_host(phone, own_host):
    page = phone.installed()
    own_host.stop()
    page.context.set_offline(True)
    record = random_game(preset("yamb"), players=["Red", "Blue"], turns=2 * 46)

    table = Table.at(page.reload(), record)
    for _turn in range(2):
        expect(table.prompt).to_contain_text(re.compile("Your turn|Roll the"), timeout=START_MS)
        table.play_turn()

    expect(page.locator("#luck")).to_contain_text("mistakes", timeout=START_MS)
    total = table.game["players"][0]["total"]
    page.get_by_role("link", name="Study", exact=True).click()
    expect(page.locator("#verdict .whole")).to_contain_text(str(abs(total)), timeout=START_MS)
    expect(page.locator("#chances")).to_contain_text("The chance of winning")
    expect(page.locator("#why")).to_be_visible(timeout=START_MS)


@pytest.mark.without_coach
def test_the_last_position_shows_before_python_and_a_tap_waits_for_it(phone, own_host):
    table = Table.new(phone.installed(), "yamb")
    table.play_turn()
    table.roll()
    table.dice.first.click()
    faces = table.faces
    phone.switch_off()
    own_host.stop()

    page = phone.tab()
    page.add_init_script(
        """const send = Worker.prototype.postMessage, held = [];
           const post = (worker, message) => send.call(worker, message);
           Worker.prototype.postMessage = function (message) {
             window.released ? post(this, message) : held.push([this, message]);
           };
           window.letGo = () => (window.released = held.map(each => post(...each)));"""
    )
    table = Table(page.open(), table.id)
    assert (table.faces, table.marks) == (faces, [0])
    expect(table.written_cells).to_have_count(1)
    table.roll_button.click()
    expect(page.locator(".shaking")).to_have_count(5)
    expect(page.locator(".long-wait")).to_be_visible()
    assert page.evaluate("moves") == []

    page.evaluate("letGo()")

    expect(table.roll_button).to_contain_text("1 roll left", timeout=START_MS)
    assert table.game["held"] == [0]
    page.go_back()
    expect(page.get_by_role("link", name="Continue: Yamb")).to_be_visible()
