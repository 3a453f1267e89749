"""The people at a player's table."""

from fivedice.pages.rendering import render
from fivedice.pages.visit import Page, Visit
from fivedice.services.people import companions, identity
from fivedice.services.people.meetings import with_those_playing
from fivedice.table.people import ME


async def people(visit: Visit) -> Page:
    met = await with_those_playing(visit.tables, await visit.me())
    own_ids = await identity.own_ids(visit.tables, met.company.me.id)
    merged = companions.merged_into(met, ME).items()
    return Page(
        "people/page.html",
        my_label=met.labels[ME],
        people=[each for each in companions.people(met) if each.games or not each.removed],
        also_me={who: name for who, name in merged if who not in own_ids},
    )


async def dialog(visit: Visit, label: str) -> str:
    """The markup that changes one person."""
    met = await with_those_playing(visit.tables, await visit.me())
    who = companions.find(met, label)
    others = companions.may_be_the_same(met, who)
    page = Page(
        "people/dialog.html",
        label=label,
        name=met.company.label(who, met.seen_as.get(who)),
        others=[met.labels[each] for each in others],
        merged=companions.merged_into(met, who),
        is_removed=met.company[who].removed,
    )
    return render(page, visit.language)
