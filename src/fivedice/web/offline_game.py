"""Serves the static site beside the server's own pages, for when the server can't be reached."""

import asyncio
import gzip
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from fivedice.pages.assets import MEDIA_TYPES
from fivedice.services.errors import NoSuchRoute

ADDRESS = "/offline-game/"

_COMPRESSED_ALREADY = (".pack", ".png", ".zip")

router = APIRouter()


@router.get(ADDRESS.rstrip("/"))
async def without_its_slash() -> Response:
    return RedirectResponse(ADDRESS)


@router.get(ADDRESS + "{name:path}")
async def site_file(request: Request, name: str) -> Response:
    wants_gzip = "gzip" in request.headers.get("accept-encoding", "")
    return await asyncio.to_thread(_file, request.app.state.settings.site, name, wants_gzip)


def _file(site: Path, name: str, wants_gzip: bool) -> Response:
    """The folder is read each time, so building the site again needs no restart."""
    parts = (name or "index.html").split("/")
    path = site.joinpath(*parts)
    is_plain = all(part[:1].isalnum() and not {"\\", ":"} & set(part) for part in parts)
    try:
        status = path.stat() if is_plain and path.suffix in MEDIA_TYPES else None
        zipped = wants_gzip and path.suffix not in _COMPRESSED_ALREADY
        content = status and _content(path, status.st_mtime_ns, zipped)
    except (OSError, ValueError):
        content = None
    if content is None:
        raise NoSuchRoute
    # Only the files below the top have their content in their names.
    keeping = "public, max-age=31536000, immutable" if parts[1:] else "no-cache"
    headers = {"Cache-Control": keeping, "Vary": "Accept-Encoding"}
    headers |= {"Content-Encoding": "gzip"} if zipped else {}
    return Response(content, media_type=MEDIA_TYPES[path.suffix], headers=headers)


@lru_cache(maxsize=40)
def _content(path: Path, _changed_at: int, zipped: bool) -> bytes:
    return gzip.compress(path.read_bytes(), 6, mtime=0) if zipped else path.read_bytes()
