"""Keeps solved tables in the user's cache folder."""

import hashlib
from pathlib import Path

import numpy as np

from fivedice.coach.compiling import source_stamp
from fivedice.coach.disk_cache import DiskCache
from fivedice.coach.exact.coach import ExactCoach
from fivedice.coach.exact.model import model_of
from fivedice.coach.exact.solver import solve_table
from fivedice.rules import Rules

_TABLES = DiskCache("tables", limit=256 * 2**20)
_STAMP = source_stamp(Path(__file__).parent)


def exact_coach(rules: Rules) -> ExactCoach:
    """The coach for a one-column sheet. It solves on one thread, to leave a server the rest."""
    # The points are in the key, in case a later release scores the same rules differently.
    model = model_of(rules)[0]
    points = hashlib.sha256(model.points.tobytes() + model.joker_points.tobytes()).hexdigest()
    key = f"{_STAMP} {rules.fingerprint} {points}"
    if (stored := _TABLES.read(key)) is not None:
        return ExactCoach(rules, np.frombuffer(stored, np.float32).copy())
    table = solve_table(rules, threads=1)
    _TABLES.write(key, table.data)
    return ExactCoach(rules, table)
