"""Rules of thumb that the coach has checked."""

from fivedice.coach.teaching.maxims import one_column, yamb
from fivedice.coach.teaching.maxims.maxim import Maxim
from fivedice.game import Decision, Game
from fivedice.rules import Rules

__all__ = ["Maxim", "behind", "for_sheet"]


def for_sheet(rules: Rules) -> tuple[Maxim, ...]:
    """Those that hold there, in the order in which to learn them."""
    return yamb.MAXIMS if rules.has_product else one_column.MAXIMS


def behind(game: Game, move: Decision) -> Maxim | None:
    """One that gives this very move."""
    return next((each for each in for_sheet(game.rules) if each.advises(game) == move), None)
