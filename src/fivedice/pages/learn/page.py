"""Learn: drills that are due, games to study, and the rules of the player's sheets."""

from contextlib import suppress
from typing import NamedTuple

from fivedice.errors import FivediceError
from fivedice.pages.shared.pieces import shelf
from fivedice.pages.visit import Page, Visit
from fivedice.rules import Rules, preset
from fivedice.rules.explanation import how_it_differs
from fivedice.services import Tables
from fivedice.services.games import history, sheets
from fivedice.services.people import keepsakes
from fivedice.table.rivalry import days

_SHOWN = 3
_LATEST_GAMES = 10


class Drilled(NamedTuple):
    id: str
    rules: Rules
    solved: int
    due: int


async def learn(visit: Visit) -> Page:
    tables, player_id = visit.tables, await visit.id()
    finished = await history.games(tables, player_id, status="finished", limit=_LATEST_GAMES)
    played = await shelf.last_played(tables, player_id)
    best_known = {each: preset(each) for each in days.BEST_KNOWN}
    return Page(
        "learn/page.html",
        drilled=await _drilled(tables, player_id),
        games=[game for game in finished.games if game.reviewable][:_SHOWN],
        sheets=list((played | best_known).items())[:_SHOWN],
        how_it_differs=how_it_differs,
    )


async def _drilled(tables: Tables, player_id: str) -> list[Drilled]:
    """The latest sheets come first."""
    found = []
    for progress in (await keepsakes.of(tables, player_id)).drills[:_SHOWN]:
        with suppress(FivediceError):  # A backup may name a sheet that is not here.
            rules = await sheets.find(tables, progress.rules)
            solved = len(progress.answers) - progress.missed
            found.append(Drilled(progress.rules, rules, solved, len(progress.due(tables.now()))))
    return found
