"""A player's language is in the store. Each page that they open brings its cookie up to date."""

from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from fivedice.locale import LANGUAGES
from fivedice.services.errors import StorageFailed
from fivedice.services.people import keepsakes
from fivedice.web.caller import Caller, Rationed, count_new_game
from fivedice.web.limits import TooMany
from fivedice.web.middleware.language import COOKIE

_LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60

router = APIRouter()


@router.post("/language/{language}", dependencies=[Rationed])
async def switch_language(request: Request, language: str, back: str = "/") -> RedirectResponse:
    if language not in LANGUAGES:
        raise HTTPException(404)
    caller = Caller(request)
    with suppress(StorageFailed):  # The cookie serves until there is room.
        await keepsakes.choose_language(caller.tables, await caller.me(), language)
    # Browsers read both //host and /\host as another site.
    on_this_site = back.startswith("/") and not back.startswith(("//", "/\\"))
    response = RedirectResponse(back if on_this_site else "/", status_code=303)
    set_cookie(request, response, language)
    return response


async def chosen_elsewhere(caller: Caller) -> str | None:
    """The player's language, if this browser's cookie has another."""
    here = caller.connection.cookies.get(COOKIE)
    with suppress(StorageFailed, TooMany):  # The next page tries again.
        chosen = await keepsakes.language_of(caller.tables, await caller.id())
        if chosen in LANGUAGES:
            return None if chosen == here else chosen
        if here in LANGUAGES:  # Releases up to 0.2.0 kept it nowhere else.
            await count_new_game(caller.connection)
            await keepsakes.choose_language(caller.tables, await caller.me(), here)
    return None


def set_cookie(request: Request, response: Response, language: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, language, _LONGEST_COOKIE_LIFE, httponly=True, secure=secure)
