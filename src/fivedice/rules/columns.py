"""The kinds of column: in what order each fills, and when it may be written."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fivedice.rules.rows import NUMBER_ROWS
from fivedice.text import N_

Chains = list[range]
"""Runs of row numbers. Each run fills in its own order, whatever the others do."""
Timing = Literal["any", "first-roll", "two-rolls", "announced"]
Awaited = Literal["nothing", "announce", "all"]

_MAX = len(NUMBER_ROWS)
_MIN = _MAX + 1


def _any_order(rows: int) -> Chains:
    return [range(row, row + 1) for row in range(rows)]


def _downwards(rows: int) -> Chains:
    return [range(rows)]


def _upwards(rows: int) -> Chains:
    return [range(rows)[::-1]]


def _from_the_middle(rows: int) -> Chains:
    return [range(_MAX + 1)[::-1], range(_MIN, rows)]


def _from_the_ends(rows: int) -> Chains:
    return [range(_MAX + 1), range(_MIN, rows)[::-1]]


def _never(rows: int) -> Chains:
    return []


@dataclass(frozen=True)
class Column:
    id: str
    label: str
    short: str
    text: str
    """Its rule, for the rules page."""
    chains: Callable[[int], Chains]
    """The order of filling, given the number of rows."""
    timing: Timing = "any"
    waits_for: Awaited = "nothing"
    """Which of the player's other columns must be full first, if the sheet has them."""
    needs_product: bool = False
    """Whether its order turns on the `max` and `min` rows."""
    times: int = 1
    """How often its total counts."""
    brief: str | None = None
    """What to know in play, where `text` is too long to read there."""

    @property
    def played(self) -> bool:
        return self.chains is not _never

    @property
    def is_free(self) -> bool:
        """Whether any of its cells may be written, after any roll."""
        return self.chains is _any_order and self.timing == "any" and self.waits_for == "nothing"

    def rolls_within(self, rolls: int) -> int:
        """How many of a turn's rolls can build a hand for it."""
        return min(rolls, {"first-roll": 1, "two-rolls": 2}.get(self.timing, rolls))


DOWN = Column("down", N_("Down"), "↓", N_("Fills from the top, in order."), _downwards)
FREE = Column("free", N_("Free"), "↕", N_("Fills in any order."), _any_order)
UP = Column("up", N_("Up"), "↑", N_("Fills from the bottom, in order."), _upwards)
ANNOUNCE = Column(
    "announce",
    N_("Announce"),
    "N",
    N_(
        "Announce a cell after the first roll, and the turn must end in it. Writing here straight "
        "after the first roll counts as announcing."
    ),
    _any_order,
    timing="announced",
    brief=N_("Tap a cell right after your first roll, and the turn must end in it."),
)
MIDDLE_OUT = Column(
    "middle-out",
    N_("Middle out"),
    "↑↓",
    N_("Fills upwards from max and downwards from min."),
    _from_the_middle,
    needs_product=True,
)
ENDS_IN = Column(
    "ends-in",
    N_("Ends in"),
    "↓↑",
    N_("Fills downwards from the top to max, and upwards from the bottom to min."),
    _from_the_ends,
    needs_product=True,
)
HAND = Column(
    "hand",
    N_("Hand"),
    "R",
    N_("Fills in any order, but only straight after the first roll."),
    _any_order,
    timing="first-roll",
)
TWO_ROLLS = Column(
    "two-rolls",
    N_("Two rolls"),
    "R2",
    N_("Fills in any order, but only after the first or the second roll."),
    _any_order,
    timing="two-rolls",
)
DIRECTED = Column(
    "directed",
    N_("Directed"),
    "D",
    N_(
        "If the turn before yours announced a row and this cell is empty, your turn must end here "
        "and cannot announce. Otherwise it opens once your Announce column is full."
    ),
    _any_order,
    waits_for="announce",
    brief=N_("A row announced in the turn before must be played here. The rest wait for a full N."),
)
LAST = Column(
    "last",
    N_("Last"),
    "O",
    N_("Fills from the top, once all your other columns are full."),
    _downwards,
    waits_for="all",
)
BEST = Column(
    "best",
    N_("Best"),
    "M",
    N_("Is never played. Once a row is full, it copies the highest entry, or the lowest min."),
    _never,
)
X1 = Column(
    "x1", N_("Single"), "×1", N_("Fills in any order, and its total counts once."), _any_order
)
X2 = Column(
    "x2",
    N_("Double"),
    "×2",
    N_("Fills in any order, and its total counts twice, bonuses included."),
    _any_order,
    times=2,
)
X3 = Column(
    "x3",
    N_("Triple"),
    "×3",
    N_("Fills in any order, and its total counts three times, bonuses included."),
    _any_order,
    times=3,
)

COLUMN_KINDS = {
    column.id: column
    for column in (
        *(DOWN, FREE, UP, ANNOUNCE, MIDDLE_OUT, ENDS_IN, HAND, TWO_ROLLS, DIRECTED, LAST, BEST),
        *(X1, X2, X3),
    )
}
"""A new kind may go anywhere. Saved weights rely on the order of the others."""
