"""Every wait in the shell has a sign and an end."""

import shutil

import pytest
from playwright.sync_api import Page, expect

from tests.browser.site_page import START_MS
from tests.servers import wait_for

COUNT_MESSAGES = "self.heard = 0, addEventListener('message', () => heard++)"


def test_a_start_whose_script_never_comes_offers_another_try(new_page, site):
    page = new_page()
    page.route("**/*shell.js", lambda route: route.abort(), times=1)
    Page.goto(page, site.url + "#/rules")
    again = page.get_by_role("link", name="Try again")
    expect(again).to_be_hidden()

    page.evaluate("document.getAnimations().forEach(wait => wait.finish())")
    page.route("**/*.wasm", lambda route: None)
    again.click()

    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("#starting a")).to_have_count(0)


def test_a_python_that_never_answers_leaves_a_way_out(new_page, site):
    page = new_page()
    page.clock.install()
    page.route("**/*.wasm", lambda route: None)
    Page.goto(page, site.url)
    expect(page.locator("html")).to_have_attribute("data-waiting", "")
    expect(page.locator("#shell-slow")).to_be_empty()

    page.clock.fast_forward(31_000)

    expect(page.locator("#shell-slow")).to_contain_text("longer than usual")
    with page.expect_event("load"):
        page.get_by_role("button", name="Open the game again").click()


def test_a_download_is_kept_going_until_the_host_falls_silent(phone, own_host, tmp_path):
    own_host.folder = shutil.copytree(own_host.folder, tmp_path / "site")
    script = own_host.folder / "service-worker.js"
    script.write_text(script.read_text().replace("SILENCE_MS = 30_000", "SILENCE_MS = 5000"))
    own_host.flowing.clear()
    page = phone.tab()
    page.clock.install()
    Page.goto(page, phone.site)
    expect(page.get_by_role("main")).to_contain_text("Fetching the game")
    (worker,) = page.context.service_workers
    worker.evaluate(COUNT_MESSAGES)

    page.clock.run_for(60_000)

    wait_for(lambda: worker.evaluate("heard >= 3"), what="what keeps Firefox's worker alive")
    expect(page.get_by_role("main")).to_contain_text("couldn't start")
    phone.devices.take_faults()  # Pyodide's own, from the start that failed.


@pytest.mark.without_coach
def test_storage_that_a_reload_does_not_bring_back_gets_one_and_then_an_explanation(new_page, site):
    page, loads = new_page(), []
    page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('Lost.', 'UnknownError'); }"
    )
    page.on("load", lambda _page: loads.append(1))

    Page.goto(page, site.url + "#/history")

    expect(page.get_by_role("main")).to_contain_text("Open the game again", timeout=2 * START_MS)
    assert len(loads) == 2
