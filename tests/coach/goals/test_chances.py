"""Chances of a target and of winning."""

import random

import pytest

import fivedice
from fivedice import Announce, FivediceError, Game, Keep, Score, coach
from fivedice.coach.exact.pool import Chances
from fivedice.coach.exact.reader import Reader
from fivedice.rules import build_rules, preset
from tests.coach.exact.recursion import Recursion
from tests.endgames import LEFT_SIDE, RIGHT_SIDE, last_turn, position
from tests.house_rules import random_rules, seated
from tests.support import random_faces, random_game

ENDGAMES = {
    "the bonus in doubt, and a Bonus YAtzee": (
        "rules: yatzee",
        f"{LEFT_SIDE}, {RIGHT_SIDE}, yatzee 50, chance 20",
        "23666",
        284,
    ),
    "a forced joker": (
        "rules: yatzee-joker\nset: rolls = 2",
        f"{LEFT_SIDE}, {RIGHT_SIDE}, yatzee 0, chance 20",
        "55556",
        215,
    ),
    "points that depend on the roll": (
        "rules: generala\nset: rolls = 2",
        f"{LEFT_SIDE}, sixes 18, straight 20, generala 0",
        "22335",
        126,
    ),
    "an announce column": (
        'rules: yatzee\nset: rolls = 2\nset: columns = ["announce"]',
        f"{LEFT_SIDE}, {RIGHT_SIDE}, yatzee 0, full-house 25",
        "13566",
        225,
    ),
    "a free joker, a rising bonus and a tripled column": (
        'rules: yatzee-free-joker\nset: columns = ["x3"]\nset: rolls = 2\n'
        "set: bonus.steps = [[57, 10], [69, 50]]",
        f"{LEFT_SIDE}, {RIGHT_SIDE}, yatzee 50, chance 20",
        "23666",
        851,
    ),
    "three turns": ("rules: stud", f"{LEFT_SIDE}, {RIGHT_SIDE}, yatzee 0", "22336", 185),
}


@pytest.mark.parametrize("name", ENDGAMES)
def test_a_targets_chances_are_those_of_a_plain_recursion(name):
    *setting, target = ENDGAMES[name]
    game = position(*setting)
    plain = Recursion(worth=lambda end: end.sheet.total >= target)

    rated = fivedice.hint(game, target)

    assert rated.exact
    assert 0.01 < rated.moves[0].chance < 0.99
    for each in rated.moves:
        assert each.chance == pytest.approx(plain.value(game, each.move), abs=1e-5), each


def test_the_last_players_chance_of_winning_is_that_of_a_plain_recursion():
    game = last_turn(27, (5, 5, 5, 5, 6))
    plain = Recursion(worth=lambda end: ("Blue" in end.winners) / len(end.winners))

    rated = fivedice.hint(game, "win")

    assert rated.exact
    for each in rated.moves:
        assert each.chance == pytest.approx(plain.value(game, each.move), abs=1e-5)


def test_a_draw_is_told_from_half_a_win():
    rated = fivedice.hint(last_turn(22, (4, 4, 4, 5, 5)), "win")

    written, kept = rated.rated(Score("chance")), rated.rated(Keep((4, 4, 5, 5)))
    assert (written.chance, written.draw) == (0.5, 1)
    # A 5 or 6 wins at once. A 4 draws, and so does one sixth of the third rolls after a lower die.
    assert kept.draw == pytest.approx(1 / 6 + 1 / 2 * 1 / 6, abs=1e-3)


def test_whoever_can_at_best_draw_has_no_chance_of_winning_outright():
    entries = f"{LEFT_SIDE}, sixes 6, {RIGHT_SIDE}, chance 20, full-house 25"
    game = position("rules: yatzee\nplayers: Red, Blue", entries, "12346", players=2)

    scratched = fivedice.hint(game, "win").rated(Score("yatzee"))

    assert scratched.draw == 2 * scratched.chance == pytest.approx(1 - 0.04603, abs=1e-4)


