"""The headers of a record: `key: value` lines that set the game up."""

import re
from collections.abc import Iterable, Iterator

from fivedice.game.errors import Unreadable
from fivedice.rules.errors import excerpt
from fivedice.text import N_

FORMAT = 1
SETUP = ("rules", "players", "set", "format")
NAMING = ("bots", "assisted", "left", "timed-out")
"""Headers that list some of the players."""
_PROOF = ("commitment", "salt", "secret", "dice-by", "rival-rolls")
OPTIONAL = ("title", "date", *NAMING, "bot-turns", *_PROOF)
"""Headers that say something about a game without changing how it replays."""

_QUOTED = r'"(?P<plain>(?:[^"]|"")*)"|[“„](?P<typeset>[^“”]*)[”“]'
_NAME = re.compile(rf' ?(?:(?:{_QUOTED}) ?|(?P<bare>(?!")[^,#]*))(?P<end>,|#.*|$)')
_JOINED = re.compile(
    r"[;/|&+]|. (?:and|i|vs\.?|v|against|protiv|[-–—]|[2-5][.):]) .|^and .", re.IGNORECASE
)
_A_COUNT = re.compile("[2-5]")


def read_names(text: str) -> list[str]:
    """Names between commas. One with a comma or `#` is quoted, with any quote in it doubled."""
    names = [name for name, _is_quoted in _names(text)]
    # A comma after the last name is a slip, not one more player.
    return names if names[-1] or len(names) == 1 else names[:-1]


def doubtful_names(text: str) -> list[str]:
    """Those that may be several. Only commas separate, since “Mum and Dad” can be one player."""
    names = list(_names(text))
    return [name for name, is_quoted in names if not is_quoted and _is_doubtful(name, len(names))]


def write_names(names: Iterable[str]) -> str:
    names = list(names)

    def needs_quotes(name: str) -> bool:
        return bool(re.search('[,#"“”„]', name)) or _is_doubtful(name, len(names))

    return ", ".join(
        '"' + name.replace('"', '""') + '"' if needs_quotes(name) else name for name in names
    )


def _is_doubtful(name: str, listed: int) -> bool:
    return bool(_JOINED.search(name) or (listed == 1 and _A_COUNT.fullmatch(name)))


def _names(text: str) -> Iterator[tuple[str, bool]]:
    position = 0
    while found := _NAME.match(text, position):
        quoted = found["typeset"] or (found["plain"] or "").replace('""', '"')
        yield quoted or (found["bare"] or "").strip(), bool(quoted)
        if found["end"] != ",":
            return
        position = found.end()
    template = N_("The quotes in “{text}” do not enclose one whole name.")
    raise Unreadable(template, text=excerpt(text[position:].strip()))
