"""One match by link: its score, what comes next, and its games."""

from fivedice.pages.shared.links import link_to, opens_only_here, qr_of
from fivedice.pages.visit import Page, Visit
from fivedice.services.rivalry import challenges, standings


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
    return Page(
        "match/page.html",
        match=match,
        opened=match.games.get(game),
        sending=sending,
        invite=invite,
        link=link,
        qr=link and await qr_of(visit, link),
        only_here=opens_only_here(visit),
    )
