"""Compresses what is fetched. A move's answer is small, and would cost more time than it saved."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from fivedice.web.offline_game import ADDRESS

_ONE_PACKET = 1400


class CompressFetches:
    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._compressing = GZipMiddleware(app, minimum_size=_ONE_PACKET, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The site's megabytes are compressed once, where they are served.
        is_fetch = scope.get("method") == "GET" and not scope["path"].startswith(ADDRESS)
        app = self._compressing if is_fetch else self._plain
        await app(scope, receive, send)
