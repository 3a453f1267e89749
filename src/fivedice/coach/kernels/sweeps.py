"""The two passes over the lattice that search a turn exactly, sixteen positions at a time.

`worth` is (holds, LANES), best made by `lanes.aligned`; the other arrays are a `Lattice`'s. One
roll of a turn is searched backwards like this:

1. Fill the rolls' rows with what each roll is worth.
2. `rate_holds`: now each smaller row is what holding those dice and rolling the rest is worth.
3. Fill the rolls' rows with what the roll before is worth if the player stops there.
4. `keep_best`: now each roll's row is the best of stopping and of every hold within it.
"""

import numpy as np
from numpy.typing import NDArray

from fivedice.coach.kernels.compiling import step
from fivedice.coach.kernels.lanes import Floats, Lanes, load, maximum, splat, store
from fivedice.coach.kernels.lattice import LINK_BITS

Links = NDArray[np.int64]


@step
def rate_holds(worth: Floats, links_up: Links) -> None:
    """A hold is worth the mean of its six neighbours with one more die. Row 0 is a fresh roll."""
    sixth = splat(1 / 6)
    for hold in range(len(links_up) - 1, -1, -1):
        links = links_up[np.uintp(hold)]
        low = _neighbour(worth, links, 0) + _neighbour(worth, links, 1)
        middle = _neighbour(worth, links, 2) + _neighbour(worth, links, 3)
        high = _neighbour(worth, links, 4) + _neighbour(worth, links, 5)
        store(worth, hold, (low + middle + high) * sixth)


@step
def keep_best(worth: Floats, links_down: Links) -> None:
    """Raise each row to the best of any hold within it: a running maximum from "keep none" up."""
    for hold in range(1, len(links_down)):
        links = links_down[np.uintp(hold)]
        best = maximum(load(worth, hold), _neighbour(worth, links, 0))
        best = maximum(best, maximum(_neighbour(worth, links, 1), _neighbour(worth, links, 2)))
        if links >> 3 * LINK_BITS:
            best = maximum(best, _neighbour(worth, links, 3))
            if links >> 4 * LINK_BITS:
                best = maximum(best, _neighbour(worth, links, 4))
                best = maximum(best, _neighbour(worth, links, 5))
        store(worth, hold, best)


@step
def _neighbour(worth: Floats, links: int, which: int) -> Lanes:
    return load(worth, links >> which * LINK_BITS & (1 << LINK_BITS) - 1)
