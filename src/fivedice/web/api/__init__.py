"""The routes for programs, and for the pages' scripts."""

from dataclasses import dataclass

from fastapi import FastAPI

from fivedice.web.api import coaching, games, health, me, phone, records, scores, scripts, sheets

__all__ = ["install"]


@dataclass(frozen=True)
class Problem:
    code: str
    message: str


def install(app: FastAPI, *, describing_all: bool = False) -> None:
    """The routes for the pages' own scripts are left out of OpenAPI, unless `describing_all`."""
    for module in (games, coaching, records, scores, sheets, me, phone, health, scripts):
        app.include_router(
            module.router,
            include_in_schema=describing_all or module is not scripts,
            responses={
                "4XX": {"model": Problem, "description": "Refused, and nothing has changed"},
                "503": {"model": Problem, "description": "The database is down or full"},
            },
        )
