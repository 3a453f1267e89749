"""The sentence on how a game was played is kind, and true."""

import pytest

from fivedice.coach.reviews import GradedMove, PlayerReview, TurnReview
from fivedice.services.insights.praise import praise


@pytest.mark.parametrize(
    ("losses", "luck", "said"),
    [
        ([0, 0.01], -40, "The coach would not change one of your moves."),
        ([2, 3], 0, "You played very well."),
        ([2, 3], -40, "You played very well, and deserved better dice."),
        ([2, 3], 40, "You played very well, and the dice joined in."),
        ([30, 2, 3], 0, "Apart from one move, you played very well."),
        ([10, 10, 10], -31, "The dice cost you more than all your choices did."),
        ([10, 10, 10, 0, 0, 0, 0], -29, "You found the best move 4 times out of 7."),
        ([10, 10, 10, 0], 0, None),
        ([], 0, None),
    ],
)
def test_a_player_hears_the_best_that_can_be_said(losses, luck, said):
    moves = tuple(GradedMove(0, None, None, None, lost) for lost in losses)
    turn = TurnReview(0, moves, luck, drift=0, ungraded=0, expected=200 + luck - sum(losses))

    assert praise(PlayerReview("Red", round(turn.expected), 200, (turn,))) == said
