"""The use cases, shared by the web app and the terminal game.

Each is an async function in a module named for its topic, and takes the open `Tables` first.
"""

from fivedice.store.games import Seat
from fivedice.store.players import Player
from fivedice.tables.core import Tables
from fivedice.tables.table import Table

__all__ = ["Player", "Seat", "Table", "Tables"]
