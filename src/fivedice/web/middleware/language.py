"""Chooses each request's language: the reader's own choice, or else the browser's."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from fivedice.locale import LANGUAGES, negotiate, speaking

COOKIE = "language"
"""A copy of the player's choice, so that a move needs no read. `web.languages` keeps it."""


def language_of(connection: HTTPConnection) -> str:
    chosen = connection.cookies.get(COOKIE, "")
    if chosen in LANGUAGES:
        return chosen
    return negotiate(connection.headers.get("accept-language"))


class SpeakTheReadersLanguage:
    """Middleware under which pages, API errors and sockets are all translated."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        with speaking(language_of(HTTPConnection(scope))):
            await self.app(scope, receive, send)
