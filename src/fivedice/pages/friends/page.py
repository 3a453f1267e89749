"""Friends."""

from fivedice.pages.visit import Page, Visit


async def friends(_visit: Visit) -> Page:
    return Page("friends/page.html")
