"""What goes wrong between a browser and its server."""

import socket
import threading
from contextlib import ExitStack, suppress

import httpx
from playwright.sync_api import Page, Route

HALF_AN_ANSWER = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 999\r\n\r\n<html>"


class Hanging:
    """Takes a stopped server's port, accepts everybody, says `answer` and then nothing more."""

    def __init__(self, port: int, answer: bytes = b"") -> None:
        self._listener = socket.create_server(("127.0.0.1", port))
        self._listener.settimeout(0.05)
        self._answer = answer
        self._is_over = threading.Event()
        self._thread = threading.Thread(target=self._accept)

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *error: object) -> None:
        self._is_over.set()
        self._thread.join()

    def _accept(self) -> None:
        with self._listener, ExitStack() as connections:
            while not self._is_over.is_set():
                with suppress(OSError):
                    connection = connections.enter_context(self._listener.accept()[0])
                    connection.settimeout(0.5)
                    connection.recv(2**16)
                    connection.sendall(self._answer)


def withhold_cookies(page: Page, pattern: str, times: int | None = None) -> list[int]:
    """As Safari does: none is sent, and new ones are kept. The list fills with the statuses."""
    statuses = []

    def send(route: Route) -> None:
        request = route.request
        headers = {name: text for name, text in request.all_headers().items() if name != "cookie"}
        answer = httpx.request(
            request.method,
            request.url,
            headers=headers | {"sec-fetch-site": "same-origin"},
            content=request.post_data_buffer,
            verify=False,
            trust_env=False,
        )
        route.fulfill(status=answer.status_code, headers=dict(answer.headers), body=answer.content)
        statuses.append(answer.status_code)

    page.route(pattern, send, times=times)
    return statuses
