"""The home page: what waits for the player, and then a new game in one tap."""

from fivedice.pages.shared.pieces import shelf
from fivedice.pages.visit import Page, Visit
from fivedice.rules import preset
from fivedice.services import Tables
from fivedice.services.games import history, sheets
from fivedice.services.people import devices
from fivedice.services.rivalry import daily
from fivedice.table.rivalry import days

_MOST_SHEETS = 6
_DAY = 24 * 60 * 60
_FRESH_WITH_FRIENDS, _FRESH_ALONE = 15, 60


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


async def _usual_sheets(tables: Tables, player_id: str) -> list[history.UsualSheet]:
    """A newcomer has none. Where there is room, the best-known sheets stay within reach."""
    usual = await history.usual_sheets(tables, player_id)
    missing = [each for each in days.SHEETS if usual and all(it.id != each for it in usual)]
    return [*usual, *(history.UsualSheet(each, preset(each)) for each in missing)][:_MOST_SHEETS]
