"""Marks text for translation, and translates it into the language of whoever is reading.

The language belongs to the current context, so one server answers each request in its own.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_catalogue: ContextVar[NullTranslations] = ContextVar("catalogue", default=_ENGLISH)


def _(message: str, /, **values: object) -> str:
    """Translate `message` now, and fill in its `{placeholders}`."""
    return _catalogue.get().gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate the form that suits `count`, which the message shows as `{count}`."""
    return _catalogue.get().ngettext(singular, plural, count).format(count=count, **values)


def N_(message: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Put `message` in the catalogue, to be translated later by `_`."""
    return message


class Label:
    """A marked message for an error's placeholder, translated when the error is read."""

    def __init__(self, message: str) -> None:
        self._message = message

    def __str__(self) -> str:
        return _(self._message)


@contextmanager
def translating(catalogue: NullTranslations) -> Iterator[None]:
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)
