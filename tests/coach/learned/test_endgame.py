import random
from dataclasses import replace

import pytest

from fivedice.coach.learned import LearnedCoach
from fivedice.coach.learned.encoding import Encoding
from fivedice.game import Score, Undo
from fivedice.rules import preset
from tests.coach.learned.plain import PlainSolver
from tests.coach.learned.positions import house, leaving, rolled, scrambled, scrambled_coach
from tests.support import random_step

DIRECTED = house("yamb-5-dice", columns=["announce", "directed", "last"])

ENDGAMES = {
    "the bonus and the product both in doubt": leaving(
        preset("yamb"), "up:ones", "up:twos", "announce:straight"
    ),
    "max with its ones to come": leaving(
        preset("yamb-5-dice"), "free:ones", "free:max", "down:yamb", written={"free:sixes": 12}
    ),
    "a product that cannot fall below zero": leaving(
        preset("jamb-hr"), "free:min", "free:ones", written={"free:max": 14}
    ),
    "writing in announce after a roll of all the dice, and five rolls at the end": leaving(
        preset("jamb-high"), "announce:straight", "announce:twos", "free:straight"
    ),
    "only hand and announce, so that rolling is refused": leaving(
        preset("jamb-7"), "hand:straight", "hand:fours", "announce:threes"
    ),
    "later rolls of all the dice count as first rolls": leaving(
        house(
            "yamb-5-dice",
            columns=["hand", "announce"],
            reroll={"hand": True, "announce": True, "straight": True},
        ),
        *("hand:straight", "announce:straight", "hand:fives"),
    ),
    "an announcement that directs the next turn": leaving(
        DIRECTED, "announce:sixes", "directed:sixes", "directed:straight"
    ),
    "a way to write in announce that directs, and one that does not": leaving(
        house("yamb-5-dice", columns=["free", "announce", "directed"], reroll={"write": True}),
        *("announce:fives", "directed:fives", "free:straight"),
    ),
    "a best column": leaving(
        house("yamb-5-dice", columns=["best", "free", "last"]),
        *("free:ones", "free:straight", "last:yamb"),
    ),
    "the lowest min in a best column": leaving(
        house("yamb-5-dice", columns=["free", "hand", "best"]), "free:min", "hand:min"
    ),
    "a Bonus YAtzee in one column and perhaps in the other": leaving(
        house("yatzee", columns=["free", "down"]),
        *("free:yatzee", "free:sixes", "down:chance"),
        written={"down:yatzee": 50},
    ),
    "a Bonus YAtzee that waits for a third column, and is then multiplied": leaving(
        preset("triple"),
        *("x1:yatzee", "x2:sixes", "x3:chance"),
        written={"x2:yatzee": 50, "x3:yatzee": 50},
    ),
    "a Bonus YAtzee that a full column has ruled out": leaving(
        preset("triple"), "x2:yatzee", "x3:yatzee", "x3:sixes", written={"x1:yatzee": 0}
    ),
    "several steps of a rising bonus": leaving(
        house("yamb-5-dice", bonus={"steps": [[36, 30], [46, 100], [56, 300], [66, 301]]}),
        *("free:fives", "free:sixes", "announce:sixes"),
    ),
    "a bonus on the product, in the best column too": leaving(
        house("yamb-5-dice", columns=["x2", "up", "best"], product={"at": 45, "points": 40}),
        *("x2:ones", "x2:max", "up:ones"),
    ),
    "only two-rolls and hand, so that a third roll is refused": leaving(
        house("yamb-5-dice", columns=["two-rolls", "hand"], reroll={"hand": True}),
        *("two-rolls:straight", "two-rolls:fives", "hand:poker"),
    ),
    "two-rolls beside a column that takes the third": leaving(
        house("yamb-5-dice", columns=["two-rolls", "announce", "free"]),
        *("two-rolls:straight", "announce:fives", "free:poker"),
    ),
}


def assert_rated_as_solved(coach, solver, game, solo=None):
    rated = dict(coach.rate(game))
    solved = {move: solver.value(solo or game, move) for move in game.legal_moves()}
    assert rated == pytest.approx(solved, abs=0.002)


@pytest.mark.parametrize("name", ENDGAMES)
def test_the_last_three_cells_are_played_exactly_whatever_the_network_says(name):
    game, rng = ENDGAMES[name], random.Random(name)
    coach, solver = scrambled_coach(game.rules), PlainSolver(game.rules)

    assert coach.before_turn(game) == pytest.approx(solver.before_turn(game), abs=0.002)
    for _playing in range(4):
        position = game
        while not position.finished:
            if position.dice:
                assert_rated_as_solved(coach, solver, position)
            position = random_step(position, rng)


def test_without_the_endgame_the_network_is_believed():
    game = ENDGAMES["max with its ones to come"]
    network_alone = LearnedCoach(Encoding(game.rules), scrambled(game.rules), exact_cells=0)

    assert abs(network_alone.before_turn(game) - scrambled_coach(game.rules).before_turn(game)) > 1


def test_after_an_undo_only_the_cells_are_rated_and_the_roll_still_counts():
    start = leaving(preset("yamb-5-dice"), "free:straight", "announce:straight", "up:ones")
    coach, solver = scrambled_coach(start.rules), PlainSolver(start.rules)
    game = rolled(start, "12344").apply(Score("up:ones")).apply(Undo())

    assert not game.rolls_left
    assert_rated_as_solved(coach, solver, game)


def _in_company(solo, directed=None):
    """The same position for the second of two players, and for the plain solver."""
    solo = replace(solo, turn=replace(solo.turn, directed=directed))
    turn, turns = replace(solo.turn, seat=1), solo.turns * 2 + solo.turns[:1]
    game = replace(solo, players=("Red", "Blue"), sheets=solo.sheets * 2, turn=turn, turns=turns)
    return game, solo


def test_in_company_an_announcement_does_not_direct_its_own_player():
    start = leaving(DIRECTED, "announce:sixes", "announce:ones", "directed:sixes")
    game, solo = _in_company(rolled(start, "12666"))
    coach = scrambled_coach(DIRECTED)

    assert_rated_as_solved(coach, PlainSolver(DIRECTED, in_company=True), game, solo)
    assert dict(coach.rate(game)) != dict(coach.rate(solo))


def test_a_turn_that_a_neighbour_directed_is_rated_for_that_cell_alone():
    start = leaving(DIRECTED, "announce:sixes", "directed:ones", "directed:sixes")
    game, solo = _in_company(rolled(start, "12666"), directed="ones")
    coach = scrambled_coach(DIRECTED)

    assert_rated_as_solved(coach, PlainSolver(DIRECTED, in_company=True), game, solo)
    assert str(coach.rate(game)[0].move) == "keep 1"
