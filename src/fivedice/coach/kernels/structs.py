"""Fixed-size C structs that Python fills in and kernels read.

A kernel receives a struct as one pointer and knows the shape of each array in it, so one compiled
kernel serves every sheet, and a call costs the same however many arrays it needs.
"""

from typing import Any

import numpy as np

from fivedice.coach.kernels.lanes import aligned

Struct = Any
"""One NumPy record. Its fields are attributes, in Python and in kernels alike."""


def struct(**fields: Any) -> np.dtype[Any]:
    """The type of a struct. Put arrays of whole vectors first, to keep them on cache lines."""
    return np.dtype((np.record, np.dtype(list(fields.items()), align=True)))


def blank(kind: np.dtype[Any]) -> Struct:
    """A struct full of zeros."""
    memory = aligned(kind.itemsize // 4 + 1).view(np.uint8)
    return memory[: kind.itemsize].view(kind)[0]
