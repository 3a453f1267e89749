"""One tab for most of the table's tests, since a new one costs more than a test does."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, Page

from tests.browser.devices import PHONE, Devices
from tests.servers import Server


@pytest.fixture(scope="session")
def _shared_page(browser: Browser, server: Server) -> Iterator[tuple[Devices, Page]]:
    devices = Devices(browser, server.url)
    yield devices, devices.open_page()
    devices.close()


@pytest.fixture
def page(_shared_page: tuple[Devices, Page]) -> Iterator[Page]:
    """A new player on a phone. A test that fakes the clock, a socket or an API takes `new_page`."""
    devices, page = _shared_page
    yield page
    page.unroute_all(behavior="ignoreErrors")
    page.goto("/healthz")
    page.evaluate("localStorage.clear()")
    page.context.clear_cookies()
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="light")
    assert devices.take_faults() == []
