import pytest

from fivedice.game import Announce, BadPlayers, BadRecord, Game, Keep, Roll, Score, Undo, errors
from fivedice.rules import BadName, preset
from tests.support import played, random_game


def offered(game):
    return {option.cell: option.points for option in game.options}


def test_nothing_is_offered_before_the_first_roll():
    game = played("rules: yatzee\n12345 score chance")

    assert game.options == ()
    assert game.legal_moves() == [Keep()]
    with pytest.raises(errors.NotRolledYet):
        game.apply(Score("ones"))


def test_held_dice_keep_their_places_and_may_be_released():
    game = Game.new(preset("yatzee")).apply(Roll((), (3, 1, 3, 6, 4)))
    game = game.apply(game.roll([0, 2], [5, 5, 5]))
    assert game.dice == (3, 5, 3, 5, 5)

    game = game.apply(game.roll(Keep((5, 5, 5)), [5, 2]))
    assert (game.dice, game.rolls_left) == ((5, 5, 2, 5, 5), 0)


@pytest.mark.parametrize(
    ("roll", "refusal"),
    [
        (Roll((0, 1, 2, 3, 4), (1, 2, 3, 4, 6)), errors.AllDiceHeld),
        (Roll((0,), (6, 2, 3, 4, 6)), errors.BadDice),
        (Roll((0, 0), (1, 2, 3, 4, 6)), errors.BadDice),
        (Roll((5,), (1, 2, 3, 4, 6)), errors.BadDice),
        (Roll((-1,), (1, 2, 3, 4, 6)), errors.BadDice),
        (Roll((), (1, 2, 3, 4)), errors.BadDice),
        (Roll((), (1, 2, 3, 4, 7)), errors.BadDice),
    ],
)
def test_an_impossible_roll_is_refused(roll, refusal):
    with pytest.raises(refusal):
        played("rules: yatzee\n12346").apply(roll)


def test_stud_has_one_roll():
    with pytest.raises(errors.NoRollsLeft):
        played("rules: stud\n12346").roll([], [])


def test_a_cell_that_holds_zero_is_full():
    game = played("rules: yatzee\n23456 score ones\n11123")

    assert game.sheet.cells == {"ones": 0}
    assert "ones" not in offered(game)
    with pytest.raises(errors.CellFull):
        game.apply(Score("ones"))


def test_only_undo_follows_the_last_turn():
    game = random_game(preset("yatzee"))

    assert game.legal_moves() == []
    for move in (Roll((), (1, 2, 3, 4, 5)), Score("ones")):
        with pytest.raises(errors.GameOver):
            game.apply(move)
    assert not game.apply(Undo()).finished


def test_equal_totals_share_the_win():
    turns = [f"write {row.id} 0" for row in preset("generala").rows for _seat in range(3)]
    turns[-3:-1] = ["write generala 50"] * 2
    header = "rules: generala\nplayers: Red, Blue, Green\n"

    assert played(header + "\n".join(turns)).winners == ("Red", "Blue")
    assert played(header + "\n".join(turns[:-1])).winners == ()


@pytest.mark.parametrize(
    ("names", "refusal"),
    [
        ([], BadPlayers),
        (list("ABCDEFGHI"), BadPlayers),
        (["Red", " red "], BadPlayers),
        ([" "], BadName),
        (["x" * 41], BadName),
        (["\x1b[2J"], BadName),
        (["a\u202eb"], BadName),
    ],
)
def test_players_are_checked(names, refusal):
    with pytest.raises(refusal):
        Game.new(preset("yamb"), names)


def test_more_than_five_can_keep_a_pad_but_not_roll():
    eight = "rules: yatzee\nplayers: A, B, C, D, E, F, G, H\n"

    assert played(eight + "write ones 3\n" * 8).totals == (3,) * 8
    with pytest.raises(BadRecord, match="1 to 5 players, or up to 8 on a score pad"):
        played(eight + "12345 score ones")


