"""Plays whole solo games in compiled code, with dice that were drawn beforehand."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivedice.coach.exact.model import KEEPS, Model, workspace
from fivedice.coach.exact.rating import (
    FIRST_ANNOUNCEMENT,
    FIRST_KEEP,
    MOVES,
    NO_ROW,
    Throw,
    rate_moves,
    scored,
)
from fivedice.coach.exact.states import NUMBERS, Integers
from fivedice.coach.exact.turn import Search, rolls_in_turn
from fivedice.coach.exact.writing import place, sheet_after
from fivedice.coach.kernels.choosing import choose
from fivedice.coach.kernels.compiling import kernel
from fivedice.coach.kernels.lanes import Floats
from fivedice.rules import Rules


class Batch(NamedTuple):
    """Games to be played. A turn's moves are its first roll and then each decision."""

    faces: NDArray[np.uint8]
    """(games, turns, moves, dice): what a move's thrown dice will show, counted from 0."""
    draws: NDArray[np.float64]
    """(games, turns, moves): the bot's own randomness."""
    moves: Integers
    """(games, turns, moves): what was played, up to the move that scores."""
    points: Integers
    """(games, rows)"""
    extras: Integers
    """(games,): the points from Bonus YAtzees."""
    luck: NDArray[np.float64]
    """(games,)"""


def play(
    rules: Rules,
    model: Model,
    table: Floats,
    games: int,
    seed: int,
    temperature: float,
    part: slice,
) -> Batch:
    random = np.random.default_rng(seed)
    # Besides its rolls, a turn has room for an announcement and a score.
    shape = (games, rules.turns, max(rules.rolls, rules.last_turn_rolls) + 2)
    batch = Batch(
        faces=random.integers(6, size=(*shape, rules.dice), dtype=np.uint8),
        draws=random.random(shape),
        moves=np.zeros(shape, np.int32),
        points=np.zeros((games, len(rules.rows)), np.int32),
        extras=np.zeros(games, np.int32),
        luck=np.zeros(games),
    )
    batch = Batch._make(array[part] for array in batch)
    values = np.empty(MOVES, np.float32)
    _play(model, table, batch, float(temperature), workspace(), values)
    return batch


@kernel
def _play(
    model: Model, table: Floats, batch: Batch, temperature: float, space: Floats, values: Floats
) -> None:
    for game in range(len(batch.luck)):
        sheet = subtotal = 0
        for turn in range(model.rows):
            search = Search(sheet, subtotal, rolls_in_turn(model, sheet), 0)
            throw = Throw(0, 0, 1, NO_ROW)
            move, value, number = FIRST_KEEP, table[place(model, sheet, subtotal)], 0
            batch.moves[game, turn, 0] = move

            while move >= FIRST_ANNOUNCEMENT:
                if move >= FIRST_KEEP:
                    dice = move - FIRST_KEEP
                    for face in batch.faces[game, turn, number]:
                        if dice < KEEPS:
                            dice = model.more[dice, face]
                    fresh = int(move == FIRST_KEEP)
                    throw = Throw(dice, throw.roll + 1, fresh, throw.announced)
                else:
                    throw = Throw(throw.dice, throw.roll, throw.fresh, move - FIRST_ANNOUNCEMENT)
                rate_moves(model, table, search, throw, space, values)
                if move >= FIRST_KEEP:
                    batch.luck[game] += values[choose(values, 0.0, 0.0)] - value
                number += 1
                move = choose(values, temperature, batch.draws[game, turn, number])
                batch.moves[game, turn, number], value = move, values[move]

            points, extra = scored(model, sheet, throw, move)
            batch.points[game, move] = points
            batch.extras[game] += extra
            subtotal += points if move < NUMBERS else 0
            sheet = sheet_after(model, sheet, move, points)
