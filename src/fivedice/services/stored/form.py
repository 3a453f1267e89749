"""A table ⇄ plain data, derived from its dataclasses.

A field is written under its own name, and left out while it has its default. So a new field with a
default needs no edit here and no new format. A release that lacks it refuses to read a game that
uses it, or any list that has one. A new name, meaning or default needs a new `FORMAT`, and a step
in `earlier`.

A form names its rules by their `content_id`. Its moves are kept beside it, as tokens.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType
from typing import Any, TypeAlias, TypeVar, cast, get_args, get_origin

from fivedice.game import Game
from fivedice.game.tokens import Tokens
from fivedice.rules import Rules
from fivedice.services.errors import StorageFailed
from fivedice.table import KINDS, Kind, Summary, Table
from fivedice.table.play import Play
from fivedice.table.sheet_ids import content_id
from fivedice.text import N_

FORMAT = 5
"""Of a form, and so of a backup."""

Form: TypeAlias = dict[str, Any]
T = TypeVar("T")


class NewerForm(StorageFailed):
    template = N_("A newer release of fivedice has stored this game. Upgrade first.")


def form_of(game: object) -> Form:
    """Of a table's `Summary`, or of its copy for a backup."""
    return {"format": FORMAT, **plain(game)}


def summary_of(form: Form, rules: Rules) -> Summary:
    return read(Summary, form | {"rules": rules})


def table_of(game: Summary, known: Table | None, tokens: str) -> Table:
    """`tokens` are the moves since `known`, or else all. None of them is replayed."""
    names = [seat.name for seat in game.seats]
    play = known.play if known else Play(Game.new(game.rules, names))
    play = play.continued(Tokens(tokens), game.progress)
    return Table(**game.facts(), play=play.seating(names) if known else play)


def read(kind: type[T], form: Form) -> T:
    """The form is trusted."""
    values = dict(form)
    if values.pop("format") != FORMAT:
        raise NewerForm
    return cast(T, _reader(cast(Any, kind))(values))


def plain(value: Any) -> Any:
    if isinstance(value, str | int | float):  # Nearly all are, and every move writes a form.
        return value
    if isinstance(value, tuple | list):
        return list(map(plain, value))
    if isinstance(value, Kind):
        return value.id
    if isinstance(value, Rules):
        return content_id(value)
    if not is_dataclass(value):
        return value
    return {
        name: plain(held)
        for name, default in _defaults(cast(Any, type(value))).items()
        if (held := getattr(value, name)) is not default and held != default
    }


@cache
def _defaults(kind: Any) -> dict[str, object]:
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(kind)
    }


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    arguments = get_args(kind)
    if kind is Kind:
        return KINDS.__getitem__
    if get_origin(kind) is tuple:
        item = _reader(arguments[0])
        return lambda values: tuple(map(item, values))
    if NoneType in arguments:
        inner = _reader(arguments[0])
        return lambda value: None if value is None else inner(value)
    return _dataclass_reader(kind) if is_dataclass(kind) and kind is not Rules else _as_it_is


def _dataclass_reader(kind: Any) -> Callable[[Form], Any]:
    readers = {each.name: _reader(cast(Any, each.type)) for each in fields(kind)}

    def read_fields(values: Form) -> Any:
        # A field that was skipped would be lost at the next write.
        if not values.keys() <= readers.keys():
            raise NewerForm
        return kind(**{name: readers[name](value) for name, value in values.items()})

    return read_fields


def _as_it_is(value: T) -> T:
    return value
