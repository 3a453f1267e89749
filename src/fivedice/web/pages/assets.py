"""Serves the static files under a prefix made from their content.

A release's files are read once and share one prefix, so browsers may keep them for ever and an
upgrade can never mix old modules with new ones: any other prefix is simply not found.
"""

import gzip
import hashlib
import json
from functools import cache
from pathlib import Path, PurePosixPath

from fastapi import APIRouter, HTTPException, Request, Response

from fivedice.locale import LANGUAGES, script_messages

FOLDER = Path(__file__).parent.parent / "static"

# Not `mimetypes`, which on Windows believes the registry, and browsers refuse a mistyped module.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

router = APIRouter()


class Assets:
    """The files of one release, by their paths under the prefix."""

    def __init__(self, folder: Path) -> None:
        self.files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.suffix in _MEDIA_TYPES
        }
        for language in LANGUAGES:
            messages = json.dumps(script_messages(language), ensure_ascii=False, sort_keys=True)
            self.files[f"messages/{language}.js"] = f"globalThis.messages = {messages};\n".encode()

        digest = hashlib.sha256()
        for name, content in self.files.items():
            digest.update(f"{name}:{len(content)}:".encode() + content)
        self.version = digest.hexdigest()[:12]

    def url(self, path: str) -> str:
        return f"/static/{self.version}/{path}"


@cache
def assets() -> Assets:
    return Assets(FOLDER)


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(assets().files[path], mtime=0)


@router.get("/static/{version}/{path:path}")
async def static_file(request: Request, version: str, path: str) -> Response:
    if version != assets().version or path not in assets().files:
        raise HTTPException(404)
    suffix = PurePosixPath(path).suffix
    content = assets().files[path]
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if suffix != ".png" and "gzip" in request.headers.get("accept-encoding", ""):
        content = _compressed(path)
        headers["Content-Encoding"] = "gzip"
    return Response(content, media_type=_MEDIA_TYPES[suffix], headers=headers)
