"""Keeps full garbage collections rare, since each one stops every game.

By the usual thresholds, a request that waits for the disk lives long enough to count as old. A busy
server then looks through all its sockets and games every few seconds, and finds next to nothing.
"""

import gc

# The first is more than the requests under way hold between them. The second keeps the middle
# collections rare too. Together they put some 350,000 new objects between two full ones.
_THRESHOLDS = (10_000, 10, 2)


def collect_seldom() -> None:
    gc.freeze()  # What exists by now lives for ever.
    gc.set_threshold(*_THRESHOLDS)
