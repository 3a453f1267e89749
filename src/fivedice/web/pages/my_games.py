"""My games: the history with its filters, the statistics, and the spreadsheet."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from fivedice import coach
from fivedice.tables import Tables, history, sheets, statistics
from fivedice.text import _
from fivedice.web.dependencies import Caller, OpenTables
from fivedice.web.pages import charts, shelf, spreadsheet
from fivedice.web.pages.language import language_of
from fivedice.web.pages.rendering import render

router = APIRouter()

_PAGE_LENGTH = 25
_EXPORT_BATCH = 500
_TREND_WINDOW = 10
_MOST_DOTS = 200


@dataclass
class Filters:
    """As the form sends them: empty means any."""

    rules: str = ""
    mode: Literal["", "dice", "pad", "imported", "practice"] = ""
    status: Literal["", "open", "finished", "abandoned"] = ""

    async def page(
        self, tables: Tables, player_id: str, before: float | None, length: int
    ) -> history.Page:
        return await history.games(
            tables,
            player_id,
            rules=await sheets.find(tables, self.rules) if self.rules else None,
            mode=self.mode or None,
            status=self.status or None,
            before=before,
            limit=length,
        )


@router.get("/history")
async def games(
    request: Request,
    me: Caller,
    tables: OpenTables,
    filters: Annotated[Filters, Depends()],
    before: Annotated[float | None, Query(allow_inf_nan=False)] = None,
) -> Response:
    played = await history.sheets_played(tables, me.id)
    if filters.rules:
        played = {filters.rules: await sheets.find(tables, filters.rules)} | played
    return render(
        request,
        "pages/history.html",
        page=await filters.page(tables, me.id, before, _PAGE_LENGTH),
        filters={name: value for name, value in vars(filters).items() if value},
        titles=shelf.titles(shelf.one_for_each_board(played)),
        modes={mode: _(label) for mode, label in spreadsheet.MODES.items()},
        statuses={status: _(label) for status, label in spreadsheet.STATUSES.items()},
    )


@router.get("/history.csv")
async def games_as_csv(
    request: Request, me: Caller, tables: OpenTables, filters: Annotated[Filters, Depends()]
) -> Response:
    page = await filters.page(tables, me.id, None, _EXPORT_BATCH)
    every = list(page.games)
    while page.next is not None:
        page = await filters.page(tables, me.id, page.next, _EXPORT_BATCH)
        every += page.games
    site, language = str(request.base_url), language_of(request)
    return Response(
        await tables.think(spreadsheet.write_csv, every, site, language),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="fivedice-games.csv"'},
    )


@router.get("/statistics")
async def sheet_statistics(
    request: Request, me: Caller, tables: OpenTables, rules: str = "", assisted: bool = False
) -> Response:
    finished = await statistics.games_by_board(tables, me.id)
    played = (await history.sheets_played(tables, me.id)).items()
    most_played_first = sorted(played, key=lambda item: -finished[item[1].fingerprint])
    offered = {id_: each for id_, each in most_played_first if finished[each.fingerprint]}
    chosen = rules or next(iter(offered), shelf.FIRST_SHEET)
    sheet = await sheets.find(tables, chosen)

    figures = await statistics.of_sheet(tables, me.id, sheet, with_assisted=assisted)
    graded = [result for result in figures.results if result.lost is not None]
    losses = [result.lost or 0 for result in graded]
    trend = charts.running_mean(losses, _TREND_WINDOW)
    totals = [result.total for result in figures.results]
    return render(
        request,
        "pages/statistics.html",
        chosen=chosen,
        titles=shelf.titles(shelf.one_for_each_board({chosen: sheet} | offered)),
        with_assisted=assisted,
        figures=figures,
        exact=coach.is_exact(sheet),
        histogram=totals and charts.histogram(totals),
        graded=graded,
        losses=losses and charts.LineChart.of(losses, trend, including=[0]),
        trend_window=_TREND_WINDOW,
        most_dots=_MOST_DOTS,
    )
