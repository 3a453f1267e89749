"""The Jinja environment, and `render`, which every page answers with."""

from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fivedice.locale import LANGUAGES
from fivedice.text import _, ngettext
from fivedice.web.pages.assets import assets
from fivedice.web.pages.language import language_of, language_tag

environment = Environment(
    loader=FileSystemLoader(Path(__file__).parent.parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.globals.update(
    _=_,
    ngettext=ngettext,
    static=lambda path: assets().url(path),
    languages=LANGUAGES,
)
environment.filters.update(language_tag=language_tag)


def render(
    request: Request, template: str, /, *, status_code: int = 200, **context: object
) -> HTMLResponse:
    """Fill in `template`, which also sees `request`, `language` and `here` (this page's path)."""
    query = request.url.query
    page = environment.get_template(template).render(
        request=request,
        language=language_of(request),
        here=request.url.path + (f"?{query}" if query else ""),
        **context,
    )
    # Pages are personal and name this release's scripts, so they are never reused unasked.
    headers = {"Cache-Control": "private, no-cache", "Vary": "Accept-Language, Cookie"}
    return HTMLResponse(page, status_code, headers)
