"""The one pool of exact chances that all sheets and games share. When full, it starts afresh."""

import sys
import threading
import time
from functools import cache

import numpy as np

from fivedice.coach.exact.model import ENDINGS, Model, workspace
from fivedice.coach.exact.reaching import DONE, FULL, KEPT, Pool, reach
from fivedice.coach.kernels.lanes import LANES, Floats, aligned

MOST_CELLS = 8
"""The most empty cells that a position may have."""
MOST_NEED = 2**12 * LANES

_CAPACITY = 2**19 if sys.platform == "emscripten" else 2**21
"""In blocks, of 96 bytes with their index."""
_BLOCKS_A_STEP = 256


class Chances:
    def __init__(self, capacity: int = _CAPACITY) -> None:
        self._pool = Pool(
            places=np.zeros((2 * capacity, 2), np.int64),
            blocks=aligned(capacity, LANES),
            counts=np.zeros(2, np.int64),
            waiting=np.zeros((2 * ENDINGS * MOST_CELLS, 3), np.int64),
            pair=aligned(2, LANES),
        )
        self._space = workspace()
        self._lock = threading.Lock()

    def of(self, model: Model, owner: int, state: tuple[int, int], needs: range) -> Floats | None:
        """(endings + 1, needs): after each ending, and then before the turn.

        None if even an empty pool is too small for them.
        """
        wanted = np.clip(np.arange(needs.start, needs.stop), 0, MOST_NEED) - 1
        blocks = range(int(wanted[0]) // LANES, int(wanted[-1]) // LANES + 1)
        given = np.zeros((len(blocks), model.first_ending[model.rows] + 1, LANES), np.float32)
        for block, room in zip(blocks, given, strict=True):
            if not self._fill(model, owner, (*state, block), room.ravel()):
                return None
        return given[wanted // LANES - blocks.start, :, wanted % LANES].T

    def _fill(self, model: Model, owner: int, wanted: tuple[int, int, int], given: Floats) -> bool:
        pool, own = self._pool, 0
        while True:
            with self._lock:
                own -= pool.counts[KEPT]
                state = reach(model, owner, wanted, _BLOCKS_A_STEP, pool, self._space, given)
                own += pool.counts[KEPT]
                if state == FULL:
                    pool.places[:], pool.counts[KEPT] = 0, 0
                    if own >= len(pool.blocks):
                        return False
                    own = 0
            if state == DONE:
                return True
            time.sleep(0)  # Or the lock would never pass to another thread.


shared_chances = cache(Chances)
