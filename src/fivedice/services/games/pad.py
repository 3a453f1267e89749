"""What a score pad's dialog can offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fivedice.game import Game
from fivedice.game.errors import NoSuchEntry
from fivedice.rules import Cell, Rules
from fivedice.services import Tables
from fivedice.table.view import OptionView


@dataclass(frozen=True)
class Choices:
    outcomes: Sequence[OptionView]
    rolls: int
    """How many to choose from: 1 where the roll doesn't matter."""


async def choices(tables: Tables, game_id: str, turn: int) -> Mapping[str, Choices]:
    """For each cell that the entry of this number could go in, all that it could write."""
    game = (await tables.get(game_id)).game
    if not 0 <= turn <= len(game.turns):
        raise NoSuchEntry
    return await tables.worker.think(_choices, game, turn)


def _choices(game: Game, turn: int) -> dict[str, Choices]:
    before = game.after(turn)
    return {
        cell.name: Choices(
            [OptionView(*outcome) for outcome in before.possible_entries(cell.name)],
            before.turn.rolls_allowed if _roll_matters(game.rules, cell) else 1,
        )
        for cell in before.open_cells
    }


def _roll_matters(rules: Rules, cell: Cell) -> bool:
    on_any_roll = rules.columns[cell.column].timing != "first-roll" or rules.reroll_hand
    return on_any_roll and len(set(rules.rows[cell.row].points)) > 1
