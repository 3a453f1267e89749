"""Weights together with what made them: the rules, and the recipe of their training."""

from dataclasses import dataclass

from fivedice.coach.learned.matrices import Weights
from fivedice.rules import Rules


@dataclass(frozen=True)
class Recipe:
    """All that decides the result of training, apart from the rules."""

    games: int
    seed: int = 1
    start: str | None = None
    """The shipped weights to start from, or None for random ones."""
    rate: float = 0.006
    """The learning rate at first. It falls to zero in a straight line."""
    round_games: int = 32
    batch: int = 1024
    reuse: int = 6
    """How many times the average position is fitted."""
    remembered_rounds: int = 16
    trace: float = 0.8
    """The λ of TD(λ)."""


@dataclass(frozen=True)
class Trained:
    rules: Rules
    recipe: Recipe
    weights: Weights
