"""A turn on a solved sheet, with its endings and their exact chances."""

from collections.abc import Sequence
from functools import cache, cached_property
from operator import le

import numpy as np

from fivedice.coach.exact.pool import MOST_CELLS, shared_chances
from fivedice.coach.exact.reader import Reader, banked
from fivedice.coach.kernels.lanes import LANES
from fivedice.coach.protocol import Ending, Reach
from fivedice.game import Decision, Game, Outcome

# No preset has more rows, rolls or points to give. Beyond them, fewer turns are exact.
_PRESET_SIZE = (15, 3, 500)
_CELLS = {(True, False): MOST_CELLS, (False, False): 6, (True, True): 6, (False, True): 2}
"""By whether the sheet is within that size, and whether the answer is wanted quickly."""


class OpenTurn:
    def __init__(self, reader: Reader, game: Game) -> None:
        self._reader, self._sheet = reader, game.sheet
        first = reader.fields.first_ending.tolist()
        self._count = first[len(game.rules.rows)]
        self._cells = {cell: range(*first[cell.row : cell.row + 2]) for cell in game.open_cells}
        self._numbers = np.array([number for each in self._cells.values() for number in each])

    @cached_property
    def endings(self) -> Sequence[Ending]:
        reader, fields, so_far = self._reader, self._reader.fields, banked(self._sheet)
        state, to_come = reader.state(self._sheet), cache(reader.to_come)
        scores = fields.ending_points[: self._count].tolist()
        bonus = reader.rules.yatzee_bonus if state[0] & fields.armed else 0
        extras = (fields.ending_earns[: self._count] * bonus).tolist()
        endings = []
        for cell, numbers in self._cells.items():
            for at in numbers:
                later = to_come(*reader.after(*state, cell.row, scores[at]))
                outcome = Outcome(cell.name, scores[at], extras[at])
                gained = reader.times * (scores[at] + extras[at])
                endings.append(Ending(outcome, so_far + gained + later))
        return endings

    def values(self, worths: Sequence[float], game: Game, moves: Sequence[Decision]) -> list[float]:
        given = np.zeros((self._count, LANES), np.float32)
        given[self._numbers, 0] = worths
        values = self._reader.rate(game, given.ravel())
        return [values.item(self._reader.numbers[move]) for move in moves]

    def reach(self, totals: range, *, quickly: bool = False) -> Reach | None:
        reader, sheet = self._reader, self._sheet
        if sheet.columns[0].count(None) > _exact_cells(reader, quickly):
            return None
        plain = -((banked(sheet) - np.array(totals)) // reader.times)  # Rounded up.
        needs = range(plain[0], plain[-1] + 1)
        found = shared_chances().of(reader.model, reader.serial, reader.state(sheet), needs)
        if found is None:
            return None
        found = found[:, plain - needs.start]
        return Reach(found[-1], found[self._numbers])


def _exact_cells(reader: Reader, quickly: bool) -> int:
    rules, fields = reader.rules, reader.fields
    highest = fields.ending_points[fields.first_ending[1 : len(rules.rows) + 1] - 1]
    points = highest.sum() + fields.bonus[-1] + rules.yatzee_bonus
    size = (len(rules.rows), max(rules.rolls, rules.last_turn_rolls), points)
    return _CELLS[all(map(le, size, _PRESET_SIZE)), quickly]
