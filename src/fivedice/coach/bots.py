"""The three levels of bot. A bot sees only the position, never the dice to come."""

from functools import partial
from random import Random

from fivedice.coach.coaches import coach_for, ready_coach
from fivedice.coach.errors import UnknownLevel
from fivedice.coach.goals.goal import MEAN, usual_goal
from fivedice.coach.hints import hint
from fivedice.coach.measuring import Measurement, calibration, row_means
from fivedice.coach.protocol import Coach
from fivedice.coach.solo import PlayingCoach
from fivedice.game import Decision, Game
from fivedice.game.errors import GameOver
from fivedice.rules import Rules
from fivedice.rules.errors import excerpt

STRENGTH = {"easy": 0.80, "medium": 0.93, "best": 1.0}
"""Each level's mean total, as a share of the best bot's."""
LEVELS = tuple(STRENGTH)

_ROW_MEANS = Measurement("rows", row_means)
_TEMPERATURES = {
    level: Measurement(level, partial(calibration, strength))
    for level, strength in STRENGTH.items()
    if strength < 1
}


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
    return _TEMPERATURES[level].of(coach)[0] if level in _TEMPERATURES else 0.0


def ready_for_bot(rules: Rules, level: str) -> PlayingCoach | None:
    """The sheet's coach if `bot_move` would not have to wait, or else None: keep asking."""
    coach = ready_coach(rules)
    if coach and level in _TEMPERATURES and _TEMPERATURES[level].if_ready(coach) is None:
        return None
    return coach


def best_row_means(rules: Rules) -> dict[str, float]:
    """The best bot's mean points in one played cell of each row. The first call takes seconds."""
    return dict(zip(rules.row_numbers, _ROW_MEANS.of(coach_for(rules)), strict=True))


def ready_row_means(rules: Rules) -> dict[str, float]:
    """The same, or nothing while they are measured in the background: keep asking."""
    means = (coach := ready_coach(rules)) and _ROW_MEANS.if_ready(coach)
    return dict(zip(rules.row_numbers, means, strict=True)) if means else {}
