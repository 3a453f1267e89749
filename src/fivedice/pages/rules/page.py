"""Every sheet's rules, written from its definition."""

from fivedice.pages.shared.pieces import shelf
from fivedice.pages.shared.switches import Switches
from fivedice.pages.visit import Page, Visit
from fivedice.rules import explain, settings_of
from fivedice.services.games import sheets
from fivedice.services.rankings.high_scores import sheets_scored
from fivedice.table.sheet_ids import ranked_sheets


async def all_sheets(visit: Visit) -> Page:
    tables, me = visit.tables, await visit.me()
    offered, latest = await shelf.playable(tables, me.id), await shelf.last_played(tables, me.id)
    return Page("rules/list.html", picker=shelf.picker(offered, latest))


async def rules_page(visit: Visit, *, rules_id: str, switches: Switches) -> Page:
    tables, me = visit.tables, await visit.me()
    rules = sheets.amended(await sheets.find(tables, rules_id), switches.changes)
    playable, scores_id = await shelf.playable(tables, me.id), rules_id
    if switches.changes:
        # A sheet that nobody has saved or played has no id to be found by, and no scores.
        known = {**ranked_sheets(), **playable, **await sheets_scored(tables, me.id)}
        scores_id = next((id_ for id_ in known if known[id_].fingerprint == rules.fingerprint), "")
    return Page(
        "rules/page.html",
        rules_id=rules_id,
        switches=switches,
        rules=rules,
        explanation=explain(rules),
        settings=settings_of(rules),
        kept=rules in playable.values(),
        scores_id=scores_id,
    )
