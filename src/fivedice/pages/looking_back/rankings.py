"""A player's own high scores, and everybody's on the leaderboards."""

from fivedice.pages import shelf
from fivedice.pages.visit import Page, Visit
from fivedice.services.errors import NoSuchRoute
from fivedice.services.games import sheets
from fivedice.services.rankings import leaderboards
from fivedice.services.rankings.high_scores import sheets_scored, top_five
from fivedice.services.rankings.views import Period
from fivedice.table.sheet_ids import leaderboard_id, ranked_sheets


async def high_scores(visit: Visit, *, rules: str = "") -> Page:
    tables, me = visit.tables, await visit.me()
    scored = await sheets_scored(tables, me.id)
    offered = await shelf.playable(tables, me.id) | scored
    # Unasked, open on a list that has something in it.
    boards = {each.fingerprint for each in scored.values()}
    with_scores = (id_ for id_, each in offered.items() if each.fingerprint in boards)
    chosen = rules or next(with_scores, shelf.FIRST_SHEET)
    offered[chosen] = await sheets.find(tables, chosen)
    return Page(
        "pages/scores.html",
        chosen=chosen,
        titles=shelf.titles(offered),
        ranked_id=leaderboard_id(offered[chosen]),
        scores=await top_five(tables, me.id, offered[chosen]),
        me=me,
    )


async def leaderboard(
    visit: Visit, *, rules: str = shelf.FIRST_SHEET, period: Period = "all"
) -> Page:
    if visit.leaderboards is None:
        raise NoSuchRoute
    tables, me = visit.tables, await visit.me()
    chosen = await sheets.find(tables, rules)
    return Page(
        "pages/leaderboard.html",
        chosen=leaderboard_id(chosen),
        titles=shelf.titles(ranked_sheets()),
        period=period,
        board=await leaderboards.leaderboard(tables, visit.leaderboards, me.id, chosen, period),
        me=me,
    )
