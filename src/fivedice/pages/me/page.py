"""The player's own page: their games, settings, devices and data."""

from fivedice.pages.visit import Page, Visit
from fivedice.services.games import history


async def profile(visit: Visit) -> Page:
    tables, me = visit.tables, await visit.me()
    sheet = await history.last_finished(tables, me.id)
    return Page(
        "me/page.html",
        me=me,
        local=visit.local,
        latest=(await history.games(tables, me.id, status="finished", limit=1)).games,
        sheet=sheet,
        top=sheet and await tables.store.results.best(me.id, sheet.fingerprint, 1),
    )