class TestBonusYatzee:
    def test_it_is_paid_each_time_even_where_the_row_gets_zero(self):
        game = played("""
            rules: yatzee
            44444 score yatzee
            22222 score twos
            33333 score full-house
        """)
        assert game.sheet.cells["full-house"] == 0
        assert game.sheet.total == 50 + 10 + 200

    def test_a_zeroed_yatzee_earns_no_bonus(self):
        assert played("rules: yatzee\n12346 score yatzee\n22222 score twos").sheet.total == 10

    def test_yatzy_has_none(self):
        assert played("rules: yatzy\n44444 score yatzy\n22222 score twos").sheet.total == 60

    def test_each_column_earns_its_own(self):
        game = played("""
            rules: yatzee
            set: columns = ["down", "free"]
            44444 score free:yatzee
            11111 score down:ones
            11111 score free:ones
        """)
        assert [sums.extra for sums in game.sheet.sums] == [0, 100]


class TestJoker:
    def test_it_must_go_in_its_own_number_row(self):
        game = played("rules: yatzee-joker\n12346 score yatzee\n44444")

        assert offered(game) == {"fours": 20}
        with pytest.raises(errors.JokerForced):
            game.apply(Score("chance"))

    def test_else_it_pays_in_full_in_any_combination(self):
        game = played("rules: yatzee-joker\n44444 score yatzee\n12346 score fours\n44444")

        assert offered(game) == {
            "three-of-a-kind": 20,
            "four-of-a-kind": 20,
            "full-house": 25,
            "small-straight": 30,
            "large-straight": 40,
            "chance": 20,
        }
        assert {option.extra for option in game.options} == {100}

    def test_else_it_zeroes_another_number_row(self):
        rows = ["fours", *(row.id for row in preset("yatzee").combinations)]
        game = played(
            "\n".join(["rules: yatzee-joker", *(f"11246 score {row}" for row in rows), "44444"])
        )
        assert offered(game) == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0)

    def test_there_is_none_while_yatzee_is_open(self):
        assert offered(played("rules: yatzee-joker\n44444"))["large-straight"] == 0


class TestUndo:
    def test_it_leaves_the_same_dice_and_no_rolls(self):
        game = played("rules: yatzee\n13346 keep 33 23335 score threes").apply(Undo())

        assert game.dice == (2, 3, 3, 3, 5)
        assert game.sheet.cells == {}
        with pytest.raises(errors.NoRollsLeft):
            game.apply(Roll(held=(1, 2, 3), dice=(3, 3, 3, 3, 3)))

    def test_the_dice_still_count_as_the_roll_that_they_were(self):
        game = played("rules: jamb-7\n123455 score free:ones").apply(Undo())
        assert offered(game)["hand:straight"] == offered(game)["announce:straight"] == 66

    def test_it_belongs_to_the_mover_although_the_turn_has_passed(self):
        game = played("rules: yatzee\nplayers: Red, Blue\n12345 score chance")

        assert (game.seat, game.undo_seat) == (1, 0)
        assert game.apply(Undo()).seat == 0

    @pytest.mark.parametrize(
        "moves",
        ["", "123456 score free:ones\n123456", "123456 announce yamb keep 1 111111"],
    )
    def test_it_is_refused_once_anybody_has_rolled(self, moves):
        with pytest.raises(errors.NothingToUndo):
            played(f"rules: yamb\n{moves}").apply(Undo())

    def test_it_leaves_no_trace_of_a_yatzee(self):
        game = played("rules: yatzee\n44444 score yatzee").apply(Undo()).apply(Score("fours"))
        assert game.apply(Roll((), (2,) * 5)).apply(Score("twos")).sheet.total == 30

    def test_it_takes_back_one_yatzee_and_its_bonus_alone(self):
        game = played("rules: yatzee\n44444 score yatzee\n22222 score twos").apply(Undo())

        assert (game.sheet.cells, game.sheet.total) == ({"yatzee": 50}, 50)
        assert game.undo_seat is None

    def test_an_undone_announcement_keeps_the_rolls(self):
        before = played("rules: yamb\n123456")
        assert before.apply(Announce("yamb")).apply(Undo()) == before

    def test_an_announcement_outlives_the_undo_of_its_score(self):
        game = played("rules: yamb\n123456 announce yamb score announce:yamb").apply(Undo())
        assert list(offered(game)) == ["announce:yamb"]

        game = game.apply(Undo())
        assert "free:straight" in offered(game)
        assert game.rolls_left == 0
