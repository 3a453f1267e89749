"""Setting up a game: the sheet, who plays, and with whose dice."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from fivedice.game import MOST_PLAYERS
from fivedice.rules import explain
from fivedice.tables import sheets
from fivedice.web.dependencies import Caller, OpenTables
from fivedice.web.pages import shelf
from fivedice.web.pages.rendering import render

router = APIRouter()

# Tables disagree on whether exactly 60 earns Yamb's bonus.
_DISPUTED_BONUS = 60


@router.get("/new")
async def new_game(
    request: Request,
    me: Caller,
    tables: OpenTables,
    rules: str = shelf.FIRST_SHEET,
    mode: Literal["dice", "pad"] = "dice",
    against: Literal["person", "bot", "open"] | None = None,
) -> Response:
    offered = await shelf.playable(tables, me.id)
    offered[rules] = await sheets.find(tables, rules)
    return render(
        request,
        "pages/setup.html",
        me=me,
        chosen=rules,
        offered=offered,
        titles=shelf.titles(offered),
        summaries={sheet_id: explain(each).summary for sheet_id, each in offered.items()},
        mode=mode,
        against=against,
        most_players=MOST_PLAYERS,
        disputed_bonus=_DISPUTED_BONUS,
    )
