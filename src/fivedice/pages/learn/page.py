"""Learn."""

from fivedice.pages.visit import Page, Visit


async def learn(_visit: Visit) -> Page:
    return Page("learn/page.html")
