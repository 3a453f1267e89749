"""What a phone needs to install the game and to open it without a connection."""

import json

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from fivedice.text import _
from fivedice.web.pages.assets import assets
from fivedice.web.pages.rendering import render

router = APIRouter()

_TABLE_COLOUR = "#ede3d1"
_ICONS = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))
_ALWAYS_ASK = {"Cache-Control": "no-cache"}


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    icons = [
        {
            "src": assets().url(f"icons/{name}-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    content = {
        "id": "/",
        "name": "fivedice",
        "description": _("YAtzee and Yamb, alone or with friends"),
        "start_url": "/",
        "display": "standalone",
        "background_color": _TABLE_COLOUR,
        "theme_color": _TABLE_COLOUR,
        "categories": ["games"],
        "icons": icons,
    }
    return JSONResponse(content, media_type="application/manifest+json", headers=_ALWAYS_ASK)


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """The worker, at the root so that it serves every page.

    It begins with this release's prefix, so browsers replace it after every upgrade.
    """
    prefix = f"globalThis.staticPrefix = {json.dumps(assets().url(''))};\n".encode()
    script = prefix + assets().files["service-worker.js"]
    return Response(script, media_type="text/javascript", headers=_ALWAYS_ASK)


@router.get("/offline")
async def offline(request: Request) -> Response:
    """What the worker shows in place of a page that it has no copy of."""
    return render(request, "table/offline.html")
