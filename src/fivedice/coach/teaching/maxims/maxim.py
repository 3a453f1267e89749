"""A rule of thumb, with the lesson that teaches it."""

from collections.abc import Callable
from typing import NamedTuple

from fivedice.game import Decision, Game


class Maxim(NamedTuple):
    id: str
    title: str
    rule: str
    """In one sentence."""
    exception: str
    """The main one."""
    habits: tuple[str, ...]
    """The ids of those that it cures."""
    advises: Callable[[Game], Decision | None]
    """The legal move that it gives after a roll, or None where it doesn't apply.

    It asks no coach, and takes any sheet of its family, whatever the house rules.
    """
    is_exception: Callable[[Game, Decision], bool] | None = None
    """Given a position where the rule applies and the coach's other move: is this the exception?

    It picks the position that the lesson shows. A rule that is never wrong has none.
    """
