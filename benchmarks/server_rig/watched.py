"""`fivedice serve`, noting how long each full garbage collection stops it.

SIGUSR1 brings one on.
"""

import gc
import os
import signal
import sys
import time
from pathlib import Path

from fivedice.cli import main

OLDEST_GENERATION = 2

notes = Path(os.environ["FIVEDICE_HOME"], "collections").open("a", buffering=1)  # noqa: SIM115
began = 0.0


def note(phase, collection):
    global began
    if phase == "start":
        began = time.perf_counter()
    elif collection["generation"] == OLDEST_GENERATION:
        print(time.perf_counter() - began, file=notes)


gc.callbacks.append(note)
signal.signal(signal.SIGUSR1, lambda *_signal: gc.collect())
sys.argv[1:] = ["serve"]
main()
