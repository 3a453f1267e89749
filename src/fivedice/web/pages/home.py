"""The home page: games in progress, and a new one in one tap."""

from fastapi import APIRouter, Request, Response

from fivedice.tables import history, sheets
from fivedice.web.dependencies import Caller, OpenTables, is_local
from fivedice.web.pages import shelf
from fivedice.web.pages.rendering import render

router = APIRouter()


@router.get("/")
async def home(request: Request, me: Caller, tables: OpenTables) -> Response:
    return render(
        request,
        "pages/home.html",
        families=shelf.families(),
        in_progress=await history.in_progress(tables, me.id),
        saved=await sheets.saved(tables, me.id),
        local=is_local(request),
    )
