"""A blank sheet for printing."""

from fivedice.pages.shared.switches import Switches
from fivedice.pages.visit import Page, Visit
from fivedice.rules import explain
from fivedice.services.games import sheets


async def blank_sheet(visit: Visit, *, rules_id: str, switches: Switches) -> Page:
    rules = sheets.amended(await sheets.find(visit.tables, rules_id), switches.changes)
    back = switches.link(f"/rules/{rules_id}")
    return Page("blank_sheet/page.html", back=back, rules=rules, explanation=explain(rules))
