"""The definition of perfect play, one position at a time. It asks the engine everything."""

from collections import Counter
from functools import cache
from itertools import product

from fivedice.game import Announce, Keep
from fivedice.rules import FACES


@cache
def falls(count):
    """Each way that so many dice can fall, and in how many orders."""
    return Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))


class Recursion:
    """`later` values the turns that follow this one. By default they are searched too.

    `worth` values a finished game.
    """

    def __init__(self, later=None, worth=lambda game: game.sheet.total):
        self._worth = worth
        self._later = later or (lambda game: self.value(game, Keep()))
        self._known = {}

    def value(self, game, move):
        turn, sheet = game.turn, (game.sheet.columns, game.sheet.extras)
        if isinstance(move, Announce):
            return self._best(game.apply(move))
        if isinstance(move, Keep):
            key = (sheet, turn.roll, turn.announced, move)
        else:
            key = (sheet, next(option for option in game.options if option.cell == move.cell))
        if key not in self._known:
            compute = self._after_rolling if isinstance(move, Keep) else self._after_scoring
            self._known[key] = compute(game, move)
        return self._known[key]

    def _best(self, game):
        return max(self.value(game, move) for move in game.legal_moves())

    def _after_scoring(self, game, score):
        game = game.apply(score)
        return self._worth(game) if game.finished else self._later(game)

    def _after_rolling(self, game, keep):
        count, turn, total = game.rules.dice - len(keep.faces), game.turn, 0
        before = (game.sheet.columns, game.sheet.extras, turn.roll, turn.announced, not keep.faces)
        for thrown, orders in falls(count).items():
            key = (before, *sorted(keep.faces + thrown))
            if key not in self._known:
                self._known[key] = self._best(game.apply(game.roll(keep, thrown)))
            total += orders * self._known[key]
        return total / 6**count
