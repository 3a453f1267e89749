"""The routes for programs, and for the pages' scripts."""

from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI

from fivedice.hosting.api import topics
from fivedice.web.api import games, health, me, phone, release, scores, shared

__all__ = ["install"]


@dataclass(frozen=True)
class Problem:
    code: str
    message: str


_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing has changed"},
    "503": {"model": Problem, "description": "The database is down or full"},
}


def install(app: FastAPI, *, describing_all: bool = False) -> None:
    """The routes for the pages' own scripts are left out of OpenAPI, unless `describing_all`."""
    for routes in topics():
        for route in routes:
            described = describing_all or route.public
            shared.serve(
                app, route, tags=[routes.topic], responses=_REFUSALS, include_in_schema=described
            )
    for module in (games, scores, me, phone, health, release):
        described = describing_all or module is not release
        app.include_router(module.router, responses=_REFUSALS, include_in_schema=described)
