"""What `fivedice.coach` offers the rest of the program."""

from fivedice.coach.bots import LEVELS, bot_move
from fivedice.coach.coaches import coach_for
from fivedice.coach.duels import Duel, duel
from fivedice.coach.errors import NothingToReview, NotSolvable, UnknownLevel
from fivedice.coach.goals.goal import MEAN, WIN, Goal, goal_for, read_goal, usual_goal
from fivedice.coach.grading import review
from fivedice.coach.hints import Hint, HintedMove, hint
from fivedice.coach.protocol import Coach
from fivedice.coach.reviews import GradedMove, PlayerReview, Review, Swing, TurnReview, rounded
from fivedice.coach.simulation import Simulation, simulate
from fivedice.coach.solving import Solution, is_exact, solve

__all__ = [
    "LEVELS",
    "MEAN",
    "WIN",
    "Coach",
    "Duel",
    "Goal",
    "GradedMove",
    "Hint",
    "HintedMove",
    "NotSolvable",
    "NothingToReview",
    "PlayerReview",
    "Review",
    "Simulation",
    "Solution",
    "Swing",
    "TurnReview",
    "UnknownLevel",
    "bot_move",
    "coach_for",
    "duel",
    "goal_for",
    "hint",
    "is_exact",
    "read_goal",
    "review",
    "rounded",
    "simulate",
    "solve",
    "usual_goal",
]
