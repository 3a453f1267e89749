import random
import statistics
from collections import Counter

import pytest

from fivedice.coach import (
    LEVELS,
    UnknownLevel,
    bot_move,
    coach_for,
    hint,
    review,
    simulate,
)
from fivedice.coach.kernels.choosing import SHORTLIST
from fivedice.coach.measuring import MEASUREMENTS
from fivedice.coach.teaching.levels import level_of
from fivedice.game import Game, Keep, Score
from fivedice.game.errors import GameOver
from fivedice.rules import build_rules, preset
from tests.support import played, random_faces, random_game

YATZEE = preset("yatzee")


def bot_game(rules, level, rng):
    coach, game = coach_for(rules), Game.new(rules)
    while not game.finished:
        move = bot_move(coach, game, level, rng)
        game = game.apply(game.roll(move, random_faces(rng)) if isinstance(move, Keep) else move)
    return game


@pytest.mark.parametrize(("name", "games"), [("yatzee", 1000), ("stud", 1000), ("yamb", 100)])
def test_the_six_bots_make_their_shares_of_the_best_mean(name, games):
    means = [simulate(preset(name), games, 7, level).luck_adjusted_mean for level in LEVELS]
    shares = [100 * mean / means[-1] for mean in means]
    assert shares == pytest.approx([70, 80, 87, 93, 97, 100], abs=1)


def test_drift_does_not_part_the_lowest_bots_level_from_the_mean_that_calibrates_it():
    rules, games = preset("yamb"), []
    mean = simulate(rules, 8, 7, "novice", each_game=games.append).luck_adjusted_mean
    players = [review(coach_for(rules), game).players[0] for game in games]
    level = statistics.fmean(level_of(each.par, each.lost) for each in players)
    assert level == pytest.approx(100 * mean / players[0].par, abs=0.5)


def test_a_bot_at_the_table_is_as_strong_as_in_a_simulation():
    rng, coach = random.Random(1), coach_for(YATZEE)
    players = [review(coach, bot_game(YATZEE, "easy", rng)).players[0] for _game in range(30)]
    assert statistics.fmean(each.lost / each.par for each in players) == pytest.approx(
        0.2, abs=0.03
    )


@pytest.mark.parametrize("name", ["yatzee", "yamb"])
def test_games_played_a_few_at_a_time_are_the_same_games(name):
    coach = coach_for(preset(name))
    whole = coach.play_solo(5, seed=3, temperature=2.0)
    first, rest = (coach.play_solo(5, 3, 2.0, part=part) for part in (slice(2), slice(2, 9)))
    assert [*first.totals, *rest.totals] == whole.totals
    assert [*first.luck, *rest.luck] == whole.luck


def test_the_best_bot_loses_nothing():
    game = bot_game(YATZEE, "best", random.Random(1))
    assert review(coach_for(YATZEE), game).players[0].lost == 0


def test_an_easy_bot_makes_only_plausible_mistakes():
    coach, rng = coach_for(YATZEE), random.Random(1)

    def choices(game):
        return Counter(bot_move(coach, game, "easy", rng) for _try in range(1000))

    close = played("rules: yatzee\n13346")
    assert set(choices(close)) == {each.move for each in hint(coach, close).moves[:SHORTLIST]}
    assert choices(played("rules: yatzee\n12345"))[Score("large-straight")] > 900
    assert set(choices(played("rules: yatzee\n66666"))) == {Score("yatzee")}


def test_a_sheet_without_choices_has_six_equal_bots():
    rules = build_rules({"extends": "stud", "columns": ["down"]})
    assert len({simulate(rules, 50, 1, level).mean for level in LEVELS}) == 1


def test_a_bot_needs_a_known_level_and_a_game_that_is_not_over():
    coach, rng = coach_for(YATZEE), random.Random(1)
    with pytest.raises(UnknownLevel, match="novice, easy, fair, medium, strong, best"):
        bot_move(coach, Game.new(YATZEE), "hard", rng)
    with pytest.raises(GameOver):
        bot_move(coach, random_game(YATZEE), "best", rng)


def test_a_seed_gives_the_same_games_on_any_number_of_threads():
    one, three = (simulate(YATZEE, 1500, seed=-1, threads=threads) for threads in (1, 3))
    assert one == three != simulate(YATZEE, 1500, seed=1)


def test_a_simulations_figures_are_those_of_its_games():
    games, shares = [], []
    played = simulate(YATZEE, 12, 1, "medium", progress=shares.append, each_game=games.append)
    players = [review(coach_for(YATZEE), game).players[0] for game in games]
    totals = [player.total for player in players]
    adjusted = [player.total - player.luck for player in players]
    assert (played.games, played.totals, shares[-1]) == (12, Counter(totals), 1)
    for figures, values in [
        ((played.mean, played.stderr), totals),
        ((played.luck_adjusted_mean, played.luck_adjusted_stderr), adjusted),
    ]:
        expected = statistics.fmean(values), statistics.stdev(values) / 12**0.5
        assert figures == pytest.approx(expected, abs=0.002)


def test_the_best_bots_plain_mean_is_the_solved_one():
    played = simulate(YATZEE, 4000, seed=1)
    assert played.mean == pytest.approx(253.97, abs=3 * played.stderr)


def test_the_best_bots_row_means_add_up_to_the_solved_mean():
    rules = preset("generala")
    means = dict(zip(rules.row_numbers, MEASUREMENTS["rows"].of(coach_for(rules)), strict=True))
    assert list(means) == [row.id for row in rules.rows]
    assert means["ones"] < means["sixes"]
    par = coach_for(rules).before_turn(Game.new(rules))
    assert sum(means.values()) == pytest.approx(par, abs=0.8)
