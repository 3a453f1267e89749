"""Chooses each request's language: the reader's own choice, or else the browser's."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import RedirectResponse
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from fivedice.locale import LANGUAGES, negotiate, speaking

COOKIE = "language"
_LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60

router = APIRouter()


def language_of(connection: HTTPConnection) -> str:
    chosen = connection.cookies.get(COOKIE, "")
    if chosen in LANGUAGES:
        return chosen
    return negotiate(connection.headers.get("accept-language"))


class SpeakTheReadersLanguage:
    """Middleware under which pages, API errors and sockets are all translated."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        with speaking(language_of(HTTPConnection(scope))):
            await self.app(scope, receive, send)


@router.post("/language/{language}")
async def switch_language(request: Request, language: str, back: str = "/") -> RedirectResponse:
    if language not in LANGUAGES:
        raise HTTPException(404)
    # Browsers read both //host and /\host as another site.
    on_this_site = back.startswith("/") and not back.startswith(("//", "/\\"))
    response = RedirectResponse(back if on_this_site else "/", status_code=303)
    response.set_cookie(
        COOKIE,
        language,
        max_age=_LONGEST_COOKIE_LIFE,
        httponly=True,
        secure=request.url.scheme == "https",
    )
    return response
