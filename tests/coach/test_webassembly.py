"""The site's build refuses a kernel that a browser would call wrongly."""

import numba
import numpy as np
import pytest

from fivedice.coach import webassembly

FLOATS = np.zeros(4, np.float32)


def first(floats):
    return floats[0]


def rest(floats):
    return floats[1:]


def nothing(_anything):
    pass


@pytest.mark.parametrize(
    ("function", "argument", "named"),
    [
        (first, FLOATS, "float32"),
        (rest, FLOATS, "array"),
        (nothing, FLOATS[::2], "array"),
        (nothing, (FLOATS, np.int32(1)), "int32"),
    ],
)
def test_a_type_that_cannot_be_passed_stops_the_build(function, argument, named, tmp_path):
    kernel = numba.njit(function)
    kernel(argument)

    with pytest.raises(TypeError, match=f"{function.__name__}: a value of type {named}"):
        webassembly._write(kernel, tmp_path)

    assert list(tmp_path.iterdir()) == []
