"""Every sheet's rules, written from its definition, and its blank sheet for printing."""

from fivedice.pages import shelf
from fivedice.pages.visit import Page, Visit
from fivedice.rules import explain, settings_of
from fivedice.services.games import sheets


async def all_sheets(visit: Visit) -> Page:
    tables, me = visit.tables, await visit.me()
    offered, latest = await shelf.playable(tables, me.id), await shelf.last_played(tables, me.id)
    return Page("pages/presets.html", picker=shelf.picker(offered, latest))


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
