"""Which rows a player would say that the kept dice are for."""

from collections.abc import Callable
from functools import cache, lru_cache
from statistics import fmean

from fivedice.rules import FACES, Rules
from fivedice.rules.rows import Dice

_ROUNDING = 1e-9


def dice_that_help(rules: Rules, row: int, kept: Dice) -> int:
    """How many of them do more for that row than they would if they were rolled once more."""
    mean, kept = _means(rules, row), tuple(sorted(kept))
    without_each = (kept[:at] + kept[at + 1 :] for at in range(len(kept)))
    return sum(mean(kept) > mean(others) + _ROUNDING for others in without_each)


@lru_cache(maxsize=64)
def _means(rules: Rules, row: int) -> Callable[[Dice], float]:
    sign = -1 if rules.rows[row].kind.lowest else 1

    @cache
    def mean(kept: Dice) -> float:
        if len(kept) == rules.dice:
            return sign * rules.points(rules.rows[row].id, kept, rules.rolls)
        return fmean(mean(tuple(sorted((*kept, face)))) for face in FACES)

    return mean
