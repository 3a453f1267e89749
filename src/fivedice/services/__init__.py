"""The use cases, by topic, for every host: a server, a terminal or a browser.

Each is an async function that takes the open `Tables` first. They need the standard library alone
and start no thread: the host supplies a `Store`, and a `Worker` for whatever is slow.
"""

from fivedice.services.player import Player
from fivedice.services.tables import Tables

__all__ = ["Player", "Tables"]
