"""Finds the changes to a surface that would break a program. Additions break none."""

import inspect
import operator
import re
from inspect import Parameter

_BY_PLACE = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_GATHERING = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def breaks(old, new):
    """A line for each thing in `old` that `new` no longer offers."""
    found = []
    for name, was in old.items():
        if name not in new:
            found += [] if _is_spelt_out(name, new) else [f"{name} is gone"]
        elif isinstance(was, dict):
            found += [f"{name}: {each}" for each in breaks(was, new[name])]
        elif not _MAY_BECOME.get(name, operator.eq)(was, new[name]):
            found.append(f"{name} was {was!r} and is {new[name]!r}")
    for name, now in new.items():
        if name not in old and isinstance(now, dict) and now.get("required"):
            owner = name.rpartition(".")[0]
            if not owner or owner in old:  # No old program sends a part of something new.
                found.append(f"{name} is new and required")
    return found


def _is_spelt_out(path, new):
    """Whether a map has become an object that names its fields."""
    owner = re.escape(path.removesuffix("*"))
    return path.endswith(".*") and any(re.match(owner + r"\w", other) for other in new)


def _takes_the_same_calls(was, now):
    old, new = (_parameters(text) for text in (was, now))
    by_place = [each for each in new if each.kind in _BY_PLACE]
    by_name = {each.name: each for each in new if each.kind in _BY_NAME}
    heirs = []
    for place, each in enumerate(old):
        ways = [next((other for other in new if other.kind == each.kind), None)]
        if each.kind not in _GATHERING:
            ways = [next(iter(by_place[place:]), None)] if each.kind in _BY_PLACE else []
            ways += [by_name.get(each.name)] if each.kind in _BY_NAME else []
        heir = ways[0]
        if heir is None or heir is not ways[-1] or each.default not in (each.empty, heir.default):
            return False
        heirs.append(heir)
    added = (each for each in new if each not in heirs and each.kind not in _GATHERING)
    return all(each.default is not each.empty for each in added)


def _parameters(text):
    return list(inspect.signature(eval(f"lambda {text}: None")).parameters.values())


def _fit(narrow, wide):
    """Whether every value of the `narrow` types is one of the `wide` types."""
    wide = {*wide, "integer"} if "number" in wide else set(wide)
    return all(wide & {kind, kind.partition(":")[0], "any"} for kind in narrow)


def _keeps_all(was, now):
    return set(was) <= set(now)


# Any other fact must stay as it is.
_MAY_BECOME = {
    "parameters": _takes_the_same_calls,
    "accepts": _fit,
    "gives": lambda was, now: _fit(now, was),
    "required": lambda was, now: was or not now,
    "always": lambda was, now: now or not was,
    "repeats": lambda was, now: now or not was,
    "fields": _keeps_all,
    "help": _keeps_all,
    "inherits": _keeps_all,
    "values": _keeps_all,
    "variables": _keeps_all,
}
