"""A real Chromium and a real server. These tests run in a process of their own."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

from tests.servers import Server

PHONE = {"width": 360, "height": 640}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PATIENCE_MS = 15_000


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    """The system's Chromium, or else the one that Playwright has installed."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome")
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
    contexts: list[BrowserContext] = []
    faults: list[str] = []

    def note_blocked(text: str) -> None:
        if "Content Security Policy" in text:
            faults.append(text)

    def open_page(**options: object) -> Page:
        usual = {
            "base_url": server.url,
            "viewport": PHONE,
            "locale": "en-GB",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(**usual | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        context.on("console", lambda message: note_blocked(message.text))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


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
