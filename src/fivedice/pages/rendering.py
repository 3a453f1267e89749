"""The Jinja environment, and the text of a page."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fivedice.coach.availability import has_coach
from fivedice.coach.errors import NoCoach
from fivedice.locale import LANGUAGES, language_tag
from fivedice.pages.addresses import place_of
from fivedice.pages.assets import assets, imported_by
from fivedice.pages.shared.figures import day, figure, month, percent, plain_day
from fivedice.pages.visit import Hosting, Page
from fivedice.rules import LONGEST_NAME, cell_label, column_label, layout, row_label, sheet_title
from fivedice.table.names import shown_name
from fivedice.table.results import remarks_on
from fivedice.text import _, ngettext

_A_SERVER = Hosting()

environment = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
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
    imported_by=imported_by,
    languages=LANGUAGES,
    longest_name=LONGEST_NAME,
    cell_label=cell_label,
    column_label=column_label,
    has_coach=has_coach,
    layout=layout,
    no_coach=NoCoach,
    place_of=place_of,
    remarks_on=remarks_on,
    row_label=row_label,
    sheet_title=sheet_title,
    shown_name=shown_name,
)
environment.filters.update(
    day=day,
    figure=figure,
    language_tag=language_tag,
    month=month,
    percent=percent,
    plain_day=plain_day,
)
environment.policies["json.dumps_kwargs"] = {"default": vars}


def render(page: Page, language: str, here: str = "/", hosting: Hosting = _A_SERVER) -> str:
    """Its template also sees `language`, `hosting`, and `here`: the page's own path and query."""
    template = environment.get_template(page.template)
    return template.render(language=language, here=here, hosting=hosting, **page.context)
