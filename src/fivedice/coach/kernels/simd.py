"""What kernels do with lanes, as Numba intrinsics. Kernels import these from `lanes`.

LLVM turns each operation into whatever the processor has: one AVX-512 instruction, two of AVX2,
or four of NEON or WebAssembly. Nothing here checks an index.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from fivedice.coach.kernels.vectors import LANES

_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_POSITIONS = ir.VectorType(ir.IntType(32), LANES)

# Numba's extension points carry no types.
_intrinsic: Callable[[Any], Any] = intrinsic
_type_callable: Any = type_callable
_lower_builtin: Any = lower_builtin


class _LanesType(types.Type):
    pass


_lanes = _LanesType("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)  # type: ignore[no-untyped-call]


def _is_floats(array: Any) -> bool:
    return isinstance(array, types.Array) and array.dtype == types.float32 and array.layout == "C"


def _address(context: Any, builder: Any, signature: Any, arguments: Any, step: int) -> Any:
    """Where the vector is that starts `arguments[1]` steps into the array `arguments[0]`."""
    start = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    offset = builder.mul(arguments[1], arguments[1].type(step))
    return builder.bitcast(builder.gep(start, [offset], inbounds=True), _VECTOR.as_pointer())


def _loader(step: int) -> Any:
    def load(_typing: Any, array: Any, index: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            address = _address(context, builder, signature, arguments, step)
            return builder.load(address, typ=_VECTOR, align=4)

        return (_lanes(array, types.intp), emit) if _is_floats(array) else None

    return _intrinsic(load)


def _storer(step: int) -> Any:
    def store(_typing: Any, array: Any, index: Any, lanes: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            builder.store(arguments[2], _address(context, builder, signature, arguments, step), 4)

        return (types.void(array, types.intp, _lanes), emit) if _is_floats(array) else None

    return _intrinsic(store)


load = _loader(LANES)
"""`load(array, n)`: the n-th vector of a contiguous array, so row n of one shaped (rows, LANES)."""
store = _storer(LANES)
"""`store(array, n, lanes)`: the reverse of `load`."""
load_at = _loader(1)
"""`load_at(array, offset)`: the vector that starts at any offset of the flattened array."""
store_at = _storer(1)
"""`store_at(array, offset, lanes)`: the reverse of `load_at`."""


def _spread(builder: Any, value: Any) -> Any:
    single = builder.insert_element(
        ir.VectorType(value.type, LANES)(None), value, ir.IntType(32)(0)
    )
    return builder.shuffle_vector(single, single, _POSITIONS(None))


@_intrinsic
def splat(_typing: Any, number: Any) -> Any:
    """`splat(number)`: the same number in every lane."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return _spread(builder, arguments[0])

    return _lanes(types.float32), emit


@_intrinsic
def splice(_typing: Any, a: Any, b: Any, lane: Any) -> Any:
    """`splice(a, b, lane)`: `a` before that lane, and `b` from it on. It may be out of range."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        before = builder.icmp_signed(
            "<", _POSITIONS(list(range(LANES))), _spread(builder, arguments[2])
        )
        return builder.select(before, arguments[0], arguments[1])

    return _lanes(_lanes, _lanes, types.int32), emit


@_intrinsic
def first_lane(_typing: Any, lanes: Any) -> Any:
    """`first_lane(lanes)`: lane 0."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.extract_element(arguments[0], ir.IntType(32)(0))

    return types.float32(_lanes), emit


@_intrinsic
def lane_sum(_typing: Any, lanes: Any) -> Any:
    """`lane_sum(lanes)`: the sum of all the lanes, added pairwise."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        sums, apart = arguments[0], LANES // 2
        while apart:
            partners = _POSITIONS([lane ^ apart for lane in range(LANES)])
            sums = builder.fadd(sums, builder.shuffle_vector(sums, sums, partners))
            apart //= 2
        return builder.extract_element(sums, ir.IntType(32)(0))

    return types.float32(_lanes), emit


@_intrinsic
def multiply_add(_typing: Any, a: Any, b: Any, c: Any) -> Any:
    """`multiply_add(a, b, c)`: a × b + c, in one instruction where there is one."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        shape = ir.FunctionType(_VECTOR, [_VECTOR] * 3)
        declare: Any = cgutils.get_or_insert_function
        return builder.call(declare(builder.module, shape, f"llvm.fmuladd.v{LANES}f32"), arguments)

    return _lanes(_lanes, _lanes, _lanes), emit


@_intrinsic
def maximum(_typing: Any, a: Any, b: Any) -> Any:
    """`maximum(a, b)`: the greater of each pair of lanes."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *arguments), *arguments)

    return _lanes(_lanes, _lanes), emit


@_intrinsic
def add_atomically(_typing: Any, counter: Any, amount: Any) -> Any:
    """`add_atomically(counter, amount)`: add to `counter[0]`, and return what it was."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        return builder.atomic_rmw("add", address, arguments[1], "monotonic")

    return types.int32(counter, types.int32), emit


def _define_operator(symbol: Any, instruction: str) -> None:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*arguments)

    _type_callable(symbol)(lambda _context: lambda a, b: _lanes if a == b == _lanes else None)
    _lower_builtin(symbol, _LanesType, _LanesType)(emit)


for _symbols, _instruction in [
    ((operator.add, operator.iadd), "fadd"),
    ((operator.sub, operator.isub), "fsub"),
    ((operator.mul, operator.imul), "fmul"),
]:
    for _symbol in _symbols:
        _define_operator(_symbol, _instruction)
