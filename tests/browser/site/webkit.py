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

        return wait_for(found, 120, what=f"{selector} with “{containing}”")[0]

    def click(self, selector):
        self.text(selector)
        (element,) = self.send("element", using="css selector", value=selector).values()
        self.send(f"element/{element}/click")


@contextmanager
def webkit(home):
    programs = [shutil.which(name) for name in ("xvfb-run", "WebKitWebDriver")]
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (all(programs) and browser):
        pytest.skip("WebKit is missing: install Debian's webkit2gtk-driver, xvfb and xauth")
    port = free_port()
    places = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("DATA", "CACHE", "CONFIG")}
    driver = subprocess.Popen(
        [programs[0], "--auto-servernum", programs[1], f"--port={port}"],
        env=os.environ | places | {"LANGUAGE": "en", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False
        ) as client:

            def session():
                with suppress(httpx.ConnectError):
                    return client.post("/session", json={"capabilities": {"alwaysMatch": options}})

            yield WebKit(client, wait_for(session).json()["value"]["sessionId"])
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
