"""Every sheet's rules, written from its definition, and its blank sheet for printing."""

from fastapi import APIRouter, Request, Response

from fivedice.rules import explain, settings_of
from fivedice.tables import sheets
from fivedice.web.dependencies import Caller, OpenTables
from fivedice.web.pages import shelf
from fivedice.web.pages.rendering import render

router = APIRouter()


@router.get("/rules")
async def all_sheets(request: Request) -> Response:
    presets = shelf.presets()
    explanations = {preset_id: explain(rules) for preset_id, rules in presets.items()}
    return render(request, "pages/presets.html", presets=presets, explanations=explanations)


@router.get("/rules/{rules_id}")
async def rules_page(request: Request, me: Caller, tables: OpenTables, rules_id: str) -> Response:
    rules = await sheets.find(tables, rules_id)
    return render(
        request,
        "pages/rules.html",
        rules_id=rules_id,
        rules=rules,
        explanation=explain(rules),
        settings=settings_of(rules),
        kept=rules_id in await shelf.playable(tables, me.id),
    )


@router.get("/rules/{rules_id}/print")
async def blank_sheet(request: Request, tables: OpenTables, rules_id: str) -> Response:
    rules = await sheets.find(tables, rules_id)
    return render(
        request, "pages/print.html", rules_id=rules_id, rules=rules, explanation=explain(rules)
    )
