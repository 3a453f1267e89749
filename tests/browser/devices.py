"""Opens browsers as separate devices, and notes what goes wrong in them."""

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, WebError

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 15_000


class Devices:
    def __init__(self, browser: Browser, url: str) -> None:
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
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", self._note_error)
        context.on("console", self._note_if_blocked)
        return context.new_page()

    def take_faults(self) -> list[str]:
        """What scripts have thrown, and what the Content-Security-Policy has blocked."""
        faults, self._faults = self._faults, []
        return faults

    def close(self) -> None:
        for context in self._contexts:
            context.close()

    def _note_error(self, fault: WebError) -> None:
        self._faults.append(fault.error.stack or str(fault.error))

    def _note_if_blocked(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            self._faults.append(message.text)
