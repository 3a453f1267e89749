"""Serves the pages, in the language that their reader has chosen.

That choice is in the store. Each page brings the browser's copy of it up to date.
"""

from contextlib import suppress
from functools import partial

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from fivedice.hosting.api.keepsakes import Language
from fivedice.hosting.routing import Routes
from fivedice.locale import LANGUAGES, speaking
from fivedice.pages.addresses import PAGES, open_page
from fivedice.pages.rendering import render
from fivedice.pages.visit import Hosting, Page
from fivedice.services.errors import StorageFailed
from fivedice.services.people import keepsakes
from fivedice.table import zones
from fivedice.web import cookies
from fivedice.web.addresses import has_alerts
from fivedice.web.api.answering import response_of, served
from fivedice.web.caller import Caller
from fivedice.web.errors import TooMany
from fivedice.web.files import COMPRESSED, OFFLINE_GAME

route = Routes("forms", public=False)


def routes() -> list[Route]:
    pages = (Route(each, partial(_open, each), middleware=COMPRESSED) for each in PAGES)
    return [*pages, *map(served, route)]


def page_response(request: Request, page: Page, language: str, status: int = 200) -> Response:
    query = request.url.query
    here = request.url.path + (f"?{query}" if query else "")
    offline_game = OFFLINE_GAME if request.app.state.settings.site else None
    zone = str(zones.reader.get())
    hosting = Hosting(offline_game=offline_game, alerts=has_alerts(request), time_zone=zone)
    return HTMLResponse(render(page, language, here, hosting), status)


@route("POST", "/language/{language}", rationed=True)
async def switch_language(caller: Caller, *, language: Language, back: str = "/") -> Response:
    with suppress(StorageFailed):  # The cookie serves until there is room.
        await keepsakes.choose_language(caller.tables, await caller.me(), language)
    caller.jar.language = language
    # Browsers read both //host and /\host as another site.
    on_this_site = back.startswith("/") and not back.startswith(("//", "/\\"))
    return RedirectResponse(back if on_this_site else "/", status_code=303)


async def _open(address: str, request: Request) -> Response:
    caller = Caller(request)
    if not address.startswith("/api/"):  # A part of a page stays in the language of the whole.
        with suppress(StorageFailed, TooMany):  # The next page tries again.
            await _follow_language(caller)
    await caller.follow_zone()
    with speaking(caller.language):
        page = await open_page(caller, address, caller.parameters)
        if isinstance(page, Page):
            return page_response(request, page, caller.language)
        return response_of(page)


async def _follow_language(caller: Caller) -> None:
    here = caller.connection.cookies.get(cookies.LANGUAGE)
    chosen = await keepsakes.language_of(caller.tables, await caller.id())
    if chosen in LANGUAGES:
        if chosen != here:
            caller.jar.language = chosen
    elif here in LANGUAGES:  # Releases up to 0.2.0 kept it nowhere else.
        caller.allowances.new_games.spend(caller.connection)
        await keepsakes.choose_language(caller.tables, await caller.me(), here)
