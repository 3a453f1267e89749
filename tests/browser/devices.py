"""Opens browsers as separate devices, and notes what goes wrong in them."""

import shutil

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, Playwright, WebError

from tests.browser.site_page import SitePage

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 15_000

# After a link or a redirect, Playwright would tap a control that has no script behind it yet.
# It waits for one that is marked as disabled, and the mark changes nothing else.
_WAIT_FOR_SCRIPTS = """
const parsing = new MutationObserver(() => {
  if (document.documentElement) document.documentElement.ariaDisabled = "true";
});
parsing.observe(document, {childList: true, subtree: true});
addEventListener("DOMContentLoaded", () => {
  parsing.disconnect();
  document.documentElement.ariaDisabled = null;
});
"""


def chromium(playwright: Playwright) -> str:
    """The system's, or else the one that Playwright has installed."""
    # The headless shell is the same engine without a window, and takes half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)


class Devices:
    def __init__(self, browser: Browser, url: str, is_a_site: bool = False) -> None:
        self.has_coach = True
        self._is_a_site = is_a_site
        self._browser = browser
        self._url = url
        self._contexts: list[BrowserContext] = []
        self._faults: list[str] = []

    def open_page(self, **options: object) -> Page:
        """A phone-sized browser with its own cookies. It takes `new_context`'s options."""
        usual = {
            "base_url": self._url,
            "viewport": PHONE,
            "locale": "en-GB",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = self._browser.new_context(**usual | options)
        self._contexts.append(context)
        return self.tab_in(self.watched(context))

    def watched(self, context: BrowserContext) -> BrowserContext:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", self._note_error)
        context.on("console", self._note_if_wrong)
        return context

    def tab_in(self, context: BrowserContext) -> Page:
        page = context.new_page()
        if self._is_a_site:
            return SitePage.of(page, self._url, has_coach=self.has_coach)
        page.add_init_script(_WAIT_FOR_SCRIPTS)
        return page

    def take_faults(self) -> list[str]:
        """What scripts and Python have thrown, and what the Content-Security-Policy has blocked."""
        faults, self._faults = self._faults, []
        return faults

    def close(self) -> None:
        for context in self._contexts:
            context.close()

    def _note_error(self, fault: WebError) -> None:
        self._faults.append(fault.error.stack or str(fault.error))

    def _note_if_wrong(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text or "Traceback" in message.text:
            self._faults.append(message.text)
