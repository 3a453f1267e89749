"""Fills the table of values, backwards from the full sheet.

Sheets with equally many full rows don't depend on one another, so threads share each such layer.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from fivedice.coach.exact.model import Model, model_of, workspace
from fivedice.coach.exact.states import NUMBER_BITS, Integers
from fivedice.coach.exact.turn import Search, fresh_roll, rolls_in_turn
from fivedice.coach.kernels.compiling import kernel
from fivedice.coach.kernels.lanes import LANES, Floats, add_atomically, aligned, store_at
from fivedice.coach.steps import Steps
from fivedice.rules import Rules

_SHEETS_AT_ONCE = 4
_SHEETS_A_STEP = 256


def solve_table(rules: Rules, threads: int) -> Steps[Floats]:
    model, (*layers, full_sheets) = model_of(rules)
    table = aligned(model.table_size)
    # A full sheet is worth its bonus.
    bonuses = model.bonus[model.lowest[NUMBER_BITS] : model.highest[NUMBER_BITS] + 1]
    table[model.start[full_sheets, None] + np.arange(len(bonuses))] = bonuses
    own_space, *spaces = (workspace() for _thread in range(threads))
    done, sheets = 0, sum(map(len, layers))
    # Several threads would wait for one another at the end of each step.
    size = _SHEETS_A_STEP if threads == 1 else sheets
    parts = (each[at : at + size] for each in reversed(layers) for at in range(0, len(each), size))
    with ThreadPoolExecutor(threads) as pool:
        for part in parts:
            work = (model, table, part, np.zeros(1, np.int32))
            others = [pool.submit(_solve_layer, *work, space) for space in spaces]
            _solve_layer(*work, own_space)
            for other in others:
                other.result()
            done += len(part)
            yield done / sheets
    return table


@kernel
def _solve_layer(
    model: Model, table: Floats, layer: Integers, claimed: Integers, space: Floats
) -> None:
    """Solve sheets until none is left. `claimed` counts those that some thread has taken."""
    while True:
        first = add_atomically(claimed, _SHEETS_AT_ONCE)
        if first >= len(layer):
            return
        for position in range(first, min(first + _SHEETS_AT_ONCE, len(layer))):
            # As wide as every other caller's, or the search would be compiled twice.
            sheet: Any = np.intp(layer[position])
            lowest, highest = model.lowest[sheet & NUMBER_BITS], model.highest[sheet & NUMBER_BITS]
            for subtotal in range(np.intp(lowest), highest + 1, LANES):
                search = Search(sheet, subtotal, rolls_in_turn(model, sheet), 0)
                value = fresh_roll(model, table, search, 1, space)
                store_at(table, model.start[sheet] + subtotal - lowest, value)
