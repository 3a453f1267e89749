"""How a bot chooses among rated moves. Every bot, of every level, chooses here.

People seldom play a move that makes no sense: they take the second or third idea when it looks
about as good as the first. So a bot considers only a shortlist of the best moves, and takes each
with a chance in proportion to exp(−(cost / temperature)⁴). It hardly notices a cost well below its
temperature, and never pays twice that. At temperature 0 it takes the best move.
"""

import math

import numpy as np

from fivedice.coach.kernels.compiling import kernel, step
from fivedice.coach.kernels.lanes import Floats

SHORTLIST = 6


@step
def _next_best(values: Floats, after: int) -> int:
    """The move that ranks next below `after` (−1 to start), or −1. Ties keep their order."""
    ceiling = values[after] if after >= 0 else np.float32(np.inf)
    best, found = np.float32(-np.inf), -1
    for move in range(len(values)):
        value = values[move]
        if value > best and (value < ceiling or (value == ceiling and move > after)):
            best, found = value, move
    return found


@kernel
def choose(values: Floats, temperature: float, draw: float) -> int:
    """The position of the chosen move in `values`. `draw` is uniform in [0, 1)."""
    best = _next_best(values, -1)
    if temperature <= 0:
        return best
    chosen, move, weights = best, best, 1.0
    for _rank in range(1, SHORTLIST):
        move = _next_best(values, move)
        if move < 0:
            break
        # Each newcomer takes over with its share of the weight so far. What is left of the draw
        # is stretched back to [0, 1), so that one draw serves them all.
        weight = math.exp(-(((values[best] - values[move]) / temperature) ** 4))
        weights += weight
        share = weight / weights
        if draw < share:
            chosen, draw = move, draw / share
        else:
            draw = (draw - share) / (1 - share)
    return chosen
