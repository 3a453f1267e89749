"""Marks the functions that are compiled: a `kernel`, which Python calls, and a `step` of one.

Numba compiles them where it can run. A browser gets them compiled already, with the site.
"""

import sys
from typing import TypeVar

if sys.platform == "emscripten":
    from fivedice.coach.kernels.precompiled import kernel, step
else:
    from fivedice.coach.kernels.native import kernel, step

__all__ = ["kernel", "step", "uncompiled"]

Function = TypeVar("Function")


def uncompiled(function: Function) -> Function:
    """A step as Python can call it."""
    return getattr(function, "py_func", function)
