"""The headers of a record: `key: value` lines that set the game up."""

import re
from collections.abc import Iterable

from fivedice.game.errors import Unreadable
from fivedice.rules.errors import excerpt
from fivedice.text import N_

FORMAT = 1
SETUP = ("rules", "players", "set", "format")
NAMING = ("bots", "assisted", "left", "timed-out")
"""Headers that list some of the players."""
OPTIONAL = ("title", "date", *NAMING, "commitment", "salt", "secret")
"""Headers that say something about a game without changing how it replays."""

_QUOTED = r'"(?P<plain>(?:[^"]|"")*)"|[“„](?P<typeset>[^“”]*)[”“]'
_NAME = re.compile(rf' ?(?:(?:{_QUOTED}) ?|(?P<bare>(?!")[^,#]*))(?P<end>,|#.*|$)')


def read_names(text: str) -> list[str]:
    """Names between commas. One with a comma or `#` is quoted, with any quote in it doubled."""
    names = []
    position = 0
    while found := _NAME.match(text, position):
        quoted = found["typeset"] or (found["plain"] or "").replace('""', '"')
        names.append(quoted or (found["bare"] or "").strip())
        if found["end"] != ",":
            # A comma after the last name is a slip, not one more player.
            return names if names[-1] or len(names) == 1 else names[:-1]
        position = found.end()
    template = N_("The quotes in “{text}” do not enclose one whole name.")
    raise Unreadable(template, text=excerpt(text[position:].strip()))


def write_names(names: Iterable[str]) -> str:
    return ", ".join(
        '"' + name.replace('"', '""') + '"' if re.search('[,#"“”„]', name) else name
        for name in names
    )
