"""What a score pad's dialog can offer, and what a correction would come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fivedice.game import Correct, Game
from fivedice.game.errors import Conflict, NoSuchEntry
from fivedice.game.pad import rolls_in_time
from fivedice.rules import Cell
from fivedice.services import Tables
from fivedice.table.view import OptionView


@dataclass(frozen=True)
class Choices:
    outcomes: Sequence[OptionView]
    rolls: int
    """How many to choose from: 1 where the roll doesn't matter."""


@dataclass(frozen=True)
class Dependent:
    """A later entry that can't stand after a correction, and what it could be instead."""

    turn: int
    choices: Mapping[str, Choices]


@dataclass(frozen=True)
class Consequence:
    """A later entry that stands, but is worth something else, as when it loses its Bonus YAtzee."""

    turn: int
    outcome: OptionView


@dataclass(frozen=True)
class Trial:
    outcome: OptionView
    """What the last of the changed entries would write."""
    consequences: Sequence[Consequence]
    dependent: Dependent | None


async def choices(tables: Tables, game_id: str, turn: int) -> Mapping[str, Choices]:
    """For each cell that the entry of this number could go in, all that it could write."""
    game = (await tables.get(game_id)).game
    if not 0 <= turn <= len(game.turns):
        raise NoSuchEntry
    return await tables.worker.think(lambda: _choices(game.after(turn)))


async def trial(tables: Tables, game_id: str, correction: Correct) -> Trial:
    """Nothing is changed. A changed entry that is itself illegal is refused."""
    return await tables.worker.think(_trial, (await tables.get(game_id)).game, correction)


def _trial(game: Game, correction: Correct) -> Trial:
    changes, before, dependent = correction.changes, game.turns, None
    last = max(changes)
    try:
        game = game.apply(correction)
    except Conflict as conflict:
        if conflict.turn <= last:
            raise conflict.cause from None
        game = game.after(conflict.turn).apply(correction)
        dependent = Dependent(conflict.turn, _choices(game))
    consequences = [
        Consequence(at, OptionView(*turn.result))
        for at, turn in enumerate(game.turns)
        if at not in changes and turn.result != before[at].result
    ]
    return Trial(OptionView(*game.turns[last].result), consequences, dependent)


def _choices(before: Game) -> dict[str, Choices]:
    return {
        cell.name: Choices(
            [OptionView(*outcome) for outcome in before.possible_entries(cell.name)],
            _rolls_that_matter(before, cell),
        )
        for cell in before.open_cells
    }


def _rolls_that_matter(game: Game, cell: Cell) -> int:
    pays_by_roll = len(set(game.rules.rows[cell.row].points)) > 1
    return len(rolls_in_time(game.rules, game.turn, cell)) if pays_by_roll else 1
