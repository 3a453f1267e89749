"""YAtzee and Yamb: the rules, the game, its records, and a solver.

The names here are the public API, and keep working from release to release.
"""

from typing import TYPE_CHECKING

from fivedice.errors import FivediceError
from fivedice.game import (
    Announce,
    BadRecord,
    Game,
    IllegalMove,
    Keep,
    Outcome,
    Record,
    Roll,
    Score,
    Undo,
    Unreadable,
    Write,
    read_record,
    write_record,
)
from fivedice.rules import PRESETS, BadRules, Rules, Sheet, load_rules, read_rules, write_rules

if TYPE_CHECKING:
    from fivedice.coach import Solution

__all__ = [
    "PRESETS",
    "Announce",
    "BadRecord",
    "BadRules",
    "FivediceError",
    "Game",
    "IllegalMove",
    "Keep",
    "Outcome",
    "Record",
    "Roll",
    "Rules",
    "Score",
    "Sheet",
    "Undo",
    "Unreadable",
    "Write",
    "load_rules",
    "read_record",
    "read_rules",
    "solve",
    "write_record",
    "write_rules",
]


def solve(rules: Rules, threads: int | None = None) -> "Solution":
    """Solve a one-column sheet exactly. It always computes, on every core unless told otherwise."""
    from fivedice import (
        coach,  # Only now, so that the engine loads with the standard library alone.
    )

    return coach.solve(rules, threads)
