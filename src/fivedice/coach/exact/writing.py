"""What it is worth to stop and write the dice down.

Every value is the points still to come, the number bonus among them even once it is certain.
Lane n is for a subtotal of `subtotal + n`. `rows` has a bit for each row that may be written.
"""

import numpy as np

from fivedice.coach.compiling import step
from fivedice.coach.exact.model import Model
from fivedice.coach.exact.states import NUMBER_BITS, NUMBERS, States
from fivedice.coach.lanes import LANES, Floats, Lanes, load, load_at, maximum, splat, splice, store


@step
def sheet_after(states: States, sheet: int, row: int, points: int) -> int:
    arms = points > 0 and 1 << row == states.five_alike
    return sheet | 1 << row | (states.armed if arms else 0)


@step
def after_writing(
    states: States, table: Floats, sheet: int, subtotal: int, row: int, points: int
) -> Lanes:
    """These points, and the value of the state that they lead to."""
    sheet = sheet_after(states, sheet, row, points)
    numbers = sheet & NUMBER_BITS
    first = states.start[sheet]
    last = first + states.highest[numbers] - states.lowest[numbers]
    wanted = first + subtotal + (points if row < NUMBERS else 0) - states.lowest[numbers]
    # A subtotal outside the window is worth what the nearest one inside it is.
    stored = load_at(table, min(max(wanted, first - LANES), last))
    stored = splice(splat(table[first]), stored, first - wanted)
    return splat(points) + splice(stored, splat(table[last]), last - wanted)


@step
def five_alike_rows(model: Model, sheet: int, rows: int, face: int) -> tuple[int, bool]:
    """Where five alike may go, and whether they go as a joker. `face` counts from 0."""
    if not (model.joker and sheet & model.states.five_alike):
        return rows, False
    return (rows & 1 << face) or (rows & ~NUMBER_BITS) or rows, True


@step
def rate_stopping(
    model: Model, table: Floats, sheet: int, subtotal: int, rows: int, tariff: int, worth: Floats
) -> None:
    """Give each roll in `worth` the value of its best row."""
    states, payouts, first_roll = model.states, model.payouts, len(model.more)

    # More points never hurt. So every roll starts from the best zero, and each prize has to
    # visit only the rolls that win it.
    best_zero = splat(-np.inf)
    for row in range(states.rows):
        if rows >> row & 1:
            best_zero = maximum(best_zero, after_writing(states, table, sheet, subtotal, row, 0))
    for roll in range(first_roll, len(model.fewer)):
        store(worth, roll, best_zero)

    for row in range(states.rows):
        if rows >> row & 1:
            line = tariff * states.rows + row
            for prize in range(payouts.first_prize[line], payouts.first_prize[line + 1]):
                value = after_writing(states, table, sheet, subtotal, row, payouts.prizes[prize])
                for roll in payouts.winners[
                    payouts.first_winner[prize] : payouts.first_winner[prize + 1]
                ]:
                    store(worth, roll, maximum(load(worth, roll), value))

    extra = splat(model.yatzee_bonus if sheet & states.armed else 0)
    for face in range(NUMBERS):
        allowed, as_joker = five_alike_rows(model, sheet, rows, face)
        best = splat(-np.inf) if as_joker else load(worth, first_roll + face)
        for row in range(states.rows if as_joker else 0):
            if allowed >> row & 1:
                points = payouts.joker_points[tariff, row, face]
                best = maximum(best, after_writing(states, table, sheet, subtotal, row, points))
        store(worth, first_roll + face, best + extra)
