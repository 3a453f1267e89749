"""The width of a vector, and arrays that are laid out for it."""

import numpy as np
from numpy.typing import NDArray

LANES = 16
_BYTES = 4 * LANES

Floats = NDArray[np.float32]


def aligned(*shape: int) -> Floats:
    """Zeros that start on a cache line, where a vector loads in one access instead of two."""
    size = int(np.prod(shape))
    spare = np.zeros(size + LANES, np.float32)
    start = -spare.ctypes.data % _BYTES // 4
    return spare[start : start + size].reshape(shape)
