import pytest

from tests.browser.devices import chromium
from tests.browser.site.phone import Phone
from tests.static_host import StaticHost


@pytest.fixture
def host():
    return "site"


@pytest.fixture
def own_host(site_folder):
    """One that the test may stop or spoil."""
    with StaticHost(site_folder) as host:
        yield host


@pytest.fixture
def phone(playwright, own_host, tmp_path, has_coach):
    # These tests start Python again and again, and optimising it each time would not pay.
    flags = ["--js-flags=--liftoff-only"]
    phone = Phone(playwright, chromium(playwright), tmp_path / "profile", own_host.url, flags)
    phone.devices.has_coach = has_coach
    yield phone
    phone.switch_off()
    assert phone.devices.take_faults() == []
