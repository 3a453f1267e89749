"""The six levels of bot. A bot sees only the position, never the dice to come."""

from random import Random

from fivedice.coach.coaches import coach_for
from fivedice.coach.errors import UnknownLevel
from fivedice.coach.goals.goal import MEAN, usual_goal
from fivedice.coach.hints import hint
from fivedice.coach.measuring import MEASUREMENTS, STRENGTH
from fivedice.coach.protocol import Coach
from fivedice.coach.solo import PlayingCoach
from fivedice.game import Decision, Game
from fivedice.game.errors import GameOver
from fivedice.rules.errors import excerpt

LEVELS = tuple(STRENGTH)


def bot_move(coach: Coach, game: Game, level: str, rng: Random) -> Decision:
    """The move that a bot plays now. A turn starts with `Keep()`, the first roll.

    In company, the best one plays to win.
    """
    check_level(level)
    goal = usual_goal(len(game.players)) if level == "best" and game.dice else MEAN
    moves = hint(coach, game, goal).moves
    if not moves:
        raise GameOver
    if level == "best" or len(moves) == 1:
        return moves[0].move
    import numpy as np

    from fivedice.coach.kernels.choosing import choose

    values = np.array([rated.expected - moves[0].expected for rated in moves], np.float32)
    return moves[choose(values, temperature(coach_for(coach.rules), level), rng.random())].move


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise UnknownLevel(level=excerpt(level), levels=", ".join(LEVELS))


def temperature(coach: PlayingCoach, level: str) -> float:
    """How carelessly a bot must choose on this sheet to have its level's strength."""
    return MEASUREMENTS[level].of(coach)[0] if STRENGTH[level] < 1 else 0.0
