"""Calls the kernels in a browser, where `coach.webassembly` has compiled them beforehand.

Each is a module of its own, which reads NumPy's arrays and structs where they lie.
"""

import ctypes
import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

FOLDER = Path(__file__).with_name("compiled")
ENTRY = "run"

SCALARS: dict[str, Any] = {
    "bool": ctypes.c_bool,
    "int64": ctypes.c_int64,
    "float64": ctypes.c_double,
}


def kernel(function: Function) -> Function:
    @wraps(function)
    def call(*arguments: Any) -> Any:
        compiled, signature = _loaded(name_of(function))
        result, error = SCALARS[signature["returns"] or "int64"](), ctypes.c_void_p()
        flat = _flattened(signature["takes"], arguments)
        if compiled(ctypes.byref(result), ctypes.byref(error), *flat) > 0:
            raise RuntimeError(f"The kernel {function.__name__} failed.")
        return result.value if signature["returns"] else None

    return cast(Function, call)


def step(function: Function) -> Function:
    """It is inside each kernel that calls it."""
    return function


def name_of(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}"


def layout(kind: np.dtype[Any], axes: int) -> str:
    """What must be the same where a kernel was compiled and where it is called."""
    return f"{axes} axes of {kind.itemsize} bytes"


@cache
def _loaded(name: str) -> tuple[Any, dict[str, Any]]:
    signature = json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    return ctypes.CDLL(str(FOLDER / f"{name}.so"))[ENTRY], signature


def _flattened(kinds: Sequence[Any], values: Sequence[Any]) -> Iterator[object]:
    """The arguments as Numba passes them: tuples spread out, and structs by their addresses."""
    for kind, value in zip(kinds, values, strict=True):
        if isinstance(kind, list):
            yield from _flattened(kind, value)
        elif kind in SCALARS:
            yield SCALARS[kind](value)
        else:
            yield from _in_place(kind, value)


def _in_place(kind: str, value: Any) -> Iterator[object]:
    array = np.frombuffer(value, value.dtype) if isinstance(value, np.void) else value
    if layout(value.dtype, value.ndim) != kind or not array.flags.c_contiguous:
        raise TypeError(f"A kernel wants {kind}, and got {layout(value.dtype, value.ndim)}.")
    address = ctypes.c_void_p(array.ctypes.data)
    if not value.ndim:
        yield address
        return
    # The first two are for counting references, which these kernels don't.
    yield from (None, None, ctypes.c_int64(array.size), ctypes.c_int64(array.itemsize), address)
    yield from map(ctypes.c_int64, (*array.shape, *array.strides))
