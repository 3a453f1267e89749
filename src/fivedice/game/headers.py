"""The headers of a record: `key: value` lines that set the game up."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fivedice.game.errors import Unreadable
from fivedice.rules.errors import excerpt
from fivedice.text import N_

FORMAT = 1
SETUP = ("rules", "players", "set", "format")
NAMING = ("bots", "assisted", "left", "timed-out")
"""Headers that list some of the players."""
_PROOF = ("commitment", "salt", "secret", "dice-by", "rival-rolls")
OPTIONAL = ("title", "date", *NAMING, "bot-turns", "goals", *_PROOF)
"""Headers that say something about a game without changing how it replays."""

_QUOTED = r'"(?P<plain>(?:[^"]|"")*)"|[“„](?P<typeset>[^“”]*)[”“]'
_NAME = {
    between: re.compile(
        rf' ?(?:(?:{_QUOTED}) ?|(?P<bare>(?!")[^{between}#]*))(?P<end>[{between}]|#.*|$)'
    )
    for between in (",", ",;")
}
_JOINED = re.compile(
    r"[;/|&+]|. (?:and|i|vs\.?|v|against|protiv|[-–—]|[2-5][.):]) .|^and .", re.IGNORECASE
)
_A_COUNT = re.compile("[2-5]")


class _Name(NamedTuple):
    text: str
    is_quoted: bool
    end: str


def read_names(text: str, between: str = ",") -> list[str]:
    """As we write them: one with a comma or `#` is quoted, with any quote in it doubled."""
    return [name.text for name in _listed(text, between)]


def read_players(text: str) -> list[str]:
    """As people type them, between commas or semicolons. What may be one or several is refused."""
    names = _listed(text, ",;")
    if len({name.end for name in names[:-1]}) > 1:
        raise _unclear(text)
    for name in names:
        if not name.is_quoted and _is_doubtful(name.text, len(names)):
            raise _unclear(name.text)
    return [name.text for name in names]


def read_player(text: str) -> str:
    """The name on a line such as `Player 2: Blue`."""
    name, *others = _listed(text, ",;")
    if others or (not name.is_quoted and _JOINED.search(name.text)):
        raise _unclear(text)
    return name.text


def write_names(names: Iterable[str]) -> str:
    names = list(names)

    def needs_quotes(name: str) -> bool:
        return bool(re.search('[,#"“”„]', name)) or _is_doubtful(name, len(names))

    return ", ".join(quoted(name) if needs_quotes(name) else name for name in names)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _is_doubtful(name: str, listed: int) -> bool:
    return bool(_JOINED.search(name) or (listed == 1 and _A_COUNT.fullmatch(name)))


def _unclear(text: str) -> Unreadable:
    template = N_(
        "“{text}” could be one player or several. "
        "Put commas between players, or quotes around one name."
    )
    return Unreadable(template, text=excerpt(text))


def _listed(text: str, between: str) -> list[_Name]:
    names = list(_names(text, between))
    # Separators after the last name are a slip, or a spreadsheet's empty cells.
    while len(names) > 1 and not names[-1].text:
        names.pop()
    return names


def _names(text: str, between: str) -> Iterator[_Name]:
    position = 0
    while found := _NAME[between].match(text, position):
        inner = found["typeset"] or (found["plain"] or "").replace('""', '"')
        yield _Name(inner or (found["bare"] or "").strip(), bool(inner), found["end"])
        if found["end"] not in (",", ";"):
            return
        position = found.end()
    template = N_("The quotes in “{text}” do not enclose one whole name.")
    raise Unreadable(template, text=excerpt(text[position:].strip()))
