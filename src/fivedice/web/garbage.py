"""Keeps the garbage collector's pauses short and rare, since each one stops every game.

Left alone, it collects when the number of objects has grown. A busy server replaces games as fast
as it drops them, so young objects would pile up unseen and then take a tenth of a second.
"""

import gc
import sys
import threading
import time

_YOUNG_EVERY = 0.5
_SUDDEN_GROWTH = 20_000
_GROWTH_BEFORE_ALL = 1.5
_NEVER = 2**30


def collect_by_the_clock() -> None:
    gc.freeze()  # What exists by now lives for ever.
    gc.set_threshold(_SUDDEN_GROWTH, 1, _NEVER)
    threading.Thread(target=_collect, name="garbage", daemon=True).start()


def _collect() -> None:
    """Looking at everything takes a good part of a second, so it waits until memory has grown."""
    least = sys.getallocatedblocks()
    while True:
        time.sleep(_YOUNG_EVERY)
        gc.collect(generation=1)
        blocks = sys.getallocatedblocks()
        least = min(least, blocks)
        if blocks > least * _GROWTH_BEFORE_ALL:
            gc.collect()
            least = sys.getallocatedblocks()
