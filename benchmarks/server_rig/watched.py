"""`fivedice serve`, noting how long each full garbage collection stops it."""

import gc
import os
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
sys.argv[1:] = ["serve"]
main()
