"""The people at a player's table."""

from fivedice.pages.rendering import render
from fivedice.pages.visit import Page, Visit
from fivedice.services.people import companions
from fivedice.services.people.meetings import meetings_of
from fivedice.table.people import ME


async def people(visit: Visit) -> Page:
    met = await meetings_of(visit.tables, await visit.me())
    return Page(
        "people/page.html",
        my_label=met.labels[ME],
        people=companions.people(met),
        also_me=companions.merged_into(met, ME),
    )


async def dialog(visit: Visit, label: str) -> str:
    """The markup that changes one person."""
    met = await meetings_of(visit.tables, await visit.me())
    who = companions.find(met, label)
    others = await companions.may_be_the_same(visit.tables, met, who)
    page = Page(
        "people/dialog.html",
        label=label,
        name=met.company.label(who, met.seen_as.get(who)),
        others=[met.labels[each] for each in others],
        merged=companions.merged_into(met, who),
        is_removed=met.company[who].removed,
    )
    return render(page, visit.language)
