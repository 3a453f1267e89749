"""Which training a sheet gets, and following it from its start."""

from collections.abc import Callable

from fivedice.coach.learned.batches import Purpose, randomness
from fivedice.coach.learned.borrowing import borrowed, nearest
from fivedice.coach.learned.encoding import Encoding
from fivedice.coach.learned.model import untrained
from fivedice.coach.learned.training import Recipe, train
from fivedice.coach.learned.weights_file import Trained, shipped, shipped_for
from fivedice.rules import Rules

# In turns, so that a long sheet takes about as long as a short one.
PRACTICE_TURNS = 16_000
TRAINING_TURNS = 2_000_000


def full_recipe(rules: Rules) -> Recipe:
    """The recipe of the sheet's shipped weights, or else one that takes a few minutes."""
    if trained := shipped_for(rules):
        return trained.recipe
    return Recipe(games=TRAINING_TURNS // rules.turns, start=nearest(rules, shipped()))


def practice_recipe(rules: Rules) -> Recipe:
    """A second or so of practice, which adapts the nearest shipped weights to a house sheet."""
    return Recipe(
        games=PRACTICE_TURNS // rules.turns,
        start=nearest(rules, shipped()),
        round_games=max(2, 400 // rules.turns),
        batch=256,
        remembered_rounds=4,
    )


def follow(
    recipe: Recipe, encoding: Encoding, progress: Callable[[int], object] = lambda games: None
) -> Trained:
    rules, random = encoding.rules, randomness(Purpose.STARTING, recipe.seed)
    if recipe.start:
        start = borrowed(rules, shipped()[recipe.start], random)
    else:
        start = untrained(rules, random)
    return Trained(rules, recipe, train(encoding, start, recipe, progress))
