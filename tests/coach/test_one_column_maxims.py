"""The rules of thumb for one column do what their sentences say, and only where they hold."""

import random

import pytest

from fivedice.coach.teaching import maxims
from fivedice.coach.teaching.maxims.one_column import MAXIMS
from fivedice.game import Game, Keep, Score
from fivedice.game.positions import Position, game_at
from fivedice.rules import PRESETS, build_rules, preset
from tests.house_rules import random_rules
from tests.support import random_step

BY_ID = {maxim.id: maxim for maxim in MAXIMS}
ONLY_HARD_CELLS_LEFT = "3-6-9-12-15-18-20------20"


def at(dice, roll, sheet="", rules="yatzee"):
    return game_at(preset(rules), Position(sheet, dice, roll))


@pytest.mark.parametrize(
    ("rule", "dice", "roll", "sheet", "advice"),
    [
        ("keep-alike", "41464", 1, "", "keep 444"),
        ("keep-alike", "11116", 2, "", "keep 1111"),
        ("keep-alike", "11116", 2, "3", None),
        ("keep-alike", "44416", 3, "", None),
        ("keep-alike", "44444", 1, "", None),
        ("three-of-each", "66661", 3, "", "score sixes"),
        ("three-of-each", "66661", 2, "", None),
        ("three-of-each", "66611", 3, "", None),
        ("three-of-each", "66611", 3, "--------25", "score sixes"),
        ("higher-pair", "25256", 1, "", "keep 55"),
        ("higher-pair", "25256", 1, "----15", None),
        ("higher-pair", "22555", 1, "", None),
        ("pair-or-run", "23466", 1, "", "keep 66"),
        ("pair-or-run", "34566", 1, "", None),
        ("pair-or-run", "12466", 1, "", None),
        ("pair-or-run", "23466", 1, "-----18", None),
        ("four-in-a-row", "13456", 2, "", "keep 3456"),
        ("four-in-a-row", "23456", 2, "", None),
        ("four-in-a-row", "13456", 2, "----------40", None),
        ("small-full-house", "33366", 1, "", "score full-house"),
        ("small-full-house", "44411", 1, "", None),
        ("small-full-house", "33366", 1, "--------25", None),
        ("high-miss", "12566", 3, "", "score chance"),
        ("high-miss", "12466", 3, "", None),
        ("high-miss", "34566", 3, "", None),
        ("high-miss", "12566", 2, "", None),
        ("low-miss", "11336", 3, "", "score ones"),
        ("low-miss", "11336", 3, "3", "score threes"),
        ("low-miss", "22566", 3, "", None),
        ("low-miss", "11234", 3, "", None),
        ("low-miss", "12446", 3, "", None),
        ("zero-in-five-alike", "12466", 3, ONLY_HARD_CELLS_LEFT, "score yatzee"),
        ("zero-in-five-alike", "12466", 2, ONLY_HARD_CELLS_LEFT, None),
        ("zero-in-five-alike", "12346", 3, ONLY_HARD_CELLS_LEFT, None),
    ],
)
def test_a_rule_gives_the_move_that_its_sentence_does(rule, dice, roll, sheet, advice):
    move = BY_ID[rule].advises(at(dice, roll, sheet))

    assert (move and str(move)) == advice


def test_every_rule_gives_only_legal_moves_on_any_sheet_without_a_product():
    rng, advised = random.Random(0), set()
    sheets = [*map(preset, PRESETS), *(random_rules(rng).alone for _each in range(120))]

    for rules in (each for each in sheets if not each.has_product):
        for _game in range(1 if rules.columns[1:] else 4):
            game = Game.new(rules)
            while not (game := random_step(game, rng)).finished:
                for maxim in MAXIMS if game.dice else ():
                    if move := maxim.advises(game):
                        assert move in game.legal_moves(), (maxim.id, rules, game.dice)
                        advised.add(maxim.id)

    assert advised == set(BY_ID)


def taught(**settings):
    return [maxim.id for maxim in maxims.for_sheet(build_rules(settings))]


def test_a_rule_is_not_taught_where_it_is_false_or_cannot_come_up():
    assert taught(extends="yatzee") == list(BY_ID)
    assert "small-full-house" not in taught(extends="yatzy")
    assert taught(extends="triple") == []


def test_a_sheet_of_one_roll_has_no_lesson_about_keeping_dice():
    assert taught(extends="stud") == ["zero-in-five-alike"]


def test_house_rules_get_the_lessons_of_a_preset_with_their_dice_rolls_and_cells():
    assert taught(extends="yatzee", yatzee_bonus=0) == taught(extends="yatzee")
    assert taught(extends="yatzee", rolls=1) == taught(extends="stud")
    assert taught(extends="yatzee", rows=["yatzee"]) == []


def test_a_move_is_put_down_only_to_a_rule_that_gives_it_and_holds_on_the_sheet():
    full_house = Score("full-house")

    assert maxims.behind(at("11155", 3), full_house) is BY_ID["small-full-house"]
    assert maxims.behind(at("11155", 3, rules="yatzy"), full_house) is None
    assert maxims.behind(at("11155", 1), Keep((5, 5))) is None
