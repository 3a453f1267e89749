"""Plays games a move at a time, for any player and any goal, and measures their luck."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from fivedice.coach.goals.goal import Goal
from fivedice.coach.hints import Hint, hint
from fivedice.coach.protocol import Coach
from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.rules import FACES

Chooser: TypeAlias = Callable[[Game, Hint], Decision]


class Trial(NamedTuple):
    """Luck is by seat, and averages zero whoever plays and however good the coach is."""

    game: Game
    luck: Sequence[float]
    chance_luck: Sequence[float]


def for_the_goal(_game: Game, rated: Hint) -> Decision:
    return rated.moves[0].move


def for_the_mean(_game: Game, rated: Hint) -> Decision:
    return rated.best_for_the_mean.move


def trial(coach: Coach, game: Game, players: Sequence[Chooser], goal: Goal, seed: str) -> Trial:
    """The same seed gives the same dice in each turn and roll, whatever was played before."""
    luck, chance_luck = [0.0] * len(players), [0.0] * len(players)
    rated = hint(coach, game, goal)
    while not game.finished:
        seat = game.seat
        move = players[seat](game, rated) if game.dice else Keep()
        if not isinstance(move, Keep | Announce | Score):
            raise TypeError(f"A bot must return a Keep, an Announce or a Score, not {move!r}.")
        if not isinstance(move, Keep):
            game = game.apply(move)
            rated = hint(coach, game, goal)
            continue
        dice = Random(f"{seed} {len(game.turns)} {game.turn.roll}")
        game = game.apply(game.roll(move, dice.choices(FACES, k=game.rules.dice)))
        before, rated = rated.rated(move), hint(coach, game, goal)
        luck[seat] += max(each.expected for each in rated.moves) - before.expected
        chance_luck[seat] += (rated.moves[0].chance or 0.0) - (before.chance or 0.0)
    return Trial(game, luck, chance_luck)
