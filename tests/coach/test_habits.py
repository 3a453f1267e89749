"""Each mistake is of one kind, and that kind is true of it."""

from collections import Counter

import pytest

from fivedice import coach
from fivedice.coach.bots import temperature
from fivedice.coach.teaching.habits import HABITS, habit_of, slips_in
from fivedice.game import Announce, Keep, Score, Undo
from fivedice.rules import build_rules, preset
from tests.coach import creatures
from tests.support import played, random_game


def move(text):
    verb, what = text.split()
    sorts = {"keep": lambda it: Keep(tuple(map(int, it))), "score": Score, "announce": Announce}
    return sorts[verb](what)


def kind(game, own, best):
    assert {move(own), move(best)} <= set(game.legal_moves())
    return habit_of(game, move(own), move(best)).id


def rolled(sheet, dice, rolls=1):
    return played(f"rules: {sheet}\n" + " keep none ".join([dice] * rolls))


def losses(rules, games):
    lost = Counter()
    for game in games:
        for slip in slips_in(coach.coach_for(rules), game, range(rules.turns), ()):
            lost[slip.habit] += slip.lost
    return lost


@pytest.mark.parametrize(
    ("sheet", "dice", "rolls", "own", "best", "habit"),
    [
        ("yatzee", "12346", 1, "score chance", "keep 1234", "stops-early"),
        ("yamb", "123666", 1, "score announce:sixes", "announce sixes", "stops-early"),
        ("yamb", "123666", 1, "score announce:sixes", "keep 666", "stops-early"),
        ("yamb", "123456", 1, "keep 2345", "score announce:straight", "rolls-on"),
        ("yatzee", "12346", 3, "score chance", "score small-straight", "wastes-chance"),
        ("yacht", "12346", 3, "score choice", "score ones", "wastes-chance"),
        ("triple", "12346", 3, "score x3:chance", "score x1:chance", "wastes-chance"),
        ("yatzee", "12345", 1, "score chance", "score large-straight", "misses-combination"),
        ("yamb", "112346", 3, "score free:poker", "score up:yamb", "wrong-zero"),
        ("yamb", "123666", 1, "keep 666", "announce sixes", "misses-announcement"),
        ("yamb", "123666", 1, "announce ones", "announce sixes", "wrong-announcement"),
        ("yamb", "123666", 1, "announce ones", "keep 666", "wrong-announcement"),
        ("yatzee", "13445", 1, "keep 134", "keep 345", "wrong-straight"),
        ("yatzee", "13445", 1, "keep 34", "keep 345", "keeps-too-few"),
        ("yamb", "114456", 1, "keep 456", "keep 44", "keeps-a-mix"),
        ("yamb", "112556", 1, "keep 55", "keep 112", "neglects-product"),
        ("yatzee", "23555", 3, "score three-of-a-kind", "score fives", "gives-up-bonus"),
        ("yacht", "12366", 3, "score sixes", "score ones", "wrong-cell"),
        ("stud", "12366", 1, "score sixes", "score ones", "wrong-cell"),
    ],
)
def test_a_mistake_gets_the_first_kind_that_fits(sheet, dice, rolls, own, best, habit):
    assert kind(rolled(sheet, dice, rolls), own, best) == habit


def test_no_roll_is_left_after_an_undo_or_where_the_rules_refuse_one():
    undone = played("rules: yatzee\n12346 score ones").apply(Undo())
    by_hand = random_game(build_rules({"extends": "yamb", "columns": ["hand"]}), turns=0)
    by_hand = by_hand.apply(by_hand.roll(Keep(), (1, 1, 2, 3, 4, 6)))

    assert kind(undone, "score chance", "score small-straight") == "wastes-chance"
    assert by_hand.rolls_left
    assert kind(by_hand, "score poker", "score yamb") == "wrong-zero"


def test_rolls_that_an_announcement_would_allow_are_still_left():
    game = random_game(build_rules({"extends": "yamb", "columns": ["announce"]}), turns=0)
    game = game.apply(game.roll(Keep(), (1, 2, 3, 6, 6, 6)))

    assert game.can_roll == "none"
    assert kind(game, "score sixes", "announce sixes") == "stops-early"


