"""Which page is at which address."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Concatenate, TypeAlias

from fivedice.pages import installing, profile
from fivedice.pages.access import check_access
from fivedice.pages.looking_back import my_games, rankings, records
from fivedice.pages.playing import home, house_rules, rulebook, setup, table
from fivedice.pages.rivalry import challenges, daily, ending, tally
from fivedice.pages.studying import drills, game, position
from fivedice.pages.visit import Download, Page, Visit
from fivedice.services.checking import checked_parameters
from fivedice.services.errors import StorageFailed
from fivedice.services.games import sheets

PageFunction: TypeAlias = Callable[Concatenate[Visit, ...], Awaitable[Page | Download]]

PAGES: dict[str, PageFunction] = {
    "/": home.home,
    "/new": setup.new_game,
    "/games/{game_id}": table.table_page,
    "/api/table/{game_id}/last-turns": table.last_turns,
    "/api/table/{game_id}/ending": ending.ending,
    "/games/{game_id}/challenge": challenges.of_game,
    "/challenges": challenges.all_challenges,
    "/daily": daily.daily,
    "/tally": tally.tally,
    "/tally.csv": tally.as_csv,
    "/people": tally.people,
    "/games/{game_id}/study": game.study,
    "/games/{game_id}/turns": game.study,
    "/games/{game_id}/review": game.study,
    "/study": position.study,
    "/drills": drills.drill,
    "/rules": rulebook.all_sheets,
    "/rules/{rules_id}": rulebook.rules_page,
    "/rules/{rules_id}/print": rulebook.blank_sheet,
    "/sheets": house_rules.my_sheets,
    "/sheets/new": house_rules.new_sheet,
    "/sheets/{sheet_id}/edit": house_rules.edit_sheet,
    "/import": records.import_page,
    "/scores": rankings.high_scores,
    "/leaderboard": rankings.leaderboard,
    "/results/{result_id}": rankings.public_result,
    "/results/{result_id}/record": rankings.public_record,
    "/history": my_games.games,
    "/history.csv": my_games.games_as_csv,
    "/statistics": my_games.sheet_statistics,
    "/me": profile.profile,
    "/offline": installing.offline,
}


async def open_page(visit: Visit, address: str, parameters: Mapping[str, str]) -> Page | Download:
    """One of `PAGES`, given the text of the parameters in its path and its query."""
    page = PAGES[address]
    keywords = checked_parameters(page, parameters)
    await check_access(visit, keywords)
    with suppress(StorageFailed):  # Some pages open without the store.
        await sheets.learn_titles(visit.tables, await visit.id())
    return await page(visit, **keywords)
