"""The routes that every host has. A server adds its own in `web.api`."""

from collections.abc import Iterator
from importlib import import_module

from fivedice.hosting.routing import Routes

_MODULES = (
    "games",
    "guides",
    "coaching",
    "scripts",
    "rivalry",
    "matches",
    "records",
    "evenings",
    "scores",
    "sheets",
    "keepsakes",
    "progress",
    "me",
)


def topics() -> Iterator[Routes]:
    """Each is imported only when it is reached, so a phone's first roll waits for few of them."""
    return (import_module(f"{__name__}.{name}").route for name in _MODULES)
