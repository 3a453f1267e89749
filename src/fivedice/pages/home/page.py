"""The home page: what waits for the player, and then a new game in one tap."""

from typing import NamedTuple

from fivedice.pages.shared.pieces import shelf
from fivedice.pages.visit import Page, Visit
from fivedice.rules import Rules, preset
from fivedice.services import Tables
from fivedice.services.games import history, sheets
from fivedice.services.people import devices
from fivedice.services.rivalry import daily
from fivedice.table.rivalry import days

_MOST_SHEETS = 4
_DAY = 24 * 60 * 60
_FRESH_WITH_FRIENDS, _FRESH_ALONE = 15, 60


class Usual(NamedTuple):
    """A sheet that the player plays, and their top score on it."""

    id: str
    rules: Rules
    to_beat: int | None


async def home(visit: Visit) -> Page:
    tables, me = visit.tables, await visit.me()
    usual = await _usual_sheets(tables, me.id)
    games, ended = (
        await history.on_the_table(tables, me.id),
        await history.ended_unseen(tables, me.id),
    )
    is_lively = any(each.game.shared or each.seconds_left for each in games)
    return Page(
        "home/page.html",
        games=games,
        ended=ended,
        today=await daily.today_for(tables, me.id),
        usual=usual,
        featured=[] if usual else shelf.featured(),
        saved=await sheets.saved(tables, me.id),
        offers_a_key=await devices.is_offered_a_key(tables, me),
        local=visit.local,
        now=tables.now(),
        fresh_for=min(
            _FRESH_WITH_FRIENDS if is_lively else _FRESH_ALONE, _DAY - int(tables.now()) % _DAY
        ),
    )


async def _usual_sheets(tables: Tables, player_id: str) -> list[Usual]:
    """None for a newcomer. Where there is room, the best-known sheets stay within reach."""
    played = await history.last_played(tables, player_id, _MOST_SHEETS, by_count=True)
    usual = []
    for sheet_id, rules in played.items():
        top = await tables.store.results.best(player_id, rules.fingerprint, 1)
        usual.append(Usual(sheet_id, rules, top[0].total if top else None))
    others = [Usual(each, preset(each), None) for each in days.SHEETS if each not in played]
    return (usual + others)[:_MOST_SHEETS] if played else []
