"""These count collections, and time nothing. Each runs in a process with a collector of its own."""

import subprocess
import sys

PRELUDE = """
import collections, gc
from fivedice.web.serving.garbage import collect_seldom

class Cycle:
    def __init__(self):
        self.itself = self

def full_collections():
    return gc.get_stats()[-1]["collections"]
"""

BURSTS_OF_WAITING_REQUESTS = """
before = full_collections()
for _burst in range(60):
    waiting = [[] for _each in range(6_400)]
    del waiting
print(full_collections() - before)
"""


def printed(script):
    return subprocess.check_output([sys.executable, "-c", PRELUDE + script], text=True).strip()


def test_bursts_of_requests_bring_on_no_full_collection():
    assert int(printed(BURSTS_OF_WAITING_REQUESTS)) > 0
    assert int(printed("collect_seldom()" + BURSTS_OF_WAITING_REQUESTS)) == 0


def test_cycles_that_die_old_do_not_pile_up_for_ever():
    most_alive = printed("""
collect_seldom()
open_sockets, most = collections.deque(maxlen=50_000), 0
for _round in range(30):
    open_sockets.extend(Cycle() for _each in range(100_000))
    most = max(most, len(gc.get_objects()))
print(most)
""")

    assert int(most_alive) < 750_000
