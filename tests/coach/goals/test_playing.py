"""Simulations with a goal or with the caller's own bot, and duels."""

import pytest

import fivedice
from fivedice import FivediceError, Game, IllegalMove, Score, Undo, coach
from fivedice.rules import build_rules

SHORT = build_rules({"extends": "generala", "rows": ["poker"]})


def greedy(game):
    return Score(max(game.options, key=lambda option: option.points).cell)


def test_where_every_chance_is_exact_the_luck_adjusted_chance_is_the_hints():
    played = fivedice.simulate(SHORT, games=20, seed=3, goal=90)

    assert played.chance == pytest.approx(
        fivedice.hint(Game.new(SHORT), 90).moves[0].chance, abs=1e-4
    )
    assert played.chance_stderr < 1e-4
    assert played.reached == sum(count for total, count in played.totals.items() if total >= 90)


def test_an_own_bots_luck_adjusted_mean_is_par_less_its_mistakes():
    games = []

    played = coach.simulate(SHORT, 10, 1, greedy, each_game=games.append)

    reviews = [fivedice.review(game).players[0] for game in games]
    assert played.luck_adjusted_mean == pytest.approx(sum(it.par - it.lost for it in reviews) / 10)
    assert played == fivedice.simulate(SHORT, greedy, games=10, seed=1)


@pytest.mark.parametrize(
    ("bot", "error"), [(lambda game: Undo(), TypeError), (lambda game: Score("ones"), IllegalMove)]
)
def test_an_own_bots_bad_move_is_refused(bot, error):
    with pytest.raises(error):
        fivedice.simulate(SHORT, bot, games=1)


def test_a_careless_bot_has_no_goal():
    with pytest.raises(FivediceError, match="Only the best"):
        fivedice.simulate(SHORT, "easy", goal=90)


def test_playing_to_win_beats_playing_for_the_mean_over_both_seats():
    games = []

    met = coach.duel(SHORT, 80, seed=1, each_game=games.append)

    assert [game.players.index("to-win") for game in games[:4]] == [0, 1, 0, 1]
    assert met.wins == sum(game.winners == ("to-win",) for game in games)
    assert met.draws == sum(len(game.winners) == 2 for game in games)
    assert met.win_rate - 2 * met.stderr > 0.5
