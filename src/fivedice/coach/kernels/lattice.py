"""The lattice of held dice: every multiset of faces, linked to its neighbours.

A *hold* is a multiset of up to `dice` faces, and a *roll* is a hold of all the dice. Holds are
numbered by size, so hold 0 is "keep none" and the rolls come last. There are 462 holds of five
dice, 252 of them rolls, and 924 of six, 462 of them rolls.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

FACES = range(1, 7)
LINK_BITS = 10

Faces = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Lattice:
    dice: int
    holds: tuple[Faces, ...]
    """The sorted faces of each hold."""
    numbers: Mapping[Faces, int]
    """The other way round: the number of each hold."""
    first_roll: int
    """The number of the first hold that has all the dice."""
    more: NDArray[np.uint16]
    """(first_roll, 6): the hold with one more die, for each face that it could show."""
    fewer: NDArray[np.uint16]
    """(holds, 6): the holds with one die fewer. Spare places repeat them."""
    links_up: NDArray[np.int64]
    """(first_roll,): each row of `more` in one word, so that a sweep reads it with one load."""
    links_down: NDArray[np.int64]
    """(holds,): the same for `fewer`. Spare places hold 0, "keep none", which is in every hold."""
    chance: NDArray[np.float64]
    """(rolls,): the chance of each roll when all the dice are thrown."""

    @property
    def rolls(self) -> tuple[Faces, ...]:
        return self.holds[self.first_roll :]

    def number(self, faces: Iterable[int]) -> int:
        """The number of the hold with these faces, in any order."""
        return self.numbers[tuple(sorted(faces))]


@cache
def lattice(dice: int) -> Lattice:
    # Holds with equally many neighbours stand together, which keeps a sweep's branches regular.
    holds = tuple(
        hold
        for size in range(dice + 1)
        for hold in sorted(combinations_with_replacement(FACES, size), key=lambda h: len(set(h)))
    )
    numbers = {hold: number for number, hold in enumerate(holds)}
    first_roll = numbers[(1,) * dice]
    more = [[numbers[tuple(sorted((*hold, f)))] for f in FACES] for hold in holds[:first_roll]]
    fewer = [[numbers[smaller] for smaller in _without_one_die(hold)] for hold in holds]
    return Lattice(
        dice=dice,
        holds=holds,
        numbers=numbers,
        first_roll=first_roll,
        more=np.array(more, np.uint16),
        fewer=np.array([((found or [0]) * 6)[:6] for found in fewer], np.uint16),
        links_up=_packed(more),
        links_down=_packed(fewer),
        chance=np.array([_orders(roll) / 6**dice for roll in holds[first_roll:]]),
    )


def chased(dice: Lattice, ranks: NDArray[np.intp], count: int, rolls: int) -> NDArray[np.float64]:
    """(rolls, count): the chance of each rank after one roll, two and so on. High is good.

    The chance of each rank or better is that of a player who aims for just that.
    """
    sizes = np.array([len(hold) for hold in dice.holds])
    by_size = [np.flatnonzero(sizes == size) for size in range(dice.dice + 1)]
    success = ranks[:, None] >= np.arange(count + 1)
    worth = np.zeros((len(dice.holds), count + 1))
    at_least = []
    for _roll in range(rolls):
        worth[dice.first_roll :] = success
        for holds in by_size[1:]:
            worth[holds] = np.maximum(worth[holds], worth[dice.fewer[holds]].max(axis=1))
        for holds in reversed(by_size[:-1]):
            worth[holds] = worth[dice.more[holds]].mean(axis=1)
        at_least.append(worth[0].copy())
    return -np.diff(at_least)


def _packed(neighbours: list[list[int]]) -> NDArray[np.int64]:
    words = [sum(hold << LINK_BITS * n for n, hold in enumerate(each)) for each in neighbours]
    return np.array(words, np.int64)


def _without_one_die(hold: Faces) -> list[Faces]:
    return sorted({hold[:position] + hold[position + 1 :] for position in range(len(hold))})


def _orders(faces: Faces) -> int:
    """In how many orders these faces can fall."""
    return factorial(len(faces)) // prod(factorial(faces.count(face)) for face in FACES)
