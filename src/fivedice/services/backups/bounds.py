"""What a game in a backup may hold, since anybody could have written the file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import MISSING, field, fields, is_dataclass, make_dataclass
from functools import cache
from types import GenericAlias, NoneType
from typing import Annotated, Any, cast, get_args, get_origin

from fivedice.game import fairness
from fivedice.services.backups.contents import BadBackup, Copy
from fivedice.services.checking import Within, checked
from fivedice.services.errors import Malformed
from fivedice.services.stored import earlier, form
from fivedice.table import Kind, Mode, people
from fivedice.table.names import BOT_NAMES
from fivedice.table.rivalry import codes
from fivedice.table.rivalry.contests import MOST_RIVALS
from fivedice.text import N_

_BY_NAME = {
    **dict.fromkeys(("id", "game_id", "series"), Within(pattern="[0-9a-z]{1,24}")),
    **dict.fromkeys(
        ("created_at", "updated_at", "finished_at", "amended_at"), Within(least=1, most=2**33)
    ),
    **dict.fromkeys(("secret", "commitment", "salt"), Within(pattern="[0-9a-z-]{0,400}")),
    # Restoring cleans or replays these.
    **dict.fromkeys(("title", "date", "moves"), Within()),
    "name": Within(longest=200),
    "choices": Within(longest=codes.LONGEST),
    "totals": Within(longest=codes.LONGEST),
    "bot": Within(pattern="|".join(BOT_NAMES)),
    "who": Within(pattern=people.ID),
    "chair": Within(least=0, most=20),
    "bot_turns": Within(least=0, most=1000),
    "goals": Within(pattern="((mean|win|[1-9][0-9]{0,4})( |$)){0,8}"),
    "rival_rolls": Within(pattern=fairness.RIVAL_ROLLS.pattern),
    "rivals": Within(longest=MOST_RIVALS),
    "mark": Within(least=0, most=codes.MARKS - 1),
}
_BY_TYPE: dict[type, Within] = {
    str: Within(pattern=r"[^\x00-\x1f\x7f-\x9f]{0,200}"),
    int: Within(least=-(2**31), most=2**31 - 1),
    float: Within(least=-(2**33), most=2**33),
    tuple: Within(longest=20),
}
"""For any other field, so that a new one is bounded from the start."""


def checked_copy(sent: object) -> Copy:
    """From a game in any format, or else `Malformed`."""
    line = earlier.backups_game(checked(dict, sent))
    if line["format"] != form.FORMAT:
        raise BadBackup
    checked(_bounded(Copy), {name: value for name, value in line.items() if name != "format"})
    return form.read(Copy, line)


@contextmanager
def naming_the_damage() -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise BadBackup(N_("It is damaged. {field}: {problem}"), **error.details) from None


@cache
def _bounded(kind: Any, name: str = "") -> Any:
    """The type against which the plain data of such a field is checked."""
    arguments = get_args(kind)
    if kind is Kind:
        return Mode
    if NoneType in arguments:
        return _bounded(arguments[0], name) | None
    if get_origin(kind) is tuple:
        listed = GenericAlias(list, _bounded(arguments[0]))
        return Annotated[listed, _BY_NAME.get(name, _BY_TYPE[tuple])]
    if not is_dataclass(kind):
        return Annotated[kind, _BY_NAME.get(name, _BY_TYPE[kind])] if kind in _BY_TYPE else kind
    parts = [
        (
            each.name,
            _bounded(cast(Any, each.type), each.name),
            field() if each.default is each.default_factory is MISSING else field(default=None),
        )
        for each in fields(kind)
    ]
    return make_dataclass("Bounded", parts, kw_only=True)
