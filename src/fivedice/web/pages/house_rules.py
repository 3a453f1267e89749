"""A player's own sheets, and the form that makes one."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from fivedice.rules import (
    COLUMN_KINDS,
    COMBINATION_ROWS,
    OPTIONS,
    BadRules,
    Rules,
    build_rules,
    explain,
    row_label,
    row_options,
    settings_of,
)
from fivedice.rules.errors import excerpt
from fivedice.tables import sheets
from fivedice.text import _
from fivedice.web.dependencies import Caller, OpenTables
from fivedice.web.pages import shelf
from fivedice.web.pages.rendering import fill_in, render

router = APIRouter()


@router.get("/sheets")
async def my_sheets(request: Request, me: Caller, tables: OpenTables) -> Response:
    saved = await sheets.saved(tables, me.id)
    summaries = {sheet_id: explain(rules).summary for sheet_id, rules in saved.items()}
    return render(request, "pages/sheets.html", titles=shelf.titles(saved), summaries=summaries)


@router.get("/sheets/new")
async def new_sheet(request: Request, tables: OpenTables, rules: str | None = None) -> Response:
    # It is mostly Yamb, the last of the families, that tables have their own rules for.
    rules_id = rules or shelf.families()[-1].id
    return _form(request, rules_id, await sheets.find(tables, rules_id), replacing=False)


@router.get("/sheets/{sheet_id}/edit")
async def edit_sheet(request: Request, tables: OpenTables, sheet_id: str) -> Response:
    return _form(request, sheet_id, await sheets.find(tables, sheet_id), replacing=True)


@router.post("/sheets/preview")
async def preview(
    request: Request, settings: Annotated[dict[str, object], Body(embed=True)]
) -> dict[str, str]:
    """The sheet that the form describes, or else the option at fault and why."""
    try:
        rules = build_rules(settings)
    except BadRules as error:
        return {"key": excerpt(error.key), "problem": _in_the_forms_words(error)}
    explanation = explain(rules)
    sheet = fill_in(request, "pages/sheet_preview.html", rules=rules, explanation=explanation)
    return {"sheet": sheet, "outline": " ".join(column.short for column in rules.columns)}


def _form(request: Request, rules_id: str, rules: Rules, *, replacing: bool) -> Response:
    columns = [column.id for column in rules.columns]
    rows = [row.id for row in rules.combinations]
    return render(
        request,
        "pages/sheet_form.html",
        rules_id=rules_id,
        rules=rules,
        replacing=replacing,
        explanation=explain(rules),
        starts=shelf.titles(shelf.presets() | {rules_id: rules}),
        options=OPTIONS,
        values=_every_rows_settings(rules.base) | settings_of(rules),
        columns=[COLUMN_KINDS[column] for column in dict.fromkeys([*columns, *COLUMN_KINDS])],
        rows={row: row_options(row) for row in [*rows, *COMBINATION_ROWS]},
        usual_order=COMBINATION_ROWS,
    )


@cache
def _every_rows_settings(base: str) -> dict[str, object]:
    """How each row would score if it were added to this preset."""
    plain = {"extends": base, "dice": 5, "columns": ["free"], "joker": False, "yatzee_bonus": 0}
    settings: dict[str, object] = {}
    for row in COMBINATION_ROWS:
        settings |= settings_of(build_rules(plain | {"rows": [row]}))
    return settings


def _in_the_forms_words(error: BadRules) -> str:
    """The form shows labels, where a rule file has keys."""
    match error.key.split("."):
        case ["row", row, _option] if row in COMBINATION_ROWS:
            return f"{row_label(row)}: {error.reason}"
        case _ if error.key in OPTIONS:
            return f"{_(OPTIONS[error.key].label)}: {error.reason}"
    return str(error)
