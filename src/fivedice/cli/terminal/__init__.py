"""The terminal game: a prompt over the same use cases and database as the web app."""

from fivedice.cli.terminal.prompt import converse
from fivedice.cli.terminal.seat import Wish

__all__ = ["Wish", "converse"]
