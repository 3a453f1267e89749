"""In WebKit, a page that goes in mid-transaction can lock the database for all."""

import shutil
import time

import pytest

from fivedice.device.building.scripts import STATIC
from tests.browser.site.webkit import webkit
from tests.static_host import StaticHost

KEEP_BUSY = """
import { Records } from "./records.js";

const records = new Records("test");
const write = () => records.write({ absent: null }, { key: "value" });
(async () => { for (;;) await records.scan("a", "z", null, true); })();
while (await write()) document.body.textContent = "busy";
"""

# Until the page is left, so that the game's own transaction begins just then.
HOLD_THE_DATABASE = """
indexedDB.open(`fivedice ${location.pathname}`).onsuccess = ({ target }) => {
  const transaction = target.result.transaction("records", "readwrite");
  (function hold() {
    transaction.objectStore("records").get("format").onsuccess = hold;
  })();
  addEventListener("pagehide", () => transaction.abort());
  document.body.id = "held";
}"""


@pytest.fixture
def browser(tmp_path):
    with webkit(tmp_path) as browser:
        yield browser


@pytest.fixture
def bare_pages(tmp_path):
    """The address of pages that have the site's storage and nothing else."""
    folder = shutil.copytree(STATIC, tmp_path / "site")
    (folder / "busy.js").write_text(KEEP_BUSY)
    (folder / "busy.html").write_text('<body><script type="module" src="busy.js"></script>')
    with StaticHost(folder) as host:
        yield host.url


def test_a_page_that_is_left_at_work_lets_the_next_one_in_and_goes_on_after_back(
    browser, bare_pages
):
    for visit in range(40):
        browser.send("url", url=f"{bare_pages}busy.html?{visit}")
        browser.text("body", "busy")
        browser.run("window.isKept = true")
        browser.send("url", url=f"{bare_pages}busy.html?next")
        browser.text("body", "busy")

        browser.send("back")

        assert browser.run("document.body.textContent = ''; return window.isKept")
        assert browser.text("body", "busy")


def test_the_game_opens_after_it_was_left_in_mid_move_and_back_makes_that_move(browser, own_host):
    browser.send("url", url=own_host.url)
    browser.click("[data-path='/api/games']")
    browser.click("[data-cell].open")
    browser.text("main:not(:has(.open, .pending))")
    browser.run(HOLD_THE_DATABASE)
    browser.text("#held")
    browser.click("#roll")
    browser.text("[data-waiting]")
    time.sleep(1)  # Nothing shows when the game has asked for its transaction.

    browser.send("url", url=own_host.url + "index.html#/")
    browser.click("[data-path='/api/games']")
    browser.text("[data-cell].open")
    browser.run("history.go(-2)")

    browser.click("#held [data-cell].open")
    browser.text("main:not(:has(.open, .pending))")
    assert browser.run("return document.querySelectorAll('.written').length") == 2
