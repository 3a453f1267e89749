"""Exact values for the last few cells, in place of the network's.

Every position that can still arise is searched, last turn first. Like the network, the table
holds a *remainder*, the true value less the rough one, so positions with equal features share an
entry. That leaves a few dozen positions of the thousands that differ in their points.
"""

import numpy as np

from fivedice.coach.kernels.compiling import step
from fivedice.coach.kernels.structs import Struct, struct
from fivedice.coach.learned.limits import OUTCOMES_IN_A_ROW
from fivedice.coach.learned.position import POSITION, write

EXACT_CELLS = 3
"""With this many cells left, or fewer, play is exact."""

# Each cell has at most two ways, and a position waits only for its own successors.
_WAITING = 1 + EXACT_CELLS * EXACT_CELLS * OUTCOMES_IN_A_ROW * 2
# Twice what there can be. The most are those with one cell left: 3 such cells × 32² outcomes of
# max and min before it × directed or not.
_SLOTS = 2**14

TABLE = struct(
    key=(np.int64, _SLOTS),
    remainder=(np.float32, _SLOTS),
    used=(np.uint8, _SLOTS),
    waiting=(POSITION, _WAITING),
    waiting_slot=(np.int64, _WAITING),
    waiting_count=np.int64,
)


@step
def clear(table: Struct) -> None:
    for slot in range(_SLOTS):
        table.used[slot] = False


@step
def answer(sheet: Struct, position: Struct, ways: Struct, questions: Struct, table: Struct) -> None:
    """Look up the remainder after each ending in question. A full sheet has none.

    A position that is not in the table yet joins those waiting to be searched. The answers then
    mean nothing, and the caller must ask again once they have been.
    """
    for number in range(questions.count):
        if position.cells_left == 1:
            questions.answers[number] = 0
            continue
        question = questions.asked[number]
        slot = question.key % _SLOTS
        while table.used[slot] and table.key[slot] != question.key:
            slot = (slot + 1) % _SLOTS
        if not table.used[slot]:
            table.used[slot], table.key[slot] = True, question.key
            top = table.waiting_count
            table.waiting[top], table.waiting_slot[top] = position, slot
            write(sheet, table.waiting[top], ways[question.way], question.outcome)
            table.waiting_count += 1
        questions.answers[number] = table.remainder[slot]
