"""Yamb's rules of thumb give the moves that their sentences name, and only legal ones."""

import random

import pytest

from fivedice.coach.teaching.maxims.yamb import MAXIMS
from fivedice.game import Announce, Game, Roll, Score
from fivedice.rules import PRESETS, build_rules, preset
from tests.house_rules import random_rules, seated
from tests.support import random_step

BY_ID = {maxim.id: maxim for maxim in MAXIMS}
YAMB_PRESETS = [name for name in PRESETS if preset(name).has_product]


def at(dice, roll=1, down="ones", up="yamb", full=(), announced=None, rules=None) -> Game:
    """Down and Up have been filled as far as those rows, which are next."""
    rules = rules or preset("yamb")
    rows, game = list(rules.row_numbers), Game.new(rules)
    above, below = rows[: rows.index(down)], rows[: rows.index(up) : -1]
    for cell in (*(f"down:{row}" for row in above), *(f"up:{row}" for row in below), *full):
        game = game.apply(Roll((), (1, 2, 3, 4, 6, 6)[: rules.dice])).apply(Score(cell))
    faces = tuple(map(int, dice))
    game = game.apply(Roll((), faces))
    if announced:
        game = game.apply(Announce(announced))
    for _again in range(1, roll):
        game = game.apply(Roll((0,), faces))
    return game


ADVICE = {
    "next-number": [
        (at("113456"), "keep 11"),
        (at("222466", roll=2, down="twos"), "keep 222"),
        (at("224466", down="twos"), None),
        (at("222444", down="twos", up="fours"), None),
        (at("115556"), None),
        (at("123456"), None),
        (at("113456", roll=3), None),
        (at("113456", announced="max"), None),
        (at("111111"), None),
    ],
    "down-and-up-first": [
        (at("244456", roll=3, down="fours"), "score down:fours"),
        (at("155556", roll=3, up="fives"), "score up:fives"),
        (at("333666", roll=3, down="threes"), "score down:threes"),
        (at("333666", roll=3, down="threes", up="sixes"), None),
        (at("244456", roll=3, down="fours", up="fours"), None),
        (at("244456", roll=2, down="fours"), None),
        (at("244456", roll=3), None),
        (at("444446", roll=3, down="fours"), None),
    ],
    "straight-at-once": [
        (at("123455", up="straight"), "score up:straight"),
        (at("123455", down="straight", up="straight"), None),
        (at("234566", roll=2, down="straight"), "score down:straight"),
        (at("123455"), "score announce:straight"),
        (at("123455", full=["announce:straight"]), "score free:straight"),
        (at("123455", roll=2), "score free:straight"),
        (at("123455", roll=2, full=["free:straight"]), None),
        (at("123466"), None),
    ],
    "high-and-low": [
        (at("134566", down="max"), "keep 566"),
        (at("112346", roll=2, announced="min"), "keep 112"),
        (at("123456", down="max"), None),
        (at("134566", up="min"), None),
        (at("555666", down="max"), None),
        (at("112566", down="max", up="min"), None),
    ],
    "announce-ones": [
        (at("111356", down="twos"), "announce ones"),
        (at("111156", down="twos"), "announce ones"),
        (at("111356"), None),
        (at("113356", down="twos"), None),
        (at("111356", roll=2, down="twos"), None),
        (at("111356", down="twos", full=["announce:ones"]), None),
    ],
    "poker-or-yamb-next": [
        (at("255566"), "keep 555"),
        (at("134446", up="poker"), "keep 444"),
        (at("134446", roll=2, up="poker"), None),
        (at("134446", full=["announce:fours"]), None),
        (at("444555"), None),
        (at("133356"), None),
        (at("255566", up="full-house"), None),
        (at("235566"), None),
        (at("255555"), None),
    ],
    "announce-small-sets": [
        (at("233356", up="straight"), "announce threes"),
        (at("111356", down="twos", up="straight"), None),
        (at("222333", up="straight"), None),
        (at("333556", up="straight"), None),
        (at("235556", up="straight"), None),
        (at("233336", up="straight"), None),
        (at("233356", up="poker"), None),
        (at("233356", up="min"), "announce threes"),
        (at("233356", down="threes", up="straight"), None),
    ],
    "three-ones-for-min": [
        (at("111246", roll=3, down="twos"), "score free:min"),
        (at("111246", roll=3, down="twos", up="min", full=["free:min"]), "score up:min"),
        (at("111246", roll=3, down="twos", up="min"), None),
        (at("111346", roll=3, down="twos"), "score free:min"),
        (at("111356", roll=3, down="twos"), None),
        (at("111126", roll=3, down="twos"), None),
        (at("111246", roll=3), None),
        (at("111246", roll=2, down="twos"), None),
    ],
    "free-bonus": [
        (at("244446", roll=3), "score free:fours"),
        (at("144446", roll=3), None),
        (at("333444", roll=3), None),
        (at("233356", roll=3), "score free:threes"),
        (at("244446", roll=3, up="poker"), None),
        (at("113336", roll=3), None),
        (at("255556", roll=3), None),
        (at("233356", roll=2), None),
    ],
    "bad-roll": [
        (at("134466", roll=3, down="twos"), "score down:twos"),
        (at("134466", roll=3, down="threes", up="twos"), None),
        (at("134466", roll=3, up="threes"), "score up:threes"),
        (at("134466", roll=3, down="fours"), None),
        (at("144466", roll=3, down="twos"), None),
        (at("234566", roll=3, down="twos"), None),
        (at("134466", roll=2, down="twos"), None),
    ],
}

