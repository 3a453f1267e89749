"""WebKit, the engine of every browser on an iPhone, under its WebDriver."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.servers import free_port, wait_for

FIND = "return document.querySelector(arguments[0])?.textContent ?? null"
DESCRIBE = """return JSON.stringify({
  address: location.href,
  text: document.documentElement.innerText.slice(0, 500),
  isHidden: document.hidden,
  hasServiceWorker: Boolean(navigator.serviceWorker?.controller),
  state: history.state,
})"""


class WebKit:
    def __init__(self, client, session):
        self._client, self._path = client, f"/session/{session}"

    def send(self, command, **body):
        answer = self._client.post(f"{self._path}/{command}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script, *given):
        return self.send("execute/sync", script=script, args=given)

    def text(self, selector, containing=""):
        def found():
            text = self.run(FIND, selector)
            return [text] if text is not None and containing in text else None

        try:
            return wait_for(found, 120, what=f"{selector} with “{containing}”")[0]
        except AssertionError as error:
            # This browser's console can't be read, so the page is the only witness.
            raise AssertionError(f"{error} The page: {self.run(DESCRIBE)}") from None

    def click(self, selector):
        self.text(selector)
        (element,) = self.send("element", using="css selector", value=selector).values()
        self.send(f"element/{element}/click")


def mini_browser():
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (browser and all(map(shutil.which, ("xvfb-run", "WebKitWebDriver")))):
        pytest.skip("WebKit is missing: install Debian's webkit2gtk-driver, xvfb and xauth")
    return str(browser)


@contextmanager
def on_a_screen(command, home, **settings):
    """With reduced motion, and Python not optimised, which together halve a test's cost."""
    (gtk := home / "CONFIG/gtk-3.0").mkdir(parents=True)
    (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    settings |= {f"XDG_{kind}_HOME": str(home / kind) for kind in ("DATA", "CACHE", "CONFIG")}
    settings |= {"LANGUAGE": "en", "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
    process = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", *command],
        env=os.environ | settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def webkit(home):
    options = {"webkitgtk:browserOptions": {"binary": mini_browser(), "args": ["--automation"]}}
    port = free_port()
    with (
        on_a_screen(["WebKitWebDriver", f"--port={port}"], home),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):

        def session():
            with suppress(httpx.ConnectError):
                return client.post("/session", json={"capabilities": {"alwaysMatch": options}})

        yield WebKit(client, wait_for(session).json()["value"]["sessionId"])
