"""Positions without their history."""

import random

import pytest

from fivedice import FivediceError, Game
from fivedice.game.positions import Position, game_at, position_of
from fivedice.rules import PRESETS, BadRules, build_rules, preset
from tests.house_rules import random_rules, seated
from tests.support import random_step


@pytest.mark.parametrize("seed", range(30))
def test_any_position_of_a_game_comes_back_from_its_text_with_the_same_moves(seed):
    rng = random.Random(seed)
    rules = preset(PRESETS[seed]) if seed < len(PRESETS) else random_rules(rng)
    game, seen = Game.new(rules, seated(rules, 1 + seed % 2)), []
    while not game.finished:
        seen.append(game)
        game = random_step(game, rng)

    for game in rng.sample(seen, 6):
        again = game_at(rules, Position.read(str(position_of(game))))

        assert (again.sheets, again.seat) == (game.sheets, game.seat)
        assert (again.legal_moves(), again.options) == (game.legal_moves(), game.options)
        assert again.rolls_left == game.rolls_left


def test_a_bonus_yatzee_may_stand_above_the_yatzee_that_allowed_it():
    game = game_at(preset("yatzee-joker"), Position.read("---20b-----25b---50"))

    assert game.totals == (295,)


@pytest.mark.parametrize(
    ("sheet", "text", "reason"),
    [
        ("yatzee", "7.12345", "Ones: .*7"),
        ("yatzee", "5b.12345", "Ones: .*Bonus YAtzee"),
        ("yatzee", "x.12345", "Ones: “x” is not a number"),
        ("yatzee", ".1234", "A die is missing"),
        ("yatzee", ".12347", "1 to 6"),
        ("yatzee", ".12345.4", "no roll number 4"),
        ("yatzee", ".12345.2k.ones", "no Announce column"),
        ("yatzee", ".12345.x", "damaged"),
        ("yatzee", "_3.12345", "take turns.*0, 1"),
        ("yatzee", "_____.12345", "1 to 5 players"),
        ("yatzee", "0-" * 12 + "5.12345", "Every cell is full"),
        ("yatzee", "0-" * 14, "only 13 cells"),
        ("yamb", "-4.123456", r"Twos \(Down\): "),
        ("yamb", ".123456.1..ones", "directed"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(sheet, text, reason):
    with pytest.raises(FivediceError, match=reason):
        game_at(preset(sheet), Position.read(text))


def test_a_free_joker_may_have_zeroed_a_straight_before_the_numbers_were_full():
    game = game_at(preset("yatzee-free-joker"), Position.read("1-2-3-4-5-6----0b--50"))

    assert game.sheet.total == 21 + 100 + 50


def test_one_sheet_of_a_game_in_pairs_is_studied_alone_and_three_are_refused():
    rules = build_rules({"extends": "yatzee", "pairs": True})

    assert game_at(rules, Position.read("3.12345")).rules == preset("yatzee")
    with pytest.raises(BadRules, match="pairs: Play in pairs needs four players, not 3"):
        game_at(rules, Position.read("3_3_3.12345"))
