"""Tells a page's scripts whether the server has been upgraded. It is no part of the public API."""

from dataclasses import dataclass

from fivedice.pages.assets import assets
from fivedice.web.api.routing import api_router

router = api_router("", "scripts")


@dataclass(frozen=True)
class Release:
    prefix: str
    """That of its static files."""


@router.get("/api/table/release")
async def release() -> Release:
    return Release(assets().url(""))