@pytest.mark.parametrize("sheet", ["yamb", "triple"])
def test_an_estimating_coach_knows_a_certain_draw_too(sheet):
    solo = coach.coach_for(preset(sheet)).play_solo(1, 1, keep_games=True).games[0]
    game = Game.new(solo.rules, ["Red", "Blue"])
    *moves, last = (move for turn in solo.turns for _seat in range(2) for move in turn.moves)
    for move in moves:
        game = game.apply(move)

    assert fivedice.hint(game, "win").rated(last).draw == 1


def in_pairs(rivals, partner, dice):
    """Only Gold's Chance is left, and the others' are these."""
    entries = f"{LEFT_SIDE}, sixes 6, {RIGHT_SIDE}, yatzee 0, full-house 25"
    last = "\n".join(f"write chance {points}" for points in (rivals[0], partner, rivals[1]))
    game = position(
        "rules: yatzee\nplayers: Red, Blue, Green, Gold\nset: pairs = true", entries, last, 4
    )
    return game.apply(game.roll(Keep(), dice))


@pytest.mark.parametrize(("rivals", "partner"), [((30, 6), 9), ((20, 20), 30), ((15, 15), 6)])
def test_in_pairs_the_chance_of_winning_is_the_pairs(rivals, partner):
    game = in_pairs(rivals, partner, (1, 1, 1, 2, 3))
    plain = Recursion(worth=lambda end: ("Gold" in end.winners) * 2 / len(end.winners))

    rated = fivedice.hint(game, "win")

    assert rated.exact
    for each in rated.moves:
        assert each.chance == pytest.approx(plain.value(game, each.move), abs=1e-5)


def test_partners_meet_their_goal_together():
    won, drawn = (in_pairs((20, 15), 6, dice) for dice in [(6,) * 5, (5, 6, 6, 6, 6)])

    for game, results in [(won, [0, 1, 0, 1]), (drawn, [0.5] * 4)]:
        players = fivedice.review(game.apply(Score("chance"))).players
        assert [player.met_goal for player in players] == results


def test_one_point_behind_with_rolls_left_it_does_not_write_the_dice_down():
    game = last_turn(27, (5, 5, 5, 5, 6))
    adviser = coach.coach_for(game.rules)

    assert fivedice.hint(game).moves[0].move == Score("chance")
    assert fivedice.hint(game, "win").rated(Score("chance")).chance == 0
    assert isinstance(coach.bot_move(adviser, game, "best", random.Random(0)), Keep)


@pytest.mark.parametrize(("target", "chance"), [(1, 1), (99_999, 0)])
@pytest.mark.parametrize(("sheet", "turns"), [("yatzee", 1), ("yatzee", 10), ("yamb", 45)])
def test_where_chances_are_equal_the_mean_decides(sheet, turns, target, chance):
    before = coach.coach_for(preset(sheet)).play_solo(1, 1, keep_games=True).games[0].after(turns)
    game = before.apply(before.roll(Keep(), (1, 3, 3, 4, 6, 6)))

    rated = fivedice.hint(game, target).moves

    assert [each.move for each in rated] == [each.move for each in fivedice.hint(game).moves]
    assert {each.chance for each in rated} == {chance}


@pytest.mark.parametrize(
    ("settings", "exact_turns"),
    [({"extends": "generala"}, 8), ({"extends": "generala", "rolls": 4}, 6)],
)
def test_only_the_last_turns_are_called_exact(settings, exact_turns):
    rules = build_rules(settings)
    game = random_game(rules)

    assert fivedice.hint(game.after(rules.turns - exact_turns), 100).exact
    assert not fivedice.hint(game.after(rules.turns - exact_turns - 1), 100).exact


def test_winning_is_an_estimate_while_another_has_a_turn_left():
    game = last_turn(22, (1, 2, 3, 4, 5))

    assert not fivedice.hint(game.after(24), "win").exact


