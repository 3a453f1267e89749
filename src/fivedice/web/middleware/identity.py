"""The cookie that says who is calling."""

import time

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fivedice.services.people import credentials
from fivedice.services.people.devices import identify
from fivedice.services.store import Devices
from fivedice.web.addresses import is_secure

COOKIE = "fivedice"
_LIFE = 400 * 24 * 60 * 60  # The longest that browsers allow.
_KEY = "fivedice.cookie"
_MOST_KNOWN = 50_000
_TRUSTED_FOR = 60.0


def cookie_of(connection: HTTPConnection) -> str:
    return str(connection.scope[_KEY].value)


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
        sent = connection.cookies.get(COOKIE, "")
        cookie = _Cookie(sent if credentials.is_cookie(sent) else credentials.new_cookie())
        scope[_KEY] = cookie

        async def send_with_cookie(message: Message) -> None:
            is_due = cookie.value != sent or scope["method"] == "GET"
            if is_due and message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "public" not in headers.get("cache-control", ""):
                    headers.append("set-cookie", _header(cookie.value, is_secure(connection)))
            await send(message)

        await self._app(scope, receive, send_with_cookie if scope["type"] == "http" else send)


def _header(value: str, secure: bool) -> str:
    header = f"{COOKIE}={value}; Max-Age={_LIFE}; Path=/; HttpOnly; SameSite=Lax"
    return f"{header}; Secure" if secure else header
