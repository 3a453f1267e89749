"""Which page is at which address, and in which of the four places."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from pkgutil import resolve_name
from typing import Concatenate, TypeAlias

from fivedice.pages.access import check_access
from fivedice.pages.visit import Download, Page, Visit
from fivedice.services.checking import checked_parameters
from fivedice.services.errors import StorageFailed
from fivedice.services.games import sheets

PageFunction: TypeAlias = Callable[Concatenate[Visit, ...], Awaitable[Page | Download]]

PAGES = {
    "/": "home.page:home",
    "/new": "setup.page:new_game",
    "/games/{game_id}": "table.page:table_page",
    "/api/table/{game_id}/last-turns": "table.page:last_turns",
    "/api/table/{game_id}/ending": "table.ending:ending",
    "/api/table/{game_id}/level": "table.result.level:level",
    "/api/table/{game_id}/friends": "table.friends:friends",
    "/games/{game_id}/challenge": "challenge.page:of_game",
    "/challenges": "challenges.page:all_challenges",
    "/matches": "matches.page:all_matches",
    "/matches/{match_id}": "match.page:of_match",
    "/daily": "daily.page:daily",
    "/tally": "tally.page:tally",
    "/tally.csv": "tally.page:as_csv",
    "/people": "people.page:people",
    "/games/{game_id}/study": "study.page:study",
    "/games/{game_id}/turns": "study.page:study",
    "/games/{game_id}/review": "study.page:study",
    "/study": "position.page:study",
    "/drills": "drills.page:drill",
    "/lessons": "lessons.page:all_lessons",
    "/lessons/{lesson_id}": "lessons.page:lesson",
    "/rules": "rules.page:all_sheets",
    "/rules/{rules_id}": "rules.page:rules_page",
    "/rules/{rules_id}/print": "blank_sheet.page:blank_sheet",
    "/sheets": "my_sheets.page:my_sheets",
    "/sheets/new": "house_rules.page:new_sheet",
    "/sheets/{sheet_id}/edit": "house_rules.page:edit_sheet",
    "/import": "records.page:import_page",
    "/scores": "scores.page:high_scores",
    "/leaderboard": "scores.page:leaderboard",
    "/results/{result_id}": "scores.page:public_result",
    "/results/{result_id}/record": "scores.page:public_record",
    "/history": "history.page:games",
    "/history.csv": "history.page:games_as_csv",
    "/statistics": "statistics.page:sheet_statistics",
    "/me": "me.page:profile",
    "/learn": "learn.page:learn",
    "/habits/{habit_id}": "habit.page:of_habit",
    "/bots": "bots.page:ladder",
    "/friends": "friends.page:friends",
    "/offline": "offline.page:offline",
}
"""Each is imported when it is first opened, so that a first roll on a phone waits for few."""

_PLACES = {
    "/": ("", "new", "daily", "sheets"),
    "/learn": ("learn", "habits", "lessons", "bots", "drills", "study", "turns", "review", "rules"),
    "/friends": (
        *("friends", "tally", "people", "challenges", "challenge", "matches"),
        *("leaderboard", "results"),
    ),
    "/me": ("me", "history", "statistics", "scores", "import"),
}
"""By the first word of a page's path, or for a page about one game by the last."""


def place_of(address: str) -> str | None:
    """The address of the place that a page belongs to."""
    words = address.partition("?")[0].removeprefix("/").split("/")
    word = words[-1] if words[0] == "games" else words[0]
    return next((place for place, pages in _PLACES.items() if word in pages), None)


async def open_page(visit: Visit, address: str, parameters: Mapping[str, str]) -> Page | Download:
    """One of `PAGES`, given the text of the parameters in its path and its query."""
    page: PageFunction = resolve_name(f"{__package__}.{PAGES[address]}")
    keywords = checked_parameters(page, parameters)
    await check_access(visit, keywords)
    with suppress(StorageFailed):  # Some pages open without the store.
        await sheets.learn_titles(visit.tables, await visit.id())
    return await page(visit, **keywords)
