"""The player's own page: their name, their devices and their data."""

from fastapi import APIRouter, Request, Response

from fivedice.web.dependencies import Caller, is_local
from fivedice.web.pages.rendering import render

router = APIRouter()


@router.get("/me")
async def profile(request: Request, me: Caller) -> Response:
    return render(request, "pages/me.html", me=me, local=is_local(request))
