"""Setting up a game: the sheet, who plays, and with whose dice."""

from typing import Literal

from fivedice.game import MOST_ON_A_PAD, MOST_PLAYERS
from fivedice.pages import shelf
from fivedice.pages.visit import Page, Visit
from fivedice.rules import explain
from fivedice.services.games import sheets
from fivedice.services.people.companions import people
from fivedice.table import KINDS

# Tables disagree on whether exactly 60 earns Yamb's bonus.
_DISPUTED_BONUS = 60
_OFFERED = 16


async def new_game(
    visit: Visit,
    *,
    rules: str = shelf.FIRST_SHEET,
    mode: Literal["dice", "pad"] = "dice",
    against: Literal["person", "bot", "open"] | None = None,
) -> Page:
    tables, me = visit.tables, await visit.me()
    saved = await sheets.saved(tables, me.id)
    offered = shelf.presets() | saved
    offered[rules] = await sheets.find(tables, rules)
    return Page(
        "pages/setup.html",
        me=me,
        chosen=rules,
        offered=offered,
        saved=saved,
        titles=shelf.titles(offered),
        summaries={sheet_id: explain(each).summary for sheet_id, each in offered.items()},
        kind=KINDS[mode],
        against=against,
        most_players=MOST_PLAYERS,
        most_on_a_pad=MOST_ON_A_PAD,
        people=[each.name for each in await people(tables, me) if not each.removed][:_OFFERED],
        disputed_bonus=_DISPUTED_BONUS,
    )
