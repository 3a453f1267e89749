"""The cookie that says who is calling.

Safari now and then leaves its cookies out of a request, and then looks like a new visitor. So a
browser that shows none gets its identity under a second name, which can't overwrite the first.
Its next request settles it: the first cookie wins if there is one, and else the second becomes it.
Until then the guards let it change nothing, since the change might be stored for a stranger.
"""

import time
from collections.abc import Iterator

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fivedice.services.people import credentials
from fivedice.services.people.devices import identify
from fivedice.services.store import Devices
from fivedice.web.addresses import is_secure

COOKIE = "fivedice"
NEWCOMERS_COOKIE = "fivedice-new"
_LIFE = 400 * 24 * 60 * 60  # The longest that browsers allow.
_KEY = "fivedice.cookie"
_MOST_KNOWN = 50_000
_TRUSTED_FOR = 60.0


def cookie_of(connection: HTTPConnection) -> str:
    return str(connection.scope[_KEY].value)


def cookie_may_be_withheld(connection: HTTPConnection) -> bool:
    return not _shown(connection) and _is_a_browser(connection)


def replace_cookie(connection: HTTPConnection, value: str) -> None:
    """Answer this request with another identity."""
    connection.scope[_KEY].value = value
    connection.app.state.known_cookies.forget_all()


class KnownCookies:
    """Whose each cookie is, so that a move needs no read to find out.

    When a cookie stops being anybody's, another process honours it for at most a minute.
    """

    def __init__(self) -> None:
        self._players: dict[str, tuple[str, float]] = {}

    async def player_id(self, devices: Devices, cookie: str) -> str:
        key, now = credentials.cookie_hash(cookie), time.monotonic()
        player_id, until = self._players.get(key, ("", now))
        if until <= now:
            player_id = (await identify(devices, cookie)).id
            if len(self._players) >= _MOST_KNOWN:
                self.forget_all()
            self._players[key] = player_id, now + _TRUSTED_FOR
        return player_id

    def forget_all(self) -> None:
        self._players.clear()


class _Cookie:
    def __init__(self, value: str) -> None:
        self.value = value


class Identify:
    """Gives a new client its cookie, and renews an old one's whenever it looks at something."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Static files may be kept by a shared cache, which must never keep a cookie.
        if scope["type"] == "lifespan" or scope["path"].startswith("/static/"):
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        cookie = _Cookie(_shown(connection) or credentials.new_cookie())
        scope[_KEY] = cookie

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                for header in _cookie_headers(connection, cookie.value):
                    headers = MutableHeaders(scope=message)
                    if "public" not in headers.get("cache-control", ""):
                        headers.append("set-cookie", header)
            await send(message)

        await self._app(scope, receive, send_with_cookie if scope["type"] == "http" else send)


def _shown(connection: HTTPConnection) -> str | None:
    for name in (COOKIE, NEWCOMERS_COOKIE):
        if credentials.is_cookie(value := connection.cookies.get(name, "")):
            return value
    return None


def _cookie_headers(connection: HTTPConnection, value: str) -> Iterator[str]:
    if value != connection.cookies.get(COOKIE) or connection.scope["method"] == "GET":
        if cookie_may_be_withheld(connection):
            yield _header(connection, NEWCOMERS_COOKIE, value, _LIFE)
            return
        yield _header(connection, COOKIE, value, _LIFE)
    if NEWCOMERS_COOKIE in connection.cookies:
        yield _header(connection, NEWCOMERS_COOKIE, "", 0)


def _is_a_browser(connection: HTTPConnection) -> bool:
    """A program may look for the cookie by its name, so it must get the first one at once.

    Plain HTTP has no Sec-Fetch-Site. There a browser says that it is Gecko or like it, and asks
    for a language, which a script that only borrows a browser's name does not.
    """
    headers = connection.headers
    is_like_one = "Gecko" in headers.get("user-agent", "") and "accept-language" in headers
    return "sec-fetch-site" in headers or is_like_one


def _header(connection: HTTPConnection, name: str, value: str, life: int) -> str:
    header = f"{name}={value}; Max-Age={life}; Path=/; HttpOnly; SameSite=Lax"
    return f"{header}; Secure" if is_secure(connection) else header
