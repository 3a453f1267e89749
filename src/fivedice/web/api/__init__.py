"""The routes for programs, and for the pages' scripts."""

from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI

from fivedice.web.api import (
    coaching,
    games,
    health,
    me,
    moves,
    phone,
    records,
    scores,
    scripts,
    sheets,
)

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
    # First, and in no router of its own, so that a move is matched at once.
    app.router.add_api_route(
        moves.PATH,
        moves.make_move,
        methods=["POST"],
        tags=["games"],
        responses=_REFUSALS,
        route_class_override=moves.MoveRoute,
    )
    for module in (games, coaching, records, scores, sheets, me, phone, health, scripts):
        described = describing_all or module is not scripts
        app.include_router(module.router, responses=_REFUSALS, include_in_schema=described)
