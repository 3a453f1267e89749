from statistics import fmean

import pytest

from fivedice import coach
from fivedice.coach.teaching.levels import band_of, level_of, level_over
from fivedice.rules import preset


def levels_of(bot, games):
    rules, played = preset("yatzee"), []
    coach.simulate(rules, games, 3, bot, each_game=played.append)
    reviews = (coach.review(coach.coach_for(rules), game).players[0] for game in played)
    return [level_of(each.par, each.wasted) for each in reviews]


def test_a_level_is_the_share_of_par_that_mistakes_leave():
    assert level_of(250, 17.5) == pytest.approx(93)
    assert level_of(0, 0) == 100


@pytest.mark.parametrize(
    ("level", "bot"), [(-5, "novice"), (74.9, "novice"), (75, "easy"), (91, "medium"), (99, "best")]
)
def test_a_band_is_the_nearest_bots(level, bot):
    assert band_of(level) == bot


def test_a_level_is_provisional_under_five_games():
    assert [level_over([90] * games, 13).is_provisional for games in (4, 5)] == [True, False]


def test_only_perfect_play_has_no_margin():
    assert level_over([100, 100], 13).margin == 0
    assert level_over([90], 13).margin > level_over([90, 90], 13).margin > 0


def test_the_margin_holds_a_bots_true_level_nine_times_in_ten_however_few_the_games():
    levels = levels_of("medium", 300)
    for games in (1, 3, 10):
        found = [level_over(levels[at : at + games], 13) for at in range(0, len(levels), games)]
        held = fmean(abs(each.value - fmean(levels)) <= each.margin for each in found)
        assert 0.85 <= held <= 1
        assert fmean(each.margin for each in found) < 4.5 / games**0.5
