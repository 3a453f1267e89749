"""Every sheet's rules, written from its definition, and its blank sheet for printing."""

from fivedice.pages import shelf
from fivedice.pages.visit import Page, Visit
from fivedice.rules import explain, settings_of
from fivedice.services.games import sheets


async def all_sheets(_visit: Visit) -> Page:
    presets = shelf.presets()
    explanations = {preset_id: explain(rules) for preset_id, rules in presets.items()}
    return Page("pages/presets.html", presets=presets, explanations=explanations)


async def rules_page(visit: Visit, *, rules_id: str) -> Page:
    me, rules = await visit.me(), await sheets.find(visit.tables, rules_id)
    return Page(
        "pages/rules.html",
        rules_id=rules_id,
        rules=rules,
        explanation=explain(rules),
        settings=settings_of(rules),
        kept=rules_id in await shelf.playable(visit.tables, me.id),
    )


async def blank_sheet(visit: Visit, *, rules_id: str) -> Page:
    rules = await sheets.find(visit.tables, rules_id)
    return Page("pages/print.html", rules_id=rules_id, rules=rules, explanation=explain(rules))
