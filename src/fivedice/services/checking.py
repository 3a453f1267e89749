"""Checks what a request sends against the types that are declared for it.

A wrong type or an unknown field is refused, never guessed at. No library does this here, since
it has to run in a browser too.
"""

import json
import math
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache, reduce
from inspect import getfullargspec
from operator import or_
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from fivedice.rules.errors import BeyondLimit, UnreadableFile
from fivedice.rules.limits import check_json
from fivedice.rules.plaintext import decoded
from fivedice.services.errors import Malformed
from fivedice.text import N_, _

T = TypeVar("T")
_Path: TypeAlias = tuple[str | int, ...]
_Reader: TypeAlias = Callable[[Any, _Path], Any]

_WANTED = {
    str: N_("It must be text."),
    int: N_("It must be a whole number."),
    float: N_("It must be a number."),
    bool: N_("It must be true or false."),
    list: N_("It must be a list."),
    dict: N_("It must be a JSON object."),
}
_SURROGATE = re.compile("[\ud800-\udfff]")
_SWITCHES = {"true": True, "false": False}


@dataclass(frozen=True)
class Within:
    """Bounds on a value, to go in its `Annotated` type."""

    least: float | None = None
    most: float | None = None
    longest: int | None = None
    pattern: str | None = None

    def problem(self, value: Any) -> str | None:
        if self.least is not None and not value >= self.least:
            return _("It must be at least {least}.", least=self.least)
        if self.most is not None and not value <= self.most:
            return _("It must be at most {most}.", most=self.most)
        if self.longest is not None and len(value) > self.longest:
            return _("Its length must be at most {most}.", most=self.longest)
        if self.pattern is not None and not re.fullmatch(self.pattern, value):
            return _("It must match {pattern}.", pattern=self.pattern)
        return None

    def __get_pydantic_json_schema__(self, schema: Any, describe: Any) -> dict[str, Any]:
        """Puts the bounds in a server's OpenAPI document."""
        described = describe(schema)
        length = "maxItems" if described["type"] == "array" else "maxLength"
        bounds = {"minimum": self.least, "maximum": self.most, length: self.longest}
        keywords = bounds | {"pattern": self.pattern}
        return {**described, **{key: value for key, value in keywords.items() if value is not None}}


def checked(kind: type[T], sent: object) -> T:
    """Parsed JSON as that dataclass, or else `Malformed` with the field at fault."""
    return cast(T, _reader(cast(Any, kind))(sent, ()))


def parsed(body: bytes) -> object:
    try:
        source = decoded(body)
        check_json(source)
        return json.loads(source)
    except (BeyondLimit, UnreadableFile) as error:
        raise Malformed.at((), _(error.template, **error.details)) from None
    except ValueError:
        raise Malformed.at((), _("It is not JSON.")) from None


def checked_parameters(function: Callable[..., object], sent: Mapping[str, str]) -> dict[str, Any]:
    """An address's parameters, as `function`'s keyword-only arguments. Any others are ignored.

    An argument that is a dataclass stands for its own keywords.
    """
    given = {}
    for name, kind, read, is_required in _keywords(function):
        if isinstance(kind, type) and is_dataclass(kind):
            given[name] = kind(**checked_parameters(kind, sent))
        elif name in sent:
            given[name] = read(_from_text(kind, sent[name]), (name,))
        elif is_required:
            raise Malformed.at((name,), _("It is missing."))
    return given


@cache
def _keywords(function: Callable[..., object]) -> list[tuple[str, Any, _Reader, bool]]:
    kinds, declared = get_type_hints(function, include_extras=True), getfullargspec(function)
    optional = declared.kwonlydefaults or {}
    return [
        (name, _plainest(kinds[name]), _reader(kinds[name]), name not in optional)
        for name in declared.kwonlyargs
    ]


def _plainest(kind: Any) -> Any:
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind = get_args(kind)[0]
    return kind


def _from_text(kind: Any, text: str) -> object:
    """What the text spells, or else the text itself, for the reader to refuse."""
    if kind is bool:
        return _SWITCHES.get(text, text)
    with suppress(ValueError):
        if kind is int or (kind is float and math.isfinite(float(text))):
            return kind(text)
    return text


@cache
def _reader(kind: Any) -> _Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _bounded(*arguments)
    if origin is Literal:
        return _one_of(arguments)
    if origin in (Union, UnionType):
        if NoneType in arguments:
            return _optional(_reader(reduce(or_, arguments[:-1])))
        return _tagged(arguments) if is_dataclass(arguments[0]) else _either(arguments)
    if origin is list:
        return _list_of(_reader(arguments[0]))
    return _object(kind) if is_dataclass(kind) else _plain(origin or kind)


def _plain(kind: type) -> _Reader:
    accepted = (int, float) if kind is float else (kind,)

    def read(value: Any, path: _Path) -> Any:
        # Half a surrogate pair is valid JSON, but no text that could be stored.
        if type(value) not in accepted or (kind is str and _SURROGATE.search(value)):
            raise Malformed.at(path, _(_WANTED[kind]))
        return value

    return read


def _bounded(kind: Any, bounds: Within) -> _Reader:
    # A list is measured before its items are read, so that a long one costs nothing.
    outline, inner = _plain(get_origin(kind) or kind), _reader(kind)

    def read(value: Any, path: _Path) -> Any:
        if problem := bounds.problem(outline(value, path)):
            raise Malformed.at(path, problem)
        return inner(value, path)

    return read


def _one_of(choices: tuple[object, ...]) -> _Reader:
    listed = ", ".join(map(str, choices))

    def read(value: Any, path: _Path) -> Any:
        if value not in choices:
            raise Malformed.at(path, _("It must be one of: {choices}.", choices=listed))
        return value

    return read


def _optional(inner: _Reader) -> _Reader:
    return lambda value, path: None if value is None else inner(value, path)


def _either(kinds: tuple[Any, ...]) -> _Reader:
    """One of several plain types. Anything else is refused as the first."""
    readers = {_plainest(kind): _reader(kind) for kind in kinds}
    return lambda value, path: readers.get(type(value), _reader(kinds[0]))(value, path)


def _list_of(item: _Reader) -> _Reader:
    whole = _plain(list)
    return lambda value, path: [
        item(each, (*path, at)) for at, each in enumerate(whole(value, path))
    ]


def _tagged(kinds: tuple[Any, ...]) -> _Reader:
    """One of several dataclasses, told apart by their `type`."""
    readers = {get_args(get_type_hints(kind)["type"])[0]: _reader(kind) for kind in kinds}
    whole, tag = _plain(dict), _one_of(tuple(readers))

    def read(value: Any, path: _Path) -> Any:
        chosen = tag(whole(value, path).get("type"), (*path, "type"))
        return readers[chosen](value, path)

    return read


def _object(kind: Any) -> _Reader:
    kinds = get_type_hints(kind, include_extras=True)
    readers = {each.name: _reader(kinds[each.name]) for each in fields(kind)}
    required = [f.name for f in fields(kind) if f.default is f.default_factory is MISSING]
    whole = _plain(dict)

    def read(value: Any, path: _Path) -> Any:
        given = {}
        for name, sent in whole(value, path).items():
            if name not in readers:
                raise Malformed.at((*path, name), _("There is no such field."))
            given[name] = readers[name](sent, (*path, name))
        for name in required:
            if name not in given:
                raise Malformed.at((*path, name), _("It is missing."))
        return kind(**given)

    return read
