"""The geometry of the charts, which charts.html draws as SVG.

Every position is a percentage of the plot, from its top left corner. That lets a chart fill any
width while its labels stay the size of ordinary text.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from fivedice.coach.teaching.levels import BOT_LEVELS

_ROUND_STEPS = (1, 2, 5, 10)
_MOST_BELOW_THE_BOTS = 40


def round_step(span: float, most_steps: int) -> int:
    """The smallest round whole number that covers `span` in so many steps."""
    least = max(span / most_steps, 1)
    power: int = 10 ** math.floor(math.log10(least))
    return next(step * power for step in _ROUND_STEPS if step * power >= least)


@dataclass(frozen=True)
class Axis:
    """A scale whose ends and ticks are round numbers."""

    ticks: Sequence[int]

    @classmethod
    def around(cls, values: Iterable[float], most_steps: int = 4) -> Self:
        every = list(values)
        step = round_step(max(every) - min(every), most_steps)
        low = math.floor(min(every) / step) * step
        high = max(math.ceil(max(every) / step) * step, low + step)
        return cls(range(low, high + 1, step))

    def y(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return round(100 * (high - value) / (high - low), 2)


class Ladder(Axis):
    """A scale of levels, whose ticks are the bots'. Far below them it is squeezed, or their
    labels would run together."""

    @classmethod
    def down_to(cls, lowest: float) -> Self:
        bots, floor = sorted(BOT_LEVELS.values()), 10 * math.floor(lowest / 10)
        return cls([floor, *bots] if floor < bots[0] else bots)

    def y(self, value: float) -> float:
        weakest, even = min(BOT_LEVELS.values()), super().y
        if even(weakest) >= (knee := 100 - _MOST_BELOW_THE_BOTS):
            return even(value)
        if value >= weakest:
            return round(knee * (self.ticks[-1] - value) / (self.ticks[-1] - weakest), 2)
        return round(knee + (100 - knee) * (weakest - value) / (weakest - self.ticks[0]), 2)


@dataclass(frozen=True)
class LineChart:
    """Series of equal length, with their points spread evenly from left to right."""

    series: Sequence[Sequence[float]]
    axis: Axis

    @classmethod
    def of(cls, *series: Sequence[float], including: Iterable[float] = ()) -> Self:
        return cls(series, Axis.around([*including, *(value for s in series for value in s)]))

    def x(self, index: int) -> float:
        last = len(self.series[0]) - 1
        return round(100 * index / last, 2) if last else 50

    def points(self, series: int) -> list[str]:
        values = enumerate(self.series[series])
        return [f"{self.x(index)},{self.axis.y(value)}" for index, value in values]


class Bar(NamedTuple):
    low: int
    """The smallest total that it counts."""
    games: int


class Histogram(NamedTuple):
    step: int
    bars: Sequence[Bar]


def histogram(totals: Sequence[int], most_bars: int = 12) -> Histogram:
    """Bars of a round width, with an empty one on either side so that a lone bar looks like one."""
    step = round_step(max(max(totals) - min(totals), 5 * most_bars), most_bars)
    counts = Counter(total // step for total in totals)
    bins = range(min(counts) - 1, max(counts) + 2)
    return Histogram(step, [Bar(number * step, counts[number]) for number in bins])


def running_mean(values: Sequence[float], window: int) -> list[float]:
    """Each value's mean with those just before it, `window` in all where there are so many."""
    latest = (values[max(0, end - window) : end] for end in range(1, len(values) + 1))
    return [sum(part) / len(part) for part in latest]
