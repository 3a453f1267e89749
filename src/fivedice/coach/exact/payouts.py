"""What the dice score in each row, as arrays that are filled by asking the rules.

Points can depend on the roll's number and on whether it was *fresh*, of all the dice. Each
distinct way of scoring is a *tariff*. Most sheets have one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivedice.coach.exact.states import Integers
from fivedice.coach.lattice import lattice
from fivedice.rules import FACES, Row, Rules


class Payouts(NamedTuple):
    tariff: Integers
    """(rolls + 1, 2): the tariff after a roll, by its number and whether it was fresh."""
    points: Integers
    """(tariffs, rows, holds): what each roll scores."""
    joker_points: Integers
    """(tariffs, rows, 6): what five alike of each face score as a joker."""
    prizes: Integers
    """(prizes,): the distinct points above 0, for one tariff and row after another."""
    first_prize: Integers
    """(tariffs × rows + 1,): where each tariff and row starts in `prizes`."""
    winners: NDArray[np.uint16]
    """The rolls that win each prize, one prize after another."""
    first_winner: Integers
    """(prizes + 1,): where each prize starts in `winners`."""


def tabulate(rules: Rules) -> Payouts:
    most_rolls = max(rules.rolls, rules.last_turn_rolls)
    tariff = np.zeros((most_rolls + 1, 2), np.int32)
    usual = {row: _row_points(rules, row, 1, True) for row in rules.rows}
    tariffs = {tuple(usual.values()): 0}
    for roll in range(2, most_rolls + 1):
        for fresh in (False, True):
            scored = tuple(
                _row_points(rules, row, roll, fresh) if len(row.points) > 1 else usual[row]
                for row in rules.rows
            )
            tariff[roll, int(fresh)] = tariffs.setdefault(scored, len(tariffs))

    table = np.array(list(tariffs), np.int32)
    points, joker_points = table[:, :, : -len(FACES)].copy(), table[:, :, -len(FACES) :].copy()
    by_row = points.reshape(-1, points.shape[-1])
    prizes = [np.unique(row[row > 0]) for row in by_row]
    winners = [
        np.flatnonzero(row == prize)
        for row, distinct in zip(by_row, prizes, strict=True)
        for prize in distinct
    ]
    return Payouts(
        tariff=tariff,
        points=points,
        joker_points=joker_points,
        prizes=np.concatenate(prizes),
        first_prize=np.cumsum([0, *map(len, prizes)], dtype=np.int32),
        winners=np.concatenate(winners).astype(np.uint16),
        first_winner=np.cumsum([0, *map(len, winners)], dtype=np.int32),
    )


def _row_points(rules: Rules, row: Row, roll: int, fresh: bool) -> tuple[int, ...]:
    """The points of every hold (0 unless it is a roll), and then of the six jokers."""
    holds = lattice(rules.dice)
    return (
        *(0,) * holds.first_roll,
        *(rules.points(row.id, dice, roll, fresh) for dice in holds.rolls),
        *(rules.points(row.id, (face,) * rules.dice, roll, fresh, joker=True) for face in FACES),
    )
