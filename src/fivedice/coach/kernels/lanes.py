"""Sixteen float32 values that a kernel handles as one: a SIMD vector.

Lanes add, subtract and multiply with the usual operators, and `simd` defines the rest. They exist
only inside kernels.
"""

import sys
from typing import Any

from fivedice.coach.kernels.vectors import LANES, Floats, aligned

if sys.platform == "emscripten":
    # A browser never runs a kernel's Python, so these need only be there to import.
    add_atomically = first_lane = lane_sum = load = load_at = maximum = None
    multiply_add = splat = splice = store = store_at = None
else:
    from fivedice.coach.kernels.simd import (
        add_atomically,
        first_lane,
        lane_sum,
        load,
        load_at,
        maximum,
        multiply_add,
        splat,
        splice,
        store,
        store_at,
    )

__all__ = [
    "LANES",
    "Floats",
    "Lanes",
    "add_atomically",
    "aligned",
    "first_lane",
    "lane_sum",
    "load",
    "load_at",
    "maximum",
    "multiply_add",
    "splat",
    "splice",
    "store",
    "store_at",
]

Lanes = Any
"""For annotations. Only Numba knows the real type."""
