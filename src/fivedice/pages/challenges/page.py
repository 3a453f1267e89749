"""Challenges: the list of them, and opening a link."""

from dataclasses import dataclass

from fivedice.pages.rendering import render
from fivedice.pages.visit import Page, Visit
from fivedice.services.games import history
from fivedice.services.rivalry import challenges


@dataclass(frozen=True)
class Offered:
    markup: str
    """Empty if there is nothing to ask the reader."""
    then: str
    """Where to go once the link is accepted. {id} stands for the reader's game."""


async def all_challenges(visit: Visit, *, before: history.Cursor | None = None) -> Page:
    """A link's code is in its fragment, so this page's script reads it."""
    lists = await challenges.listed(visit.tables, (await visit.me()).id, before)
    return Page("challenges/page.html", lists=lists)


async def offer(visit: Visit, link: str) -> Offered:
    found = await challenges.offer(visit.tables, await visit.me(), link)
    markup = render(Page("challenges/offer.html", offer=found), visit.language)
    if found.place and (found.is_in_the_match or found.is_own_news):
        asks, then = found.is_own_news, f"/matches/{found.place.match}?game={found.place.number}"
    elif found.status != "finished":
        asks, then = True, "/games/{id}"
    else:
        asks = False
        then = "/games/{id}" + ("" if found.is_removed else f"/challenge?rival={found.mark}")
    return Offered(markup if asks or found.might_be_me else "", then)
