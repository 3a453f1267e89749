"""Puts the app together."""

from importlib.metadata import version

from fastapi import FastAPI

from fivedice.web import api, pages, refusals
from fivedice.web.lifespan import running
from fivedice.web.limits import AtOnce, HourlyAllowance, TooManySockets
from fivedice.web.live.sockets import ServeSockets
from fivedice.web.middleware.compression import CompressFetches
from fivedice.web.middleware.deletions import MarkDeletions
from fivedice.web.middleware.guards import Guards
from fivedice.web.middleware.head import HeadAsGet
from fivedice.web.middleware.identity import Identify, KnownCookies
from fivedice.web.middleware.language import SpeakTheReadersLanguage
from fivedice.web.serving.phone import PhoneDoor
from fivedice.web.settings import Settings


def create_app(settings: Settings) -> FastAPI:
    app = FastAPI(
        title="fivedice",
        summary="Games of YAtzee and Yamb. The first response sets the caller's identity cookie.",
        version=version("fivedice"),
        lifespan=running,
        # Both viewers load their scripts from a third party.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    limits = settings.limits
    app.state.settings = settings
    app.state.has_database = False
    app.state.known_cookies = KnownCookies()
    app.state.new_games = HourlyAllowance(limits.new_games_per_hour)
    app.state.code_attempts = HourlyAllowance(limits.code_attempts_per_hour)
    app.state.restores = HourlyAllowance(limits.restores_per_hour)
    app.state.sockets = AtOnce(limits.sockets, limits.sockets_per_address, TooManySockets)
    app.state.phone = PhoneDoor(app, settings.phone_address)

    # The last one added is the first to see a request.
    app.add_middleware(MarkDeletions)
    app.add_middleware(CompressFetches)
    app.add_middleware(ServeSockets)
    app.add_middleware(Identify)
    app.add_middleware(Guards, settings=settings)
    app.add_middleware(SpeakTheReadersLanguage)
    app.add_middleware(HeadAsGet)
    refusals.install(app)
    api.install(app)
    pages.install(app)
    return app
