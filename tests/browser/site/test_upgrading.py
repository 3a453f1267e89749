"""A newer release arrives whole or not at all, and never in mid-turn."""

import pytest
from playwright.sync_api import expect

from fivedice.device.building import build_site
from fivedice.pages.assets import assets
from tests.browser.site_page import START_MS
from tests.browser.table.driver import Table
from tests.servers import wait_for

IS_NEWER = "getComputedStyle(document.documentElement).getPropertyValue('--newer') === 'yes'"
LOOK = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const next = registration.installing;
  while (next?.state === "installing") await new Promise(changed => (next.onstatechange = changed));
  return Boolean(registration.waiting);
}"""
STAY_BUSY = """void addEventListener(
  "message", event => event.waitUntil(new Promise(done => (self.finish = done))), {once: true}
)"""
HAS_TAKEN_OVER = """navigator.serviceWorker.ready.then(
  ({waiting, active}) => !waiting && active.state === "activated"
)"""

# On a busy machine a takeover outlasts the three seconds for which the shell waits.
SLOW_THE_TIMERS = """() => {
  const usual = setTimeout;
  window.setTimeout = (action, delay = 0) => usual(action, delay * 20);
}"""


@pytest.fixture(scope="module")
def newer_folder(site_folder, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        styles = assets().files["shared/frame/base.css"] + b":root { --newer: yes; }"
        patch.setitem(assets().files, "shared/frame/base.css", styles)
        build_site(folder := tmp_path_factory.mktemp("newer"))
    return folder


@pytest.mark.without_coach
def test_an_upgrade_that_is_cut_off_changes_nothing_and_a_whole_one_waits_for_its_moment(
    phone, own_host, newer_folder
):
    table = Table.new(page := phone.installed(), "yamb")
    page.evaluate("caches.open('another site').then(cache => cache.put('/theirs', new Response()))")
    table.roll()
    own_host.folder, own_host.cuts_off = newer_folder, lambda path: path.endswith("shell.js")

    assert not page.evaluate(LOOK)
    own_host.stop()
    page.close()
    table = Table(page := phone.tab(), table.id).open()
    table.write("free:ones")
    assert not page.evaluate(IS_NEWER)

    own_host.cuts_off, own_host.sent = lambda path: False, []
    own_host.start()
    table.roll()
    assert page.evaluate(LOOK)
    own_host.stop()
    assert sum(size for _path, size in own_host.sent) < 1_000_000, "What is the same stays."
    page.reload()
    table.write("free:twos")
    assert not page.evaluate(IS_NEWER)

    other = phone.tab().open("/")
    assert not other.evaluate(IS_NEWER), "The first tab is still at its table."
    other.close()
    newest = page.context.service_workers[-1]
    wait_for(lambda: newest.evaluate("openTabs()") == 1, what="the browser to forget that tab")
    page.evaluate(SLOW_THE_TIMERS)
    with page.expect_event("load", timeout=START_MS):
        page.get_by_role("link", name="Home").click()

    expect(page.get_by_role("link", name="Continue: Yamb")).to_be_visible(timeout=START_MS)
    assert page.evaluate(IS_NEWER)
    expect(table.open().written_cells).to_have_count(2)
    wait_for(lambda: str(page.evaluate("caches.keys()")).count("fivedice site") == 1)
    assert "another site" in page.evaluate("caches.keys()")


@pytest.mark.without_coach
def test_a_takeover_that_the_browser_puts_off_holds_nothing_up_and_breaks_nothing_later(
    phone, own_host, newer_folder
):
    table = Table.new(page := phone.installed(), "yamb")
    (older,) = page.context.service_workers
    own_host.folder = newer_folder
    assert page.evaluate(LOOK)
    own_host.stop()
    older.evaluate(STAY_BUSY)
    page.evaluate("navigator.serviceWorker.controller.postMessage('')")

    page.get_by_role("link", name="Home").click()

    page.get_by_role("link", name="Continue: Yamb").click()
    table.roll()
    assert not page.evaluate(IS_NEWER)
    older.evaluate("finish()")
    wait_for(lambda: page.evaluate(HAS_TAKEN_OVER), what="the takeover")
    assert page.evaluate("async () => (await fetch(document.scripts[0].src)).ok"), (
        "A page of the older release that is loading just now finds its script."
    )
    with page.expect_event("load"):
        page.get_by_role("link", name="Home").click()
    assert page.drawn().evaluate(IS_NEWER)


@pytest.mark.parametrize("file", [".wasm", "stdlib.pack"])
def test_a_first_visit_that_is_cut_off_says_so_and_goes_on_with_whatever_release_is_there(
    phone, own_host, newer_folder, file
):
    own_host.cuts_off = lambda path: path.endswith(file)
    page = phone.tab()
    page.evaluate("address => location.assign(address)", phone.site)
    expect(page.get_by_role("main")).to_contain_text("couldn't start", timeout=30_000)

    own_host.folder, own_host.cuts_off = newer_folder, lambda path: False
    page.get_by_role("button", name="Try again").click()

    expect(page.get_by_role("button", name="Play Yamb", exact=True)).to_be_visible(timeout=START_MS)
    assert page.evaluate(IS_NEWER)
    phone.devices.take_faults()  # Pyodide's own, from the start that failed.


def test_a_coach_that_has_not_arrived_holds_up_no_move_and_comes_later(phone, own_host):
    own_host.cuts_off = lambda path: path.endswith("numpy.pack")
    page = phone.tab().open("/me")
    expect(page.locator("[data-keeping=offline]")).to_contain_text("isn't ready")
    table = Table.at(page, "rules: yatzee\n12346")
    expect(page.locator("#shell-notice")).to_contain_text("can't start yet", timeout=START_MS)
    table.write("ones")
    table.roll()

    own_host.cuts_off = lambda path: False
    page.evaluate("dispatchEvent(new Event('online'))")
    page.keyboard.press("h")

    expect(page.locator("#hints li").first).to_be_visible(timeout=START_MS)
    expect(page.goto("/me").locator("[data-keeping=offline]")).to_contain_text("play offline now")
    faults = phone.devices.take_faults()
    assert {fault.partition(" (")[0] for fault in faults} == {"Traceback"}, "The coach logs why."
