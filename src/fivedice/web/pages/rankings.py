"""A player's own high scores, and everybody's on the leaderboards."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from fivedice.rules import Rules
from fivedice.tables import scores, sheets
from fivedice.web.dependencies import Caller, OpenTables
from fivedice.web.pages import shelf
from fivedice.web.pages.rendering import render

router = APIRouter()


def _ranked_id(rules: Rules) -> str | None:
    boards = sheets.ranked_sheets().items()
    return next((id_ for id_, board in boards if board.fingerprint == rules.fingerprint), None)


@router.get("/scores")
async def high_scores(
    request: Request, me: Caller, tables: OpenTables, rules: str | None = None
) -> Response:
    scored = await scores.sheets_scored(tables, me.id)
    offered = await shelf.playable(tables, me.id) | scored
    # Unasked, open on a list that has something in it.
    boards = {each.fingerprint for each in scored.values()}
    with_scores = (id_ for id_, each in offered.items() if each.fingerprint in boards)
    chosen = rules or next(with_scores, shelf.FIRST_SHEET)
    offered[chosen] = await sheets.find(tables, chosen)
    return render(
        request,
        "pages/scores.html",
        chosen=chosen,
        titles=shelf.titles(offered),
        ranked_id=_ranked_id(offered[chosen]),
        scores=await scores.top_five(tables, me.id, offered[chosen]),
        me=me,
    )


@router.get("/leaderboard")
async def leaderboard(
    request: Request,
    me: Caller,
    tables: OpenTables,
    rules: str = shelf.FIRST_SHEET,
    period: Literal["day", "week", "month", "all"] = "all",
) -> Response:
    chosen = await sheets.find(tables, rules)
    board = await scores.leaderboard(tables, me.id, chosen, period)
    return render(
        request,
        "pages/leaderboard.html",
        chosen=_ranked_id(chosen),
        titles=shelf.titles(sheets.ranked_sheets()),
        period=period,
        board=board,
        me=me,
    )
