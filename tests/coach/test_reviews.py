import random

import pytest

from fivedice.coach import (
    NothingToReview,
    PlayerReview,
    TurnReview,
    coach_for,
    hint,
    review,
    rounded,
)
from fivedice.game import Announce, Game, Keep, Score, Undo, Write
from fivedice.rules import build_rules, preset
from tests.support import played, random_game, random_step


def hinted(game):
    return hint(coach_for(game.rules), game)


def reviewed(game):
    return review(coach_for(game.rules), game)


def sum_of_parts(player):
    return player.par + player.luck - player.lost + player.drift + player.ungraded


def test_a_hint_lists_every_move_best_first_with_the_final_total():
    advice = hinted(played("rules: yatzee\n13346"))
    totals = [each.expected for each in advice.moves]
    assert (advice.exact, advice.moves[0].move, len(totals)) == (True, Keep((3, 3)), 13 + 23)
    assert totals == sorted(totals, reverse=True)
    assert advice.cost(Keep((4, 3, 3))) == pytest.approx(1.41, abs=0.01)


def test_a_hint_is_for_the_player_whose_turn_it_is():
    solo = hinted(played("rules: yatzee\n13346"))
    assert hinted(played("rules: yatzee\nplayers: Red, Blue\n66666 score yatzee\n13346")) == solo


def test_a_turn_starts_with_one_move_and_a_finished_game_has_none():
    (only,) = hinted(Game.new(preset("stud"))).moves
    assert (only.move, only.expected) == (Keep(), pytest.approx(127.42, abs=0.01))
    assert hinted(random_game(preset("stud"))).moves == ()


def test_a_coach_refuses_another_sheets_game_and_an_illegal_move():
    with pytest.raises(ValueError, match="cannot judge"):
        hint(coach_for(preset("stud")), played("rules: yatzee\n13346"))
    with pytest.raises(ValueError, match="keep 5"):
        hinted(played("rules: yatzee\n13346")).cost(Keep((5,)))


@pytest.mark.parametrize(
    "rules",
    [
        preset("yatzee"),
        preset("yatzee-joker"),
        preset("generala"),
        build_rules({"extends": "generala", "columns": ["announce"], "reroll.announce": True}),
    ],
    ids=repr,
)
def test_each_total_is_par_plus_luck_less_what_was_lost(rules):
    game = random_game(rules, seed=2, players=("Red", "Blue", "Green"))
    graded = reviewed(game)
    assert graded.exact
    for player, name, total in zip(graded.players, game.players, game.totals, strict=True):
        assert (player.name, player.total, player.drift, player.ungraded) == (name, total, 0, 0)
        assert player.par + player.luck - player.lost == pytest.approx(total, abs=0.002)
        assert (player.outlook[0], len(player.outlook)) == (player.par, rules.turns + 1)
        assert player.outlook[-1] == pytest.approx(total, abs=0.002)
        whole = rounded(player)
        assert whole.total == total == whole.par + whole.luck - whole.mistakes


def test_an_estimate_adds_up_with_its_drift_even_when_neighbours_direct_each_other():
    graded = reviewed(random_game(preset("jamb-10"), seed=1, players=("Red", "Blue")))
    assert not graded.exact
    for player in graded.players:
        assert abs(player.drift) > 0.1
        assert sum_of_parts(player) == pytest.approx(player.total, abs=0.01)


def test_a_perfect_game_loses_nothing():
    (game,) = coach_for(preset("yatzee")).play_solo(1, seed=5, keep_games=True).games
    (player,) = reviewed(game).players
    assert (player.lost, player.mistakes) == (0, ())
    assert all(decision.played == decision.best for decision in player.decisions)


def test_a_mistake_has_its_position_its_cost_and_the_best_move_and_the_worst_comes_first():
    game = played("""
        rules: yatzee
        13346 keep 334 33445 score chance
        66666 score ones
    """)
    worst, *_middle, least = reviewed(game).players[0].mistakes
    assert (worst.turn, worst.played, worst.best) == (1, Score("ones"), Score("yatzee"))
    assert worst.position == played("rules: yatzee\n13346 keep 334 33445 score chance\n66666")
    assert worst.lost == hinted(worst.position).cost(Score("ones"))
    assert (least.played, least.best) == (Keep((3, 3, 4)), Keep((3, 3)))


def test_luck_is_how_much_better_a_roll_is_than_the_average_one():
    (player,) = reviewed(played("rules: yatzee\n66666")).players
    after = hinted(played("rules: yatzee\n66666 score yatzee")).moves[0].expected
    assert player.luck == pytest.approx(after - 253.970241, abs=0.002)
    assert (player.total, player.lost, player.decisions) == (0, 0, ())


def test_an_undone_move_is_not_graded():
    undone = played("rules: yatzee\n66666 score ones").apply(Undo()).apply(Score("yatzee"))
    assert reviewed(undone) == reviewed(played("rules: yatzee\n66666 score yatzee"))


def test_an_undone_announcement_is_not_graded():
    game = played("rules: yamb\n123356")
    assert reviewed(game.apply(Announce("yamb")).apply(Undo())) == reviewed(game)


def test_rolls_that_an_undo_has_just_given_up_are_neither_luck_nor_a_mistake():
    stopped = played("rules: yatzee\n13346 stop")
    (player,) = reviewed(stopped).players
    assert (player.lost, player.ungraded < -5) == (0, True)
    assert sum_of_parts(player) == pytest.approx(hinted(stopped).moves[0].expected)


@pytest.mark.parametrize("name", ["yatzee", "yamb"])
def test_an_unfinished_game_adds_up_to_what_the_mover_can_expect(name):
    game, rng = Game.new(preset(name), ("Red", "Blue")), random.Random(1)
    for _move in range(25):
        game = random_step(game, rng)
        player = reviewed(game).players[game.seat]
        assert sum_of_parts(player) == pytest.approx(player.expected, abs=0.002)
        if game.dice or name == "yatzee":
            assert player.expected == pytest.approx(hinted(game).moves[0].expected, abs=0.002)


def test_a_turn_without_dice_is_neither_luck_nor_a_mistake():
    red, blue = reviewed(
        played("""
            rules: yatzee
            players: Red, Blue
            write yatzee 50
            66666 score yatzee
        """)
    ).players
    assert (red.luck, red.lost, red.decisions, blue.ungraded) == (0, 0, (), 0)
    assert red.ungraded == pytest.approx(blue.luck, abs=0.002)


def test_a_game_that_ends_on_a_turn_without_dice_still_adds_up():
    game = random_game(preset("generala"), turns=9)
    cell = game.open_cells[0].name
    (player,) = reviewed(game.apply(Write(cell, game.possible_entries(cell)[-1].points))).players
    assert player.ungraded > 0
    assert sum_of_parts(player) == pytest.approx(player.total, abs=0.002)


@pytest.mark.parametrize("turns", ["", "write yatzee 50"])
def test_a_game_with_no_dice_has_no_review(turns):
    with pytest.raises(NothingToReview):
        reviewed(played(f"rules: yatzee\n{turns}"))


@pytest.mark.parametrize(("drift", "rough"), [(20, False), (140, True), (-140, True)])
def test_drift_is_shown_as_luck_and_much_of_it_makes_a_review_rough(drift, rough):
    turn = TurnReview(0, (), luck=30, drift=drift, ungraded=0, expected=1030 + drift)
    player = PlayerReview("Red", 1030 + drift, 1000, (turn,))

    assert (player.is_rough, rounded(player).luck) == (rough, 30 + drift)
