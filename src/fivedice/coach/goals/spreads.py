"""The chance of each whole number of points."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

Figures = NDArray[np.float64]

_NEGLIGIBLE = 1e-12


@dataclass(frozen=True, eq=False)
class Spread:
    lowest: int
    chances: Figures

    @classmethod
    def of(cls, points: NDArray[np.intp], chances: Figures) -> Self:
        """Equal points may come more than once."""
        lowest = int(points.min())
        return cls(lowest, np.bincount((points - lowest).ravel(), chances.ravel()).astype(float))

    @classmethod
    def certain(cls, points: int) -> Self:
        return cls(points, np.ones(1))

    @property
    def points(self) -> NDArray[np.intp]:
        return np.arange(self.lowest, self.lowest + len(self.chances))

    @property
    def totals(self) -> range:
        return range(self.lowest, self.lowest + len(self.chances))

    @cached_property
    def mean(self) -> float:
        return float(self.chances @ self.points)

    def __add__(self, other: "Spread") -> "Spread":
        """The sum of the two, if neither affects the other."""
        return Spread(self.lowest + other.lowest, np.convolve(self.chances, other.chances))

    def trimmed(self) -> "Spread":
        first, last = np.flatnonzero(self.chances > _NEGLIGIBLE)[[0, -1]].tolist()
        return Spread(self.lowest + first, self.chances[first : last + 1])

    def __neg__(self) -> "Spread":
        return Spread(1 - self.lowest - len(self.chances), self.chances[::-1])

    def moved(self, to_mean: float, stretch: float = 1.0) -> "Spread":
        """Whatever falls between two whole numbers is shared by them."""
        points = np.round(to_mean + (self.points - self.mean) * stretch, 2)
        whole, part = np.divmod(points, 1)
        both = np.stack([whole, whole + 1]).astype(np.intp)
        return Spread.of(both, np.stack([1 - part, part]) * self.chances)

    def at_most(self, points: NDArray[np.intp]) -> Figures:
        below = np.concatenate([[0], np.cumsum(self.chances)])
        return below[np.clip(points - self.lowest + 1, 0, len(self.chances))]


def highest(spreads: list[Spread]) -> Spread:
    if len(spreads) == 1:
        return spreads[0]
    lowest = max(each.lowest for each in spreads)
    points = np.arange(lowest, max(each.lowest + len(each.chances) for each in spreads))
    at_most = np.prod([each.at_most(points) for each in spreads], axis=0)
    return Spread(lowest, np.diff(at_most, prepend=0))
