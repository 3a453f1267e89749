"""The terminal tells a draw from half a win."""

import fivedice
from fivedice import Score
from fivedice.cli.coach_view import objection
from tests.endgames import last_turn


def test_the_tutor_calls_a_certain_draw_one():
    said = objection(fivedice.hint(last_turn(22, (4, 4, 4, 5, 5)), "win"), Score("chance"))

    assert said.startswith("Try “keep 55”!")
    assert "58.6% (draw 11.4%) instead of a certain draw." in said
