"""Puts the app together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI

from fivedice.hosting.schedule import Schedule
from fivedice.services.errors import StorageFailed
from fivedice.services.games import clocks
from fivedice.web import api, pages, refusals
from fivedice.web.host import open_host
from fivedice.web.limits import AtOnce, HourlyAllowance, TooManySockets
from fivedice.web.live.sockets import ServeSockets
from fivedice.web.live.updates import Live
from fivedice.web.middleware.compression import CompressFetches
from fivedice.web.middleware.guards import Guards
from fivedice.web.middleware.identity import Identify, KnownCookies
from fivedice.web.middleware.language import SpeakTheReadersLanguage
from fivedice.web.serving.phone import PhoneDoor
from fivedice.web.settings import Settings


def create_app(settings: Settings) -> FastAPI:
    app = FastAPI(
        title="fivedice",
        summary="Games of YAtzee and Yamb. The first response sets the caller's identity cookie.",
        version=version("fivedice"),
        lifespan=_running,
        # Both viewers load their scripts from a third party.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    limits = settings.limits
    app.state.settings = settings
    app.state.known_cookies = KnownCookies()
    app.state.new_games = HourlyAllowance(limits.new_games_per_hour)
    app.state.code_attempts = HourlyAllowance(limits.code_attempts_per_hour)
    app.state.restores = HourlyAllowance(limits.restores_per_hour)
    app.state.sockets = AtOnce(limits.sockets, limits.sockets_per_address, TooManySockets)
    app.state.phone = PhoneDoor(app, settings.phone_address)

    # The last one added is the first to see a request.
    app.add_middleware(CompressFetches)
    app.add_middleware(ServeSockets)
    app.add_middleware(Identify)
    app.add_middleware(Guards, settings=settings)
    app.add_middleware(SpeakTheReadersLanguage)
    refusals.install(app)
    api.install(app)
    pages.install(app)
    return app


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    with open_host(app.state.settings.database) as (tables, store):
        app.state.tables, app.state.store = tables, store
        with suppress(StorageFailed):  # Before any move, which would count as a sign of life.
            await clocks.keep_running(tables)
        app.state.live = Live(tables, store.database)
        background = asyncio.gather(*map(_keep_going, (app.state.live.run, Schedule(tables).run)))
        try:
            yield
        finally:
            await app.state.phone.shut()
            background.cancel()
            with suppress(asyncio.CancelledError):
                await background


async def _keep_going(job: Callable[[], Awaitable[None]]) -> None:
    """A server whose bots or live updates had stopped would look healthy, and be of no use."""
    while True:
        try:
            await job()
        except Exception:
            logging.getLogger(__name__).exception("A background job failed, and starts again.")
            await asyncio.sleep(1)
