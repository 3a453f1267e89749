"""Fills the table of values, backwards from the full sheet."""

import threading
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from fivedice.coach.compiling import kernel
from fivedice.coach.exact.model import Model, model_of, workspace
from fivedice.coach.exact.states import NUMBER_BITS, Integers, place
from fivedice.coach.exact.turn import Search, fresh_roll, rolls_in_turn
from fivedice.coach.lanes import LANES, Floats, aligned, store_at
from fivedice.rules import Rules


def solve_table(
    rules: Rules, threads: int, progress: Callable[[float], None] | None = None
) -> Floats:
    model, layers = model_of(rules)
    table = aligned(model.states.size)
    if rules.bonus_points:
        table[model.states.start[layers[-1]] + 1] = rules.bonus_points
    space = workspace(model)
    for layer in reversed(layers[:-1]):
        _solve_sheets(model, table, layer, space)
    return table


@kernel
def _solve_sheets(model: Model, table: Floats, sheets: Integers, space: Floats) -> None:
    states = model.states
    for sheet in sheets:
        lowest, highest = states.lowest[sheet & NUMBER_BITS], states.highest[sheet & NUMBER_BITS]
        for subtotal in range(np.intp(lowest), highest + 1, LANES):
            search = Search(np.intp(sheet), subtotal, rolls_in_turn(model, sheet))
            value = fresh_roll(model, table, search, 1, space)
            store_at(table, states.start[sheet] + subtotal - lowest, value)
