"""Builds the positions that tests start from."""

import random
from collections.abc import Iterator

from fivedice.game import Game, Keep, read_record
from fivedice.rules import FACES


def played(record: str) -> Game:
    return read_record(record).game


def random_faces(rng: random.Random) -> Iterator[int]:
    while True:
        yield rng.choice(FACES)


def random_step(game: Game, rng: random.Random) -> Game:
    move = rng.choice(game.legal_moves())
    return game.apply(game.roll(move, random_faces(rng)) if isinstance(move, Keep) else move)


def random_game(rules, seed=0, players=("Red",), turns=None) -> Game:
    """Random legal play, to the end or until so many turns are complete."""
    rng = random.Random(seed)
    game = Game.new(rules, players)
    while not game.finished and len(game.turns) != turns:
        game = random_step(game, rng)
    return game
