"""The reasons for a move, and the positions for drills."""

import pytest

import fivedice
from fivedice import Keep, Score, coach
from fivedice.coach.teaching import drills
from fivedice.coach.teaching.reasons import compare, twin_of
from fivedice.rules import preset
from tests.endgames import LEFT_SIDE, RIGHT_SIDE, position
from tests.support import played
from tests.web.pages.games import BLUNDERS


def compared(game, own, other):
    twin = twin_of(game.rules)
    return compare(coach.coach_for(game.rules), twin and coach.coach_for(twin), game, (own, other))


def test_it_knows_how_often_each_move_makes_its_cell_and_the_bonus():
    entries = f"{LEFT_SIDE}, {RIGHT_SIDE}, yatzee 0, chance 20"
    game = position("rules: yatzee", entries, "12345 keep none 22366")
    three_sixes = (
        sum(count * 91**k * 125 ** (5 - k) for k, count in ((3, 10), (4, 5), (5, 1))) / 216**5
    )

    it = compared(game, Keep((2, 2, 6, 6)), Score("sixes"))

    aim, factors = it.aims[Keep((2, 2, 6, 6))], {each.kind: each for each in it.factors}
    assert (aim.cell, aim.points) == ("full-house", pytest.approx(25, abs=0.1))
    assert aim.chance == pytest.approx(1 / 6, abs=0.003)  # A third six goes in Sixes.
    assert factors["bonus"].own == pytest.approx(1 / 6 + 5 / 6 * three_sixes, abs=0.003)
    assert (factors["now"].other, factors["bonus"].other) == pytest.approx((12, 0), abs=0.01)


def test_a_move_is_played_for_the_cell_that_is_not_yet_made():
    it = compared(played("rules: yatzee\n12346"), Keep((1, 2, 3, 4)), Keep((2, 3, 4)))

    assert it.aims[it.better] == (
        "large-straight",
        pytest.approx(11 / 36, abs=0.003),
        pytest.approx(40, abs=0.3),
        True,
    )


@pytest.mark.parametrize("record", ["rules: yatzee\n13346", "rules: yamb\n133466"])
def test_two_written_cells_differ_by_their_points_their_bonus_and_the_cells_left(record):
    game = played(record)
    threes, fours = (Score(game.rules.cell_name("free", row)) for row in ("threes", "fours"))
    rated = fivedice.hint(game)

    it = compared(game, fours, threes)

    factors = {each.kind: each.points for each in it.factors if each.column in (None, "free")}
    assert it.better == threes
    assert factors["now"] == pytest.approx(6 - 4, abs=0.02)
    assert factors["bonus"] > 0
    assert sum(factors.values()) == pytest.approx(rated.cost(fours) - rated.cost(threes), abs=0.01)


def test_a_pair_is_not_played_for_five_alike():
    it = compared(played("rules: yatzee\n13346"), Keep((3, 3)), Keep((6,)))

    assert it.aims[Keep((3, 3))].cell == "threes"


@pytest.mark.parametrize("sheet", ["yamb", "jamb-hr"])
def test_four_in_a_row_are_kept_for_an_open_straight(sheet):
    aims = []
    games = coach.coach_for(preset(sheet)).play_solo(3, seed=1, keep_games=True).games
    for game in (whole.after(turns) for whole in games for turns in range(0, 45, 3)):
        game = game.apply(game.roll(Keep(), (3, 4, 5, 6, 6, 6)))
        if any("straight" in it.cell and "announce" not in it.cell for it in game.options):
            it = compared(game, Keep((3, 4, 5, 6)), Keep((6, 6)))
            aims.append(it.aims[Keep((3, 4, 5, 6))].cell.partition(":")[2])

    assert aims[8:]
    assert set(aims) == {"straight"}


def test_own_drills_are_the_worst_mistakes():
    game = played(BLUNDERS)

    found = drills.own_mistakes(coach.coach_for(game.rules), game, 0, chased=())

    assert found[0].position.dice == (6,) * 5
    assert [each.gap for each in found] == [
        it.lost for it in fivedice.review(game).players[0].mistakes[:5]
    ]


@pytest.mark.parametrize("sheet", ["yatzee", "yamb"])
def test_a_bots_games_give_positions_with_a_clearly_wrong_move(sheet):
    adviser = coach.coach_for(preset(sheet))

    found = drills.traps(adviser, seed=1)

    assert len(found) >= 5
    for game, gap in found:
        rated = fivedice.hint(game)
        assert gap >= 5 * drills.tolerance(adviser)
        assert gap in [rated.cost(each.move) for each in rated.moves]
