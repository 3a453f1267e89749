from itertools import combinations, product

import numpy as np
import pytest

from fivedice.coach.kernels.choosing import SHORTLIST, choose
from fivedice.coach.kernels.compiling import kernel
from fivedice.coach.kernels.lanes import LANES, aligned
from fivedice.coach.kernels.lattice import FACES, lattice
from fivedice.coach.kernels.sweeps import keep_best, rate_holds


@kernel
def sweep(worth, links_up, links_down, means):
    rate_holds(worth, links_up)
    for hold in range(len(worth)):
        means[hold] = worth[hold, LANES - 1]
    keep_best(worth, links_down)


@pytest.mark.parametrize(("dice", "holds", "rolls"), [(5, 462, 252), (6, 924, 462)])
def test_the_lattice_has_every_hold_and_the_chance_of_every_roll(dice, holds, rolls):
    every = lattice(dice)
    numbers = [every.number(fallen) for fallen in product(FACES, repeat=dice)]
    assert (len(every.holds), len(every.rolls)) == (holds, rolls)
    assert every.chance == pytest.approx(np.bincount(numbers)[every.first_roll :] / 6**dice)


@pytest.mark.parametrize("dice", [5, 6])
def test_the_sweeps_give_each_hold_its_mean_and_each_roll_its_best_hold(dice):
    every = lattice(dice)
    worth, means = aligned(len(every.holds), LANES), np.zeros(len(every.holds))
    worth[:] = np.random.default_rng(1).random(worth.shape)
    before = worth[:, -1].copy()
    sweep(worth, every.links_up, every.links_down, means)

    for hold in every.holds[::7]:
        falls = product(FACES, repeat=dice - len(hold))
        mean = np.mean([before[every.number(hold + thrown)] for thrown in falls])
        assert means[every.number(hold)] == pytest.approx(mean, abs=1e-5)
    for roll in every.rolls:
        within = [hold for size in range(dice + 1) for hold in combinations(roll, size)]
        assert worth[every.number(roll), -1] == max(means[every.number(hold)] for hold in within)


def test_aligned_arrays_start_on_a_cache_line():
    assert {aligned(size, 3).ctypes.data % 64 for size in range(1, 40)} == {0}


def test_at_temperature_zero_the_first_of_the_best_moves_is_chosen():
    assert choose(np.array([-np.inf, 2, 7, 7], np.float32), 0.0, 0.99) == 2


def test_a_move_on_the_shortlist_is_likelier_the_less_it_costs_and_no_other_is_played():
    values = np.array([1, 3, -np.inf, 3, 2, 0, 0.5, 0.2, -1], np.float32)
    chosen = [choose(values, 2.0, draw) for draw in np.arange(20_000) / 20_000]
    weights = np.where(values >= np.sort(values)[-SHORTLIST], np.exp(-(((3 - values) / 2) ** 4)), 0)
    shares = np.bincount(chosen, minlength=len(values)) / len(chosen)
    assert shares == pytest.approx(weights / weights.sum(), abs=0.002)
    assert not shares[weights == 0].any()
