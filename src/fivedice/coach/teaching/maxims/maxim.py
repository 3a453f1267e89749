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
    """The ids of those that a player would see it as curing, the closest first."""
    advises: Callable[[Game], Decision | None]
    """The legal move that it gives after a roll, or None where it doesn't apply.

    Where the sentence leaves a choice of moves, it doesn't apply.
    It asks no coach, and takes any sheet of its family, whatever the house rules.
    """
    is_exception: Callable[[Game, Decision], bool] | None = None
    """Given a position where the rule applies and a move: does `exception` suggest that move?

    It says just what the sentence says, right or not. A rule that is never wrong has none.
    """

    def exceptions_in(self, game: Game) -> list[Decision]:
        """The moves that somebody who has just read the exception might make."""
        fits = self.is_exception
        return [move for move in game.legal_moves() if fits and fits(game, move)]
