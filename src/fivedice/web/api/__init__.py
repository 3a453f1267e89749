"""The API on a server: the routes that every host has, and those that need a server."""

from functools import cache

import orjson
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fivedice.hosting.api import topics
from fivedice.web.api import alerts, games, me, phone, scores, server
from fivedice.web.api.answering import served
from fivedice.web.files import COMPRESSED

_OWN = (games.route, scores.route, me.route, alerts.route, phone.route, server.route)
ROUTES = [route for topic in (*topics(), *_OWN) for route in topic]


def routes() -> list[Route]:
    return [*map(served, ROUTES), Route("/openapi.json", _openapi, middleware=COMPRESSED)]


def _openapi(_request: Request) -> Response:
    """Not async, so that it is worked out on a thread."""
    return Response(_description(), media_type="application/json")


@cache
def _description() -> bytes:
    from fivedice.web.api.openapi import describe  # Only here, since FastAPI is slow to import.

    return orjson.dumps(describe(route for route in ROUTES if route.public))
