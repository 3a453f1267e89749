"""My games: the history with its filters, as a page and as a spreadsheet."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from fivedice import coach
from fivedice.pages.history import spreadsheet
from fivedice.pages.shared.pieces import shelf
from fivedice.pages.shared.spreadsheets import Decimal, decimal_mark
from fivedice.pages.visit import Download, Page, Visit
from fivedice.services import Tables
from fivedice.services.games import history, sheets
from fivedice.services.insights import levels
from fivedice.table import KINDS, Mode
from fivedice.text import _

_AnyMode: TypeAlias = Literal["", Mode]
_AnyStatus: TypeAlias = Literal["", "open", "finished", "abandoned"]

_PAGE_LENGTH = 25
_EXPORT_BATCH = 500


@dataclass(frozen=True)
class _Filters:
    """As the form sends them: empty means any."""

    rules: str
    mode: _AnyMode
    status: _AnyStatus

    async def page(
        self, tables: Tables, player_id: str, before: history.Cursor | None, length: int
    ) -> history.GameList:
        return await history.games(
            tables,
            player_id,
            rules=await sheets.find(tables, self.rules) if self.rules else None,
            kind=KINDS[self.mode] if self.mode else None,
            status=self.status or None,
            before=before,
            limit=length,
        )


async def games(
    visit: Visit,
    *,
    rules: str = "",
    mode: _AnyMode = "",
    status: _AnyStatus = "",
    before: history.Cursor | None = None,
) -> Page:
    tables, me, filters = visit.tables, await visit.me(), _Filters(rules, mode, status)
    played = await history.sheets_played(tables, me.id)
    if filters.rules:
        played = {filters.rules: await sheets.find(tables, filters.rules)} | played
    page = await filters.page(tables, me.id, before, _PAGE_LENGTH)
    return Page(
        "history/page.html",
        page=page,
        kept=await levels.kept(tables, [game.id for game in page.games if game.reviewable]),
        exact_sheets={id_ for id_, each in played.items() if coach.is_exact(each)},
        filters={name: value for name, value in vars(filters).items() if value},
        titles=shelf.titles(shelf.one_for_each_fingerprint(played)),
        modes={kind.id: _(kind.label) for kind in KINDS.values() if not kind.guided},
        status_label=spreadsheet.status_label,
    )


async def games_as_csv(
    visit: Visit,
    *,
    rules: str = "",
    mode: _AnyMode = "",
    status: _AnyStatus = "",
    decimal: Decimal | None = None,
) -> Download:
    tables, me, filters = visit.tables, await visit.me(), _Filters(rules, mode, status)
    page = await filters.page(tables, me.id, None, _EXPORT_BATCH)
    every = list(page.games)
    while page.next is not None:
        page = await filters.page(tables, me.id, page.next, _EXPORT_BATCH)
        every += page.games
    mark = decimal_mark(decimal, visit.language)
    content = await tables.worker.think(spreadsheet.write_csv, every, visit.site, mark)
    return Download("fivedice-games.csv", "text/csv", content)
