"""The names in `fivedice.__all__`, with their signatures and members."""

import ast
import inspect

import pytest

import fivedice


def describe():
    names = {}
    examples = {type(each): each for each in _example_errors()}
    for name in fivedice.__all__:
        value = getattr(fivedice, name)
        if inspect.isclass(value):
            names[name] = _class(value) | _members(value, examples.get(value))
        elif callable(value):
            names[name] = {"parameters": parameters(value)}
        else:
            names[name] = {"is": type(value).__name__, "values": list(value)}
    solution = fivedice.solve(fivedice.load_rules("generala"), threads=1)
    names["solve"]["result"] = _members(type(solution), solution)
    return names


def parameters(function, skipped=0):
    """As they would be typed after `lambda`. A default that is no literal is `...`."""
    plain = [
        each.replace(annotation=each.empty, default=_literal(each.default))
        for each in list(inspect.signature(function).parameters.values())[skipped:]
    ]
    return str(inspect.Signature(plain))[1:-1].replace("=Ellipsis", "=...")


def _literal(default):
    if default is not inspect.Parameter.empty:
        try:
            ast.literal_eval(repr(default))
        except (ValueError, SyntaxError):
            return ...
    return default


def _class(kind):
    bases = [base.__name__ for base in kind.__mro__[1:-1] if _is_builtin(base) or _is_public(base)]
    facts = {"parameters": parameters(kind), "inherits": bases}
    # A named tuple can be unpacked, so it can't grow.
    return facts | ({"length": len(kind._fields)} if issubclass(kind, tuple) else {})


def _members(kind, example):
    names = set(vars(example) if example else ())
    for base in kind.__mro__:
        if not _is_builtin(base):
            names |= {*vars(base), *inspect.get_annotations(base)}
    return {f".{name}": _member(kind, name) for name in sorted(names) if name[0] != "_"}


def _member(kind, name):
    member = inspect.getattr_static(kind, name, None)
    if isinstance(member, classmethod | staticmethod):
        return {"is": "class method", "parameters": parameters(getattr(kind, name))}
    if inspect.isfunction(member):
        return {"is": "method", "parameters": parameters(member, skipped=1)}
    return {"is": "attribute"}  # A caller can't tell a field from a property.


def _example_errors():
    """Only an instance shows the attributes that its constructor sets."""
    yield fivedice.FivediceError()
    for read, text in ((fivedice.read_rules, "dice = 0"), (fivedice.read_record, "rules: stud\n7")):
        with pytest.raises(fivedice.FivediceError) as raised:
            read(text)
        yield raised.value


def _is_builtin(kind):
    return kind.__module__ == "builtins"


def _is_public(kind):
    return kind.__name__ in fivedice.__all__ and getattr(fivedice, kind.__name__) is kind
