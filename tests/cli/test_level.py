"""A game's level in the terminal."""

import re

from tests.cli.test_play import whole_game

LEVEL = r"Level −?\d+\.\d, where 100 is perfect play\."


def test_a_review_has_the_level_and_so_has_the_result_once_the_coach_is_ready(fivedice):
    *game, last = whole_game("stud").splitlines(keepends=True)
    typed = "".join((*game, "hint\n", last, "review"))

    output = fivedice("play", "stud", typed=typed).stdout

    in_the_result, in_the_review = re.findall(LEVEL, output)
    assert in_the_result == in_the_review
