"""Keeps full garbage collections rare, since each one stops every game.

By the usual thresholds, a request that waits for the disk lives long enough to count as old. A busy
server then looks through all its sockets and games every few seconds, and finds next to nothing.
"""

import gc

# The first is more than the requests under way hold between them. Together they put half a million
# new objects between one full collection and the next.
_THRESHOLDS = (10_000, 1, 15)


def collect_seldom() -> None:
    gc.freeze()  # What exists by now lives for ever.
    gc.set_threshold(*_THRESHOLDS)