# A position, a move that is the exception, and one that is not.
EXCEPTIONS = {
    "next-number": (at("234556", down="fives"), "score free:straight", "keep 23456"),
    "down-and-up-first": (
        at("333356", roll=3, down="threes", up="poker"),
        "score up:poker",
        "score free:poker",
    ),
    "straight-at-once": (at("234566", roll=2, down="sixes"), "keep 66", "keep 566"),
    "high-and-low": (at("135666", down="max"), "keep 666", "keep 66"),
    "announce-ones": (at("111356", down="twos"), "keep 111", "announce min"),
    "poker-or-yamb-next": (at("114446"), "announce full-house", "announce fours"),
    "announce-small-sets": (at("122256", up="min"), "keep 1222", "keep 222"),
    "three-ones-for-min": (
        at("111226", roll=3, down="twos", up="full-house"),
        "score up:full-house",
        "score free:full-house",
    ),
    "free-bonus": (at("244466", roll=3), "score free:full-house", "score free:max"),
    "bad-roll": (at("345566", roll=3, down="twos"), "score free:max", "score free:sixes"),
}


@pytest.mark.parametrize("name", BY_ID)
def test_a_rule_gives_the_move_that_its_sentence_names_and_otherwise_none(name):
    for game, expected in ADVICE[name]:
        move = BY_ID[name].advises(game)

        assert (move and str(move)) == expected, game.dice


@pytest.mark.parametrize("name", BY_ID)
def test_a_rule_tells_its_exception_from_another_move(name):
    maxim, (game, exception, other) = BY_ID[name], EXCEPTIONS[name]
    moves = {str(move): move for move in game.legal_moves()}

    assert maxim.advises(game)
    assert maxim.is_exception(game, moves[exception])
    assert not maxim.is_exception(game, moves[other])


def test_a_lone_column_is_not_taken_for_down_or_up():
    rules = build_rules({"extends": "yamb", "columns": ["free"]})

    assert BY_ID["next-number"].advises(at("113456", rules=rules)) is None
    assert BY_ID["straight-at-once"].advises(at("123455", rules=rules)) == Score("straight")


def check_a_random_game(rules, rng):
    game = Game.new(rules, seated(rules, 2))
    while not game.finished:
        legal = game.legal_moves()
        for maxim in MAXIMS if game.seat == 0 else ():
            if move := maxim.advises(game):
                assert move in legal, (maxim.id, game)
                maxim.is_exception(game, rng.choice(legal))
        game = random_step(game, rng)


@pytest.mark.parametrize("name", YAMB_PRESETS)
def test_only_legal_moves_are_advised_on_a_preset(name):
    for seed in range(2):
        check_a_random_game(preset(name), random.Random(seed))


def test_only_legal_moves_are_advised_whatever_the_house_rules():
    rng = random.Random(1)
    for rules in (random_rules(rng) for _sheet in range(60)):
        if rules.has_product:
            check_a_random_game(rules, rng)
