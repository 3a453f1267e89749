"""The Jinja environment, and `render`, which every page answers with."""

from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fivedice.locale import LANGUAGES
from fivedice.rules import LONGEST_NAME, cell_label, column_label, layout, row_label, sheet_title
from fivedice.text import _, ngettext
from fivedice.web.pages.assets import assets
from fivedice.web.pages.figures import day, figure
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
    longest_name=LONGEST_NAME,
    cell_label=cell_label,
    column_label=column_label,
    layout=layout,
    row_label=row_label,
    sheet_title=sheet_title,
)
environment.filters.update(
    day=day,
    figure=figure,
    language_tag=language_tag,
)


def fill_in(request: Request, template: str, /, **context: object) -> str:
    """The template's text. It also sees `request`, `language` and `here` (this page's path)."""
    query = request.url.query
    return environment.get_template(template).render(
        request=request,
        language=language_of(request),
        here=request.url.path + (f"?{query}" if query else ""),
        **context,
    )


def render(
    request: Request, template: str, /, *, status_code: int = 200, **context: object
) -> HTMLResponse:
    # Pages are personal and go stale with every move, so not even Back may reuse one.
    headers = {"Cache-Control": "no-store"}
    return HTMLResponse(fill_in(request, template, **context), status_code, headers)
