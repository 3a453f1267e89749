"""A real Chromium, a real server and the real site.

A test's pages are a server's, and under `site/` they are the site's. A test of something that the
two do in different ways is marked `both_hosts`.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, Error, Page, Playwright, expect, sync_playwright

from fivedice.device.building import build_site
from tests.browser.devices import PATIENCE_MS, PHONE, Devices, chromium
from tests.servers import Server
from tests.static_host import StaticHost

# A dialog that closes as a test ends goes back in the tab's history, and would abort a navigation.
_NO_MORE_STEPS_BACK = """async () => {
  const isOnItsWay = () => (history.state?.dialogs ?? 0)
    > document.querySelectorAll("dialog[open], [data-step][open]").length;
  for (let tries = 0; tries < 100 && isOnItsWay(); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  history.go = () => {};
}"""

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_hosts"):
        metafunc.parametrize("host", ["server", "site"])


@pytest.fixture
def host() -> str:
    return "server"


@pytest.fixture(scope="package")
def playwright() -> Iterator[Playwright]:
    """It keeps an event loop open, so it ends before any other test starts one."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        if not Path(chromium(playwright)).exists():
            pytest.skip("Chromium is missing: install it, or run `playwright install chromium`")
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright: Playwright) -> Iterator[Browser]:
    # The site's Python starts again and again, so only its hottest loops are worth optimising.
    flags = ["--disable-gpu", "--js-flags=--wasm-tiering-budget=2000000000"]
    browser = playwright.chromium.launch(executable_path=chromium(playwright), args=flags)
    yield browser
    browser.close()


@pytest.fixture(scope="package")
def site_folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    build_site(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="package")
def site(site_folder: Path) -> Iterator[StaticHost]:
    with StaticHost(site_folder) as host:
        yield host


@pytest.fixture(scope="package")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """One server for all tests. Each new page is a new player, so they don't meet."""
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture(scope="package")
def new_devices(request: pytest.FixtureRequest, browser: Browser) -> Callable[[str], Devices]:
    return lambda host: Devices(browser, request.getfixturevalue(host).url, host == "site")


@pytest.fixture
def has_coach(request: pytest.FixtureRequest) -> bool:
    return not request.node.get_closest_marker("without_coach")


@pytest.fixture
def new_page(
    new_devices: Callable[[str], Devices], host: str, has_coach: bool
) -> Iterator[Callable[..., Page]]:
    """Opens a phone-sized browser with its own storage. It takes `new_context`'s options.

    The test fails if a script throws or the Content-Security-Policy blocks anything.
    """
    devices = new_devices(host)
    devices.has_coach = has_coach
    yield devices.open_page
    devices.close()
    assert devices.take_faults() == []


@pytest.fixture(scope="package")
def _shared_pages(new_devices: Callable[[str], Devices]) -> Iterator[Callable[[str], tuple]]:
    """One tab on each host for most tests, since a new one costs more than a test does."""
    opened = {}

    def shared_page(host: str) -> tuple[Devices, Page]:
        if host not in opened:
            devices = new_devices(host)
            opened[host] = devices, devices.open_page()
        return opened[host]

    yield shared_page
    for devices, _page in opened.values():
        devices.close()


@pytest.fixture
def page(_shared_pages: Callable[[str], tuple[Devices, Page]], host: str) -> Iterator[Page]:
    """A new player on a phone. A test that fakes the clock, a socket or an API takes `new_page`."""
    devices, page = _shared_pages(host)
    yield page
    page.unroute_all(behavior="ignoreErrors")
    page.context.set_offline(False)
    if host != "site":  # The site stays in one document, which the next test gets.
        with suppress(Error):  # It may be on its way to another page already.
            page.evaluate(_NO_MORE_STEPS_BACK)
    page.goto("/healthz")
    if host == "site":
        page.api().delete("/api/me").raise_for_status()
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    page.context.clear_cookies()
    page.set_viewport_size(PHONE)
    page.emulate_media(media="null", color_scheme="light")
    assert devices.take_faults() == []


@pytest.fixture(scope="package")
def violations() -> Callable[[Page], list[str]]:
    """What axe finds against WCAG 2.2 AA on a page as it stands, in both themes."""
    axe = Axe()

    def find(page: Page) -> list[str]:
        found = []
        # Only colours differ between the themes, so the dark one needs only their check.
        for theme, checks in (
            ("dark", {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}),
            ("light", {"type": "tag", "values": WCAG_22_AA}),
        ):
            page.emulate_media(color_scheme=theme)
            options = {"runOnly": checks, "resultTypes": ["violations"], "preload": False}
            found += [
                f"{theme}: {violation['id']} at {node['target']}: {node['failureSummary']}"
                for violation in axe.run(page, options=options).response["violations"]
                for node in violation["nodes"]
            ]
        return found

    return find


@pytest.fixture
def api_of(request, host):
    """Gives a page's player an HTTP client, to set the scene and to see what the page did."""

    def client_for(page):
        if host == "site":
            return page.api()
        page.request.get("/api/me")
        cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
        return request.getfixturevalue("server").client(cookies=cookies)

    return client_for


@pytest.fixture
def api(page, api_of):
    return api_of(page)


@pytest.fixture
def opened_game(page, api):
    """Waits until the table, or a page below it, has run its scripts, and gives its game."""

    def game(at=""):
        page.wait_for_url("**/games/*" + at)
        game_id = page.url.removesuffix(at).rpartition("/")[2].partition("#")[0]
        return api.get(f"/api/games/{game_id}").json()

    return game