def test_the_best_move_is_a_cell_where_announcing_would_lead_straight_to_writing():
    game = rolled("yamb", "123456")

    assert coach.hint(coach.coach_for(game.rules), game).moves[0].move == move(
        "score announce:straight"
    )


@pytest.mark.parametrize("sheet", ["yatzee", "generala", "jamb-10"])
def test_the_kinds_add_up_to_the_reviews_points_lost(sheet):
    game = random_game(preset(sheet), seed=3)

    (player,) = coach.review(coach.coach_for(game.rules), game).players

    assert losses(game.rules, [game]).total() == pytest.approx(player.wasted)


@pytest.mark.parametrize("bot", ["easy", "medium"])
@pytest.mark.parametrize("sheet", ["yatzee", "stud", "yamb"])
def test_other_is_under_a_fifth_of_a_bots_losses_and_no_kind_is_most_of_them(sheet, bot):
    rules = preset(sheet)
    adviser = coach.coach_for(rules)
    games = adviser.play_solo(300 // rules.turns, 1, temperature(adviser, bot), keep_games=True)

    lost = losses(rules, games.games)

    assert lost["other"] < lost.total() / 5
    assert max(lost.values()) < lost.total() / 2


BOTH = ("yatzee", "yamb")  # A game of Yamb is slow, so not every kind is tried there.
CREATURES = {
    "stops-early": (creatures.takes_15_at_once, BOTH),
    "rolls-on": (creatures.uses_every_roll, BOTH),
    "wastes-chance": (creatures.uses_chance_first, ["yatzee"]),
    "wrong-zero": (creatures.crosses_out_the_worst_way, BOTH),
    "misses-announcement": (creatures.never_announces, ["yamb"]),
    "wrong-announcement": (creatures.announces_every_pair, ["yamb"]),
    "wrong-straight": (creatures.keeps_the_ends_of_a_straight, ["yatzee"]),
    "chases-straight": (creatures.keeps_any_three_in_a_row, BOTH),
    "misses-straight": (creatures.only_keeps_dice_alike, ["yatzee"]),
    "chases-full-house": (creatures.keeps_two_pairs, ["yatzee"]),
    "wrong-number": (creatures.collects_its_highest_face, ["yatzee"]),
    "keeps-a-mix": (creatures.keeps_one_of_everything_high, ["yatzee"]),
    "keeps-high-die": (creatures.keeps_a_spare(6), ["yatzee"]),
    "keeps-too-many": (creatures.keeps_a_spare(2), BOTH),
    "keeps-too-few": (creatures.never_keeps_more_than_two, ["yatzee"]),
    "spends-free-column": (creatures.fills_the_free_column_first, ["yamb"]),
    "wrong-column": (creatures.starts_with_the_triple_column, ["triple"]),
    "neglects-product": (creatures.dumps_in_max_and_min, ["yamb"]),
    "chases-bonus": (creatures.three_alike_always_go_on_top, BOTH),
    "misses-combination": (creatures.never_takes_a_full_house, BOTH),
    "gives-up-bonus": (creatures.dumps_in_the_big_numbers, BOTH),
    "needless-zero": (creatures.crosses_out_rather_than_score_little, ["yatzee"]),
    "avoids-zero": (creatures.never_writes_a_zero, ["yatzee"]),
}


@pytest.mark.parametrize(
    ("habit", "sheet"), [(habit, it) for habit, (_bot, on) in CREATURES.items() for it in on]
)
def test_ten_games_of_a_bot_with_one_habit_put_it_first(habit, sheet):
    lost = Counter()
    for seed in range(10):
        for *mistake, points in creatures.mistakes(preset(sheet), CREATURES[habit][0], seed):
            lost[habit_of(*mistake).id] += points

    assert lost.most_common(1)[0][0] == habit


def test_every_kind_but_the_leftovers_has_such_a_bot():
    assert HABITS.keys() - CREATURES.keys() == {"wrong-cell", "other"}
