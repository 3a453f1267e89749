"""Hints, reviews and bots for every sheet: perfect on one column, and an estimate elsewhere.

Importing this is quick. NumPy and Numba load when a coach is first made.
"""

from fivedice.coach.bots import LEVELS, best_row_means, bot_move
from fivedice.coach.coaches import coach_for, ready_coach
from fivedice.coach.errors import NothingToReview, NotSolvable, UnknownLevel
from fivedice.coach.hints import Hint, hint
from fivedice.coach.protocol import Coach, RatedMove
from fivedice.coach.reviews import GradedMove, PlayerReview, Review, TurnReview, review, rounded
from fivedice.coach.simulation import Simulation, simulate
from fivedice.coach.solving import Solution, is_exact, solve

__all__ = [
    "LEVELS",
    "Coach",
    "GradedMove",
    "Hint",
    "NotSolvable",
    "NothingToReview",
    "PlayerReview",
    "RatedMove",
    "Review",
    "Simulation",
    "Solution",
    "TurnReview",
    "UnknownLevel",
    "best_row_means",
    "bot_move",
    "coach_for",
    "hint",
    "is_exact",
    "ready_coach",
    "review",
    "rounded",
    "simulate",
    "solve",
]
