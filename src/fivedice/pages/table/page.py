"""The table: the page where a game is played, joined or watched."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from fivedice.pages.visit import Page, Visit
from fivedice.rules import Rules, cell_label, row_label, sheet_title
from fivedice.services.games import history
from fivedice.services.learning import tutor_offer
from fivedice.table.names import as_shown
from fivedice.table.rivalry.rounds import round_of


@dataclass(frozen=True)
class SheetFacts:
    """What the scripts know about the sheet, which stays the same all game."""

    title: str
    tap: Literal["keep", "discard"]
    dice: int
    cells: Mapping[str, str]
    """Every cell's label, by its name."""
    rows: Mapping[str, str]
    """Every row's label, by its id."""


async def table_page(visit: Visit, *, game_id: str) -> Page:
    me = await visit.me()
    table = await history.game_or_copy(visit.tables, me.id, game_id)
    return Page(
        "table/page.html",
        rules=table.rules,
        facts=_facts(table.rules),
        game=await visit.view(table),
        played=as_shown(table),
        seats=table.seats,
        place=round_of(table) if me.id in table.people else None,
        my_name=me.name or "",
        offers_tutor=await tutor_offer.is_due(visit.tables, me.id, table),
    )


async def last_turns(visit: Visit, *, game_id: str) -> Page:
    """A part of the table's page, which its scripts fetch again after each turn."""
    table = await visit.tables.get(game_id)
    return Page("table/last_turns.html", played=as_shown(table), seats=table.seats)


def _facts(rules: Rules) -> SheetFacts:
    cells = [rules.cell_name(column.id, row.id) for column in rules.columns for row in rules.rows]
    return SheetFacts(
        title=sheet_title(rules),
        tap=rules.tap,
        dice=rules.dice,
        cells={cell: cell_label(cell) for cell in cells},
        rows={row.id: row_label(row.id) for row in rules.rows},
    )
