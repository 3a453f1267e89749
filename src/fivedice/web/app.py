"""Puts the app together."""

from random import uniform

from cachetools import TLRUCache
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.errors import ServerErrorMiddleware

from fivedice.errors import FivediceError
from fivedice.web import api, files, pages, refusals
from fivedice.web.cookies import Cookies
from fivedice.web.guards import Guards
from fivedice.web.lifespan import running
from fivedice.web.limits import Allowances
from fivedice.web.live import sockets
from fivedice.web.serving.phone import PhoneDoor
from fivedice.web.settings import Settings


def create_app(settings: Settings) -> Starlette:
    app = Starlette(
        routes=[*api.routes(), sockets.ROUTE, *pages.routes(), *files.routes(settings.site)],
        middleware=[
            Middleware(Guards, settings),
            Middleware(Cookies),
            # Inside the guards, so that a fault's answer has its language and headers too.
            Middleware(ServerErrorMiddleware, refusals.handler),
        ],
        exception_handlers={FivediceError: refusals.handler, HTTPException: refusals.handler},
        lifespan=running,
    )
    app.state.settings = settings
    app.state.has_database = False
    app.state.allowances = Allowances(settings.limits)
    app.state.phone = PhoneDoor(app, settings.phone_address)
    # Whose each cookie is, so that a move needs no read to find out. When a cookie stops being
    # anybody's, another process honours it for at most a minute. The times differ, or all who came
    # back together after a restart would be read together each minute.
    app.state.known_cookies = TLRUCache[str, str](
        50_000, lambda _key, _id, now: now + uniform(30, 60)
    )
    return app
