"""A real Chromium and a real server. These tests run in a process of their own."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.devices import PATIENCE_MS, Devices
from tests.servers import Server

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    """The system's Chromium, or else the one that Playwright has installed."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # The headless shell is the same engine without a window, and takes half the time.
        names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        program = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(program).exists():
            pytest.skip("Chromium is missing: install it, or run `playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """One server for all tests. Each new page is a new player, so they don't meet."""
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def new_page(browser: Browser, server: Server) -> Iterator[Callable[..., Page]]:
    """Opens a phone-sized browser with its own cookies. It takes `new_context`'s options.

    The test fails if a script throws or the Content-Security-Policy blocks anything.
    """
    devices = Devices(browser, server.url)
    yield devices.open_page
    devices.close()
    assert devices.take_faults() == []


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()


@pytest.fixture(scope="session")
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
