"""The cookies that say who is calling, in which language and from which time zone.

Safari now and then leaves its cookies out of a request, and then looks like a new visitor. So a
browser that shows none gets its identity under a second name, which can't overwrite the first.
Its next request settles it: the first cookie wins if there is one, and else the second becomes it.
Until then it may change nothing, since the change might be stored for a stranger.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fivedice.locale import LANGUAGES, negotiate
from fivedice.services.people import credentials
from fivedice.web.addresses import is_a_read, is_secure

IDENTITY = "fivedice"
LANGUAGE = "language"
"""A copy of the player's choice, so that a move needs no read."""
ZONE = "time-zone"
"""The pages' script writes it."""
ZONE_HEARD = "time-zone-heard"
"""What this client last gave as its zone, by which a move to another is told."""

_NEWCOMER = "fivedice-new"
_LIFE = 400 * 24 * 60 * 60  # The longest that browsers allow.


@dataclass
class Jar:
    """What the client is to have once it has its answer."""

    identity: str
    zone_heard: str | None = None
    language: str | None = None
    """None leaves that cookie as it is, and an empty text removes it."""


class Cookies:
    """Gives a new client its identity, and renews an old one's whenever it looks at something."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        identity = _shown(connection) or credentials.new_cookie()
        jar = scope["jar"] = Jar(identity, connection.cookies.get(ZONE_HEARD))

        async def send_with_cookies(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _to_set(connection, jar):
                    headers = MutableHeaders(scope=message)
                    # A shared cache may keep a public file, and must never keep a cookie.
                    if "public" not in headers.get("cache-control", ""):
                        headers.append("set-cookie", _header(connection, name, value))
            await send(message)

        await self._app(scope, receive, send_with_cookies if scope["type"] == "http" else send)


def language_of(connection: HTTPConnection) -> str:
    """The reader's own choice, or else the browser's."""
    chosen = connection.cookies.get(LANGUAGE, "")
    return chosen if chosen in LANGUAGES else negotiate(connection.headers.get("accept-language"))


def may_be_withheld(connection: HTTPConnection) -> bool:
    return not _shown(connection) and _is_a_browser(connection)


def _shown(connection: HTTPConnection) -> str | None:
    for name in (IDENTITY, _NEWCOMER):
        if credentials.is_cookie(value := connection.cookies.get(name, "")):
            return value
    return None


def _to_set(connection: HTTPConnection, jar: Jar) -> Iterator[tuple[str, str]]:
    if jar.language is not None:
        yield LANGUAGE, jar.language
    if jar.zone_heard and jar.zone_heard != connection.cookies.get(ZONE_HEARD):
        yield ZONE_HEARD, jar.zone_heard
    if may_be_withheld(connection):
        yield _NEWCOMER, jar.identity
        return
    if jar.identity != connection.cookies.get(IDENTITY) or is_a_read(connection):
        yield IDENTITY, jar.identity
    if _NEWCOMER in connection.cookies:
        yield _NEWCOMER, ""


def _is_a_browser(connection: HTTPConnection) -> bool:
    """A program may look for the cookie by its name, so it must get the first one at once.

    Plain HTTP has no Sec-Fetch-Site. There a browser says that it is Gecko or like it, and asks
    for a language, which a script that only borrows a browser's name does not.
    """
    headers = connection.headers
    is_like_one = "Gecko" in headers.get("user-agent", "") and "accept-language" in headers
    return "sec-fetch-site" in headers or is_like_one


def _header(connection: HTTPConnection, name: str, value: str) -> str:
    header = f"{name}={value}; Max-Age={_LIFE if value else 0}; Path=/; HttpOnly; SameSite=Lax"
    return f"{header}; Secure" if is_secure(connection) else header
