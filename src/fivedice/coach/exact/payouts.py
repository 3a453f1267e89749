"""What the dice score in each row, as arrays that are filled by asking the rules.

Points can depend on the roll's number and on whether it was *fresh*, of all the dice. Each
distinct way of scoring is a *tariff*. Most sheets have one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fivedice.coach.exact.states import NUMBERS, Integers
from fivedice.coach.kernels.lanes import Floats
from fivedice.coach.kernels.lattice import lattice
from fivedice.rules import FACES, Row, Rules


class Payouts(NamedTuple):
    tariffs: int
    tariff: Integers
    """(rolls + 1, 2): the tariff after a roll, by its number and whether it was fresh."""
    points: Integers
    """(tariffs, rows, holds): what each roll scores."""
    joker_points: Integers
    """(tariffs, rows, 6): what five alike of each face score as a joker."""
    winners: NDArray[np.intp]
    """The rolls that score above 0, in *groups* that lead to the same state: a number row has a
    group for each score, and any other row has one."""
    prizes: Floats
    """What each of the winners scores."""
    first_winner: Integers
    """(groups + 1,): where each group starts in `winners`."""
    first_group: Integers
    """(tariffs × rows + 1,): the first group of each tariff and row."""


class Endings(NamedTuple):
    """An *ending* is a row with its points, and whether they come from a possible Bonus YAtzee."""

    first_ending: Integers
    """(rows + 1,)"""
    ending_points: Integers
    ending_earns: Integers
    ending: Integers
    """(tariffs, rows, holds + 6): that of each roll, and then of each joker."""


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
    points, joker_points = table[:, :, : -len(FACES)], table[:, :, -len(FACES) :]

    winners, prizes, first_group = [], [], [0]
    for row, scores in (each for by_row in points for each in enumerate(by_row)):
        leads_to = scores if row < NUMBERS else np.sign(scores)
        for state in sorted(set(leads_to.tolist()) - {0}):
            winners.append(np.flatnonzero(leads_to == state))
            prizes.append(scores[winners[-1]])
        first_group.append(len(winners))
    return Payouts(
        tariffs=len(tariffs),
        tariff=tariff,
        points=points,
        joker_points=joker_points,
        winners=np.concatenate(winners),
        prizes=np.concatenate(prizes, dtype=np.float32),
        first_winner=np.cumsum([0, *map(len, winners)], dtype=np.int32),
        first_group=np.array(first_group, np.int32),
    )


def number_endings(rules: Rules, payouts: Payouts) -> Endings:
    scored = np.concatenate([payouts.points, payouts.joker_points], axis=2)
    holds = lattice(rules.dice)
    earns = np.zeros(scored.shape[2], np.int32)
    earns[holds.first_roll :][: len(FACES)] = earns[-len(FACES) :] = bool(rules.yatzee_bonus)
    used = slice(holds.first_roll, None if rules.joker or rules.free_joker else len(holds.holds))
    ending, first, packed = np.zeros_like(scored), [0], []
    for row in range(len(rules.rows)):
        distinct, which = np.unique((2 * scored[:, row] + earns)[:, used], return_inverse=True)
        ending[:, row, used] = first[-1] + which
        first.append(first[-1] + len(distinct))
        packed.append(distinct)
    every = np.concatenate(packed)
    return Endings(np.array(first, np.int32), every // 2, every % 2, ending)


def _row_points(rules: Rules, row: Row, roll: int, fresh: bool) -> tuple[int, ...]:
    """The points of every hold (0 unless it is a roll), and then of the six jokers."""
    holds = lattice(rules.dice)
    return (
        *(0,) * holds.first_roll,
        *(rules.points(row.id, dice, roll, fresh) for dice in holds.rolls),
        *(rules.points(row.id, (face,) * rules.dice, roll, fresh, joker=True) for face in FACES),
    )
