"""A player's own high scores, and everybody's on the leaderboards."""

from fivedice.pages import shelf
from fivedice.pages.visit import Page, Visit
from fivedice.services.errors import NoSuchRoute
from fivedice.services.games import history, sheets
from fivedice.services.rankings import leaderboards
from fivedice.services.rankings.high_scores import sheets_scored, top_five
from fivedice.services.rankings.views import Period
from fivedice.table.sheet_ids import leaderboard_id, public_id, ranked_sheets


async def high_scores(visit: Visit, *, rules: str = "") -> Page:
    tables, me = visit.tables, await visit.me()
    scored = await sheets_scored(tables, me.id)
    offered = await shelf.playable(tables, me.id) | scored
    # Unasked, open on the sheet that was just played, or else on a list with something in it.
    latest = None if rules else await history.last_finished(tables, me.id)
    boards = {each.fingerprint for each in ([latest] if latest else scored.values())}
    alike = (id_ for id_, each in offered.items() if each.fingerprint in boards)
    chosen = rules or next(alike, public_id(latest) if latest else shelf.FIRST_SHEET)
    offered[chosen] = await sheets.find(tables, chosen)
    return Page(
        "pages/scores.html",
        chosen=chosen,
        rules=offered[chosen],
        picker=shelf.picker(offered),
        ranked_id=leaderboard_id(offered[chosen]),
        scores=await top_five(tables, me.id, offered[chosen]),
        me=me,
    )


async def leaderboard(visit: Visit, *, rules: str = "", period: Period = "all") -> Page:
    if visit.leaderboards is None:
        raise NoSuchRoute
    tables, me = visit.tables, await visit.me()
    if not rules and (latest := await history.last_finished(tables, me.id)):
        rules = leaderboard_id(latest) or ""
    chosen = await sheets.find(tables, rules or shelf.FIRST_SHEET)
    return Page(
        "pages/leaderboard.html",
        chosen=leaderboard_id(chosen),
        picker=shelf.picker(ranked_sheets()),
        period=period,
        board=await leaderboards.leaderboard(tables, visit.leaderboards, me.id, chosen, period),
        me=me,
    )
