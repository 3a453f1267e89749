"""Time zones by their IANA names. A browser's script keeps its own in a cookie."""

from datetime import UTC
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from fivedice.errors import FivediceError
from fivedice.rules.errors import excerpt
from fivedice.table import zones
from fivedice.text import N_

_names = cache(available_timezones)
_zone = cache(ZoneInfo)  # Its own cache holds on to only eight.


class BadTimeZone(FivediceError):
    code = "bad-time-zone"
    template = N_("“{text}” is not a time zone. Write it as in Europe/Zagreb.")


def go_by(*names: str | None) -> None:
    """The first that is a time zone's name, or else UTC."""
    zones.reader.set(next((_zone(name) for name in names if name and name in _names()), UTC))


def given(named: str | None, in_cookie: str | None) -> str | None:
    """Only one that was asked for by name is refused: a browser may know a newer zone than we."""
    if named is None:
        return in_cookie if in_cookie and in_cookie in _names() else None
    if named not in _names():
        raise BadTimeZone(text=excerpt(named))
    return named
