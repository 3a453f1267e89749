"""In WebKit, a page or a worker that goes in mid-transaction can lock the database for all."""

import shutil
import time

import pytest

from fivedice.device.building.scripts import STATIC
from tests.browser.site.webkit import webkit
from tests.static_host import StaticHost

pytestmark = pytest.mark.site

KEEP_BUSY = """
import { Records } from "./records.js";

const records = new Records("test");
const write = () => records.write({ absent: null }, { key: "value" });
const read = () => records.get(["key"]);
await write();
for (const use of [write, read]) (async () => { for (;;) await use(); })();
self.document ? document.body.append("busy") : postMessage("busy");
"""

END_WORKERS = """(async () => {
  for (let count = 1; count <= 60; count++) {
    const worker = new Worker("busy.js", { type: "module" });
    await new Promise((heard) => (worker.onmessage = heard));
    await new Promise((resume) => setTimeout(resume, count % 20));
    worker.terminate();
    document.body.textContent = `${count} ended`;
  }
})()"""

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
    (folder / "idle.html").write_text("<body>")
    with StaticHost(folder) as host:
        yield host.url


def test_a_page_that_is_left_while_it_uses_the_storage_lets_the_next_one_in(browser, bare_pages):
    for visit in range(10):
        browser.send("url", url=f"{bare_pages}busy.html?{visit}")

        assert browser.text("body", "busy")


def test_a_worker_that_ends_while_it_reads_and_writes_lets_the_next_one_in(browser, bare_pages):
    browser.send("url", url=f"{bare_pages}idle.html")

    browser.run(END_WORKERS)

    assert browser.text("body", "60 ended")


def test_the_game_opens_again_after_it_was_left_at_work_and_back_plays_on(browser, own_host):
    def write_a_cell(count):
        browser.click("[data-cell].open")
        browser.text("main:not(:has(.open, .pending))")
        assert browser.run("return document.querySelectorAll('.written').length") == count

    browser.send("url", url=own_host.url)
    browser.click(".family .start button")
    write_a_cell(1)
    table = browser.run("return location.href")
    browser.run(HOLD_THE_DATABASE)
    browser.text("#held")
    browser.click("#roll")
    browser.text("[data-waiting]")
    time.sleep(1)  # Nothing shows when the worker has asked for its transaction.
    browser.send("url", url="about:blank")

    browser.send("url", url=table)
    browser.click("#roll")
    write_a_cell(2)
    browser.run("document.body.id = 'left'")
    browser.send("url", url="about:blank")

    browser.send("back")
    browser.text("body:not(#left) #roll")
    browser.click("#roll")
    write_a_cell(3)
