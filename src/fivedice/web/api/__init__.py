"""The routes for programs, and for the pages' scripts."""

from fastapi import FastAPI
from typing_extensions import TypedDict

from fivedice.web.api import (
    coaching,
    games,
    health,
    live,
    me,
    moves,
    phone,
    records,
    scores,
    sheets,
)

__all__ = ["install"]


class Problem(TypedDict):
    code: str
    message: str


def install(app: FastAPI) -> None:
    for module in (moves, games, live, coaching, records, scores, sheets, me, phone, health):
        app.include_router(
            module.router,
            responses={
                "4XX": {"model": Problem, "description": "Refused, and nothing has changed"},
                "503": {"model": Problem, "description": "The database is down or full"},
            },
        )