def test_a_full_pool_starts_afresh_and_one_too_small_gives_up():
    game = random_game(preset("generala")).after(6)
    reader = Reader(game.rules, coach.coach_for(game.rules).table)
    asked = (reader.model, reader.serial, reader.state(game.sheet), range(40, 41))
    small = Chances(capacity=64)

    every = [small.of(reader.model, owner, *asked[2:]) for owner in range(1, 6)]

    assert all((each == Chances(4096).of(*asked)).all() for each in every)
    assert Chances(capacity=4).of(*asked) is None


@pytest.mark.parametrize("sheet", ["yatzy", "yamb", "triple"])
def test_an_estimated_chance_is_a_little_above_how_often_the_means_player_gets_there(sheet):
    rules = preset(sheet)
    totals = sorted(coach.coach_for(rules).play_solo(1000, seed=2).totals)

    for share in (0.25, 0.5, 0.75):
        (first_roll,) = fivedice.hint(Game.new(rules), totals[round(1000 * (1 - share))]).moves
        assert share - 0.02 < first_roll.chance < share + 0.1


def test_playing_to_win_counts_what_an_announcement_does_to_the_next_player():
    rules = preset("jamb-10")
    start, dice, chosen = Game.new(rules, ["Red", "Blue"]), random_faces(random.Random(1)), []
    for _roll in range(60):
        game = start.apply(start.roll(Keep(), dice))
        chosen.append([fivedice.hint(game, goal).moves[0].move for goal in ("mean", "win")])

    def harm(move):
        row = (
            move.row
            if isinstance(move, Announce)
            else getattr(move, "cell", "").removeprefix("announce:")
        )
        if row not in rules.row_numbers:
            return 0
        after = start.apply(start.roll(Keep(), (1, 2, 3, 4, 6, 6))).apply(Score(f"announce:{row}"))
        return fivedice.hint(start).moves[0].expected - fivedice.hint(after).moves[0].expected

    gains = [harm(to_win) - harm(plain) for plain, to_win in chosen]
    assert max(gains) > 2
    assert min(gains) > -0.1


@pytest.mark.parametrize("seed", range(6))
def test_on_any_sheet_chances_are_in_order_and_a_finished_review_ends_on_the_result(seed):
    rng = random.Random(seed)
    while (rules := random_rules(rng)).turns > 22:
        pass
    game = random_game(rules, seed, seated(rules, 2 + seed % 2))

    graded = fivedice.review(game)

    for player in graded.players:
        assert len(player.chances) == rules.turns + 1
        assert all(0 <= chance <= 1 for chance in player.chances)
        assert (player.chances[-1] > 0) == (player.name in game.winners)
        assert all(each.chance_lost >= 0 for each in player.decisions)
    assert graded.players[-1].decisions[-1].chance == graded.players[-1].met_goal


@pytest.mark.parametrize("goal", ["lose", "", 0, -5, 2.5, True, None, 100_000, "２５０", "win"])
def test_a_goal_that_makes_no_sense_is_refused(goal):
    with pytest.raises(FivediceError) as refused:
        fivedice.hint(Game.new(preset("generala")), goal)

    assert refused.value.code == "bad-goal"


def test_a_gamble_for_the_win_is_no_mistake_and_giving_up_is_what_decided_it():
    game = last_turn(27, (5, 5, 5, 5, 6))
    gambled = game.apply(game.roll(Keep((5, 5, 5, 6)), [1])).apply(Score("chance"))

    gamble = fivedice.review(gambled).players[1].decisions[0]
    resigned = fivedice.review(game.apply(Score("chance")))

    assert (gamble.for_chances, gamble.best) == (True, Score("chance"))
    assert gamble.lost > 0.5
    assert gamble not in fivedice.review(gambled).players[1].mistakes
    assert not fivedice.hint(game, "win").is_costly(fivedice.hint(game, "win").moves[0].move, 0)
    assert fivedice.hint(game, "win").is_costly(Score("chance"), 3)
    assert resigned.players[1].lost == 0
    assert resigned.decided_by.choice == Score("chance")
