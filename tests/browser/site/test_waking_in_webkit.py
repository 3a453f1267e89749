"""WebKit's network process holds its storage, and an iPhone may end it while the game sleeps.

WebDriver's storage is in that process's memory, so this drives a real profile by the inspector.
"""

import json
import os
import re
import signal
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.browser.site.webkit import mini_browser, on_a_screen
from tests.servers import free_port, from_proc, wait_for


class InspectedWebKit:
    def __init__(self, process, port):
        self._process, self._address = process, f"127.0.0.1:{port}"

    def until(self, expression):
        # Each inspection holds the page up, so they are spaced out.
        return wait_for(lambda: self.evaluate(expression) or time.sleep(0.5), 120, expression)

    def evaluate(self, expression):
        """None while there is no page to ask."""
        with suppress(httpx.TransportError, TimeoutError):
            pages = httpx.get(f"http://{self._address}", trust_env=False).text
            for path in re.findall(r"/socket/\d+/\d+/WebPage", pages):
                with connect(f"ws://{self._address}{path}", proxy=None) as socket:
                    return _evaluated(socket, expression)
        return None

    def click(self, selector):
        self.until(f"!document.querySelector({selector!r}).click()")

    def end_network_process(self):
        def descendants(parent):
            for children in Path(f"/proc/{parent}/task").glob("*/children"):
                for child in from_proc(children).decode().split():
                    yield from (child, *descendants(child))

        (own,) = (
            each
            for each in descendants(self._process.pid)
            if from_proc(f"{each}/comm").startswith(b"WebKitNetwork")
        )
        os.kill(int(own), signal.SIGKILL)
        wait_for(lambda: not Path(f"/proc/{own}").exists(), what="the end of the process")


def _evaluated(socket, expression):
    def heard(method):
        while (message := json.loads(socket.recv(20))).get("method") != method:
            pass
        return message["params"]

    target = heard("Target.targetCreated")["targetInfo"]["targetId"]
    asked = {"id": 1, "method": "Runtime.evaluate", "params": {"expression": expression}}
    passed_on = {"targetId": target, "message": json.dumps(asked)}
    socket.send(json.dumps({"id": 1, "method": "Target.sendMessageToTarget", "params": passed_on}))
    answer = json.loads(heard("Target.dispatchMessageFromTarget")["message"])
    return answer.get("result", {}).get("result", {}).get("value")


@pytest.fixture
def webkit(own_host, tmp_path):
    command, port = [mini_browser(), "--enable-developer-extras=true", own_host.url], free_port()
    with on_a_screen(
        command, tmp_path, WEBKIT_INSPECTOR_HTTP_SERVER=f"127.0.0.1:{port}"
    ) as process:
        yield InspectedWebKit(process, port)


def written(count):
    return f"document.querySelectorAll('.written:not(.pending)').length === {count}"


def test_play_goes_on_after_the_network_process_has_died_and_the_tap_counts(webkit):
    webkit.click("[data-path='/api/games']")
    webkit.click("[data-cell].open")
    webkit.until(written(1))
    webkit.click("#roll")
    webkit.until("window.before = Boolean(document.querySelector('[data-cell].open'))")
    webkit.until("sessionStorage.draft = 'typed', dispatchEvent(new Event('input'))")

    webkit.end_network_process()
    webkit.click("[data-cell].open")

    webkit.until(f"!window.before && {written(2)}")
    assert webkit.until("window.after = String(sessionStorage.draft)") == "typed"
    webkit.click("#roll")
    webkit.click("[data-cell].open")
    webkit.until(f"window.after && {written(3)}")
