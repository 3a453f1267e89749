"""The table: the page where a game is played, joined or watched.

The routes under /api/table/ serve this page's own scripts, and are no part of the public API.
"""

from fastapi import APIRouter, Request, Response

from fivedice.coach import rounded
from fivedice.game import Game
from fivedice.game.errors import NoSuchEntry
from fivedice.rules import LONGEST_NAME, Cell, Rules, cell_label, row_label, sheet_title
from fivedice.tables import coaching
from fivedice.web.dependencies import Caller, OpenTables, game_view
from fivedice.web.pages.assets import assets
from fivedice.web.pages.rendering import render

router = APIRouter()

_STYLESHEETS = (
    "shared/die.css",
    "shared/sheet.css",
    "table/layout.css",
    "table/paper.css",
    "table/tray.css",
    "table/cards.css",
    "table/dialogs.css",
)
_NOT_MODULES_OF_THE_TABLE = ("shared/start.js", "table/offline.js")


@router.get("/games/{game_id}")
async def table_page(request: Request, game_id: str, me: Caller, tables: OpenTables) -> Response:
    table = await tables.get(game_id)
    return render(
        request,
        "table/page.html",
        rules=table.rules,
        facts=_facts(table.rules),
        game=game_view(request, table, me.id),
        played=table.game,
        my_name=me.name or "",
        longest_name=LONGEST_NAME,
        stylesheets=_STYLESHEETS,
        modules=_modules(),
    )


@router.get("/api/table/release")
async def release() -> dict[str, str]:
    return {"prefix": assets().url("")}


@router.get("/api/table/{game_id}/last-turns")
async def last_turns(request: Request, game_id: str, tables: OpenTables) -> Response:
    return render(request, "table/last_turns.html", played=(await tables.get(game_id)).game)


@router.get("/api/table/{game_id}/entries/{turn}")
async def pad_choices(game_id: str, turn: int, tables: OpenTables) -> dict[str, object]:
    """For each cell that the pad's entry number `turn` could go in, all that it could write."""
    game = (await tables.get(game_id)).game
    if not 0 <= turn <= len(game.turns):
        raise NoSuchEntry
    return await tables.think(_choices, game, turn)


@router.get("/api/table/{game_id}/luck")
async def luck_and_skill(game_id: str, tables: OpenTables) -> dict[str, object]:
    """Each player's total, as par, luck and mistakes in whole numbers that add up."""
    review = await coaching.review(tables, game_id)
    players = [rounded(player)._asdict() for player in review.players]
    return {"exact": review.exact, "players": players}


def _facts(rules: Rules) -> dict[str, object]:
    """What the scripts know about the sheet (`Sheet` in static/table/game.js)."""
    cells = [rules.cell_name(column.id, row.id) for column in rules.columns for row in rules.rows]
    return {
        "title": sheet_title(rules),
        "tap": rules.tap,
        "dice": rules.dice,
        "cells": {cell: cell_label(cell) for cell in cells},
        "rows": {row.id: row_label(row.id) for row in rules.rows},
    }


def _modules() -> list[str]:
    """Named up front, so that they load together and not one import after another."""
    return [
        path
        for path in assets().files
        if path.startswith(("shared/", "table/"))
        and path.endswith(".js")
        and path not in _NOT_MODULES_OF_THE_TABLE
    ]


def _choices(game: Game, turn: int) -> dict[str, object]:
    before = game.after(turn)
    return {
        cell.name: {
            "outcomes": [outcome._asdict() for outcome in before.possible_entries(cell.name)],
            "rolls": before.turn.rolls_allowed if _roll_matters(game.rules, cell) else 1,
        }
        for cell in before.open_cells
    }


def _roll_matters(rules: Rules, cell: Cell) -> bool:
    on_any_roll = rules.columns[cell.column].timing != "first-roll" or rules.reroll_hand
    return on_any_roll and len(set(rules.rows[cell.row].points)) > 1
