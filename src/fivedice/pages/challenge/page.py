"""One game's challenge: its link, and the game beside a rival's."""

from fivedice import coach
from fivedice.pages.shared.links import link_to, opens_only_here, qr_of
from fivedice.pages.visit import Page, Visit
from fivedice.services.games import history
from fivedice.services.insights.coaches import trouble_with
from fivedice.services.people.meetings import company_of
from fivedice.services.rivalry import challenges, comparing, sides
from fivedice.table.rivalry.rounds import round_of


async def of_game(
    visit: Visit, *, game_id: str, rival: int | None = None, pass_on: bool = False
) -> Page:
    """A match's game is only compared here. Its link is on the match's page."""
    tables, me = visit.tables, await visit.me()
    table = await history.game_or_copy(tables, me.id, game_id)
    link = link_to(visit, await challenges.code_of(tables, me, table, pass_on=pass_on))
    company, place = await company_of(tables, me), round_of(table)
    rivals = challenges.rivals_in(table, company)
    shown = next((each for each in rivals if each.mark == rival), rivals[-1] if rivals else None)
    places = challenges.places_in(table, company)
    listed = {table.id: {each.who: each.points for each in places}} if rivals[1:] else {}
    return Page(
        "challenge/page.html",
        me=me,
        table=table,
        place=place,
        link=link,
        answers=table.contest.challenger is not None and not pass_on,
        pass_on=pass_on,
        qr=None if place else await qr_of(visit, link),
        only_here=opens_only_here(visit),
        rivals=sorted(rivals, key=lambda each: -each.totals[-1]),
        places=places,
        sides=await sides.levels_in(tables, company, listed),
        exact=coach.is_exact(table.rules),
        rival=shown,
        trouble=trouble_with(tables, table.rules),
        comparison=shown and not pass_on and await comparing.compared(tables, table, shown),
    )
