"""Keeps the garbage collector's pauses short, since each one stops every game.

Left alone, it collects when the number of objects has grown. A busy server replaces games as fast
as it drops them, so young objects would pile up unseen and then take a tenth of a second.
"""

import gc
import threading
import time
from itertools import count

_YOUNG_EVERY = 0.5
_ALL_EVERY = 600  # In collections of the young.
_SUDDEN_GROWTH = 20_000


def collect_by_the_clock() -> None:
    gc.freeze()  # What exists by now lives for ever.
    gc.set_threshold(_SUDDEN_GROWTH, 1, _ALL_EVERY)
    threading.Thread(target=_collect, name="garbage", daemon=True).start()


def _collect() -> None:
    for tick in count(1):
        time.sleep(_YOUNG_EVERY)
        gc.collect(generation=1 if tick % _ALL_EVERY else 2)
