"""A browser with a profile on disk and with service workers, which can be closed or killed."""

import os
import signal
import subprocess
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.devices import PHONE, Devices
from tests.browser.site_page import START_MS, SitePage
from tests.servers import wait_for

READY = "You can play offline now."
_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--lang=en-GB"),
    *("--force-prefers-reduced-motion", "--remote-debugging-port=0"),
)


class Phone:
    def __init__(self, playwright, program, profile, site, flags=()):
        self._playwright, self._profile = playwright, profile
        self._command = [program, *_FLAGS, *flags, f"--user-data-dir={profile}", "about:blank"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            self._command.append("--no-sandbox")
        self.site = site
        self.devices = Devices(None, site, is_a_site=True)
        self.process = self.browser = None

    def tab(self) -> SitePage:
        """A new one, with nothing in it yet."""
        if self.process is None:
            self._switch_on()
        page = self.devices.tab_in(self.browser.contexts[0])
        page.set_viewport_size(PHONE)
        return page

    def installed(self) -> SitePage:
        """The game after a first visit that lasted until it was ready."""
        page = self.tab().open("/me")
        expect(page.locator("[data-keeping=offline]")).to_have_text(READY, timeout=START_MS)
        return page.goto("/")

    def switch_off(self):
        if self.process:
            with suppress(Error):
                self.browser.new_browser_cdp_session().send("Browser.close")
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(20)
            self.kill()

    def kill(self):
        """With no chance to write anything."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.browser.close()
        self.process = None

    def _switch_on(self):
        told = self._profile / "DevToolsActivePort"
        told.unlink(missing_ok=True)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self._command, start_new_session=True, **quiet)
        port, *_path = wait_for(lambda: told.exists() and told.read_text().split(), what="Chromium")
        self.browser = self._playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")
        self.devices.watched(self.browser.contexts[0])
