"""A one-column sheet's rules in the form that kernels read."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fivedice.coach.exact.payouts import Payouts, tabulate
from fivedice.coach.exact.states import Integers, States, number_states
from fivedice.coach.lanes import LANES, Floats, aligned
from fivedice.coach.lattice import lattice
from fivedice.coach.sweeps import Links
from fivedice.rules import Rules

ANY_ROLL, FIRST_ROLL, ANNOUNCED = range(3)
_TIMINGS = {"any": ANY_ROLL, "first-roll": FIRST_ROLL, "announced": ANNOUNCED}


class Model(NamedTuple):
    states: States
    payouts: Payouts
    rolls: int
    last_turn_rolls: int
    timing: int
    starts_again: bool
    """Whether a later roll of all the dice is in time for a column that has a timing."""
    yatzee_bonus: int
    joker: bool
    more: Links
    """The lattice. Its first six rolls are five alike, from ones to sixes."""
    fewer: Links
    distinct: Links
    chance: Floats
    within: Links
    """(rolls, 31): every hold that can be kept from each roll. Twins make repeats."""


@lru_cache(maxsize=4)
def model_of(rules: Rules) -> tuple[Model, list[Integers]]:
    """The model, and its sheets in layers by how many rows are full."""
    states, layers = number_states(rules)
    holds = lattice(rules.dice)
    timing = _TIMINGS[rules.columns[0].timing]
    model = Model(
        states=states,
        payouts=tabulate(rules),
        rolls=rules.rolls,
        last_turn_rolls=rules.last_turn_rolls,
        timing=timing,
        starts_again=rules.reroll_hand if timing == FIRST_ROLL else rules.reroll_announce,
        yatzee_bonus=rules.yatzee_bonus,
        joker=rules.joker,
        more=holds.more,
        fewer=holds.fewer,
        distinct=holds.distinct,
        chance=holds.chance.astype(np.float32),
        within=_holds_within(rules.dice),
    )
    return model, layers


@cache
def _holds_within(dice: int) -> Links:
    holds = lattice(dice)
    kept = [
        [holds.numbers[hold] for size in range(dice) for hold in combinations(roll, size)]
        for roll in holds.rolls
    ]
    return np.array(kept, np.uint16)


def workspace(model: Model) -> Floats:
    """Room for one thread to search a turn: a lattice to sweep, and one to keep for each roll."""
    return aligned(len(model.payouts.tariff), len(model.fewer), LANES)
