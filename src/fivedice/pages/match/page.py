"""One match by link: its score, what comes next, and its games."""

from fivedice import coach
from fivedice.coach.teaching.levels import COUNTED_GAMES, SETTLED_FROM
from fivedice.pages.shared.links import link_to, opens_only_here, qr_of
from fivedice.pages.visit import Page, Visit
from fivedice.services.people.meetings import company_of
from fivedice.services.rivalry import challenges, sides, standings


async def of_match(
    visit: Visit, *, match_id: str, game: int = 0, send: int = 0, invite: bool = False
) -> Page:
    """`game` is the one whose link has just been opened, and `send` one to send again."""
    tables, me = visit.tables, await visit.me()
    match = await standings.find(tables, me, match_id)
    due = match.step.game if match.step.action == "send" and not match.is_put_away else None
    again = match.games.get(send)
    sending = None if invite else again if again and again.is_finished else due
    link = None
    if me.name and sending:
        table = await tables.get(sending.own.game_id)
        link = link_to(visit, await challenges.code_of(tables, me, table))
    elif me.name and invite:
        link = link_to(visit, await challenges.invitation_to(tables, me, match))
    # Nothing is kept of a rival's review, so a long match is not gone through at each visit.
    finished = [each for each in reversed(match.games.values()) if each.is_finished]
    latest = {each.own.game_id: each.totals for each in finished[:COUNTED_GAMES]}
    return Page(
        "match/page.html",
        match=match,
        latest=latest,
        sides=await sides.levels_in(tables, await company_of(tables, me), latest),
        is_provisional=len(latest) < SETTLED_FROM,
        exact=coach.is_exact(match.rules),
        opened=match.games.get(game),
        sending=sending,
        invite=invite,
        link=link,
        qr=link and await qr_of(visit, link),
        only_here=opens_only_here(visit),
    )
