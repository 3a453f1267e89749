import pytest

from fivedice.game import Announce, Keep, Score, Undo, errors
from fivedice.rules import preset
from tests.support import played

ROWS = [row.id for row in preset("jamb-10").rows]


def rows_offered(game, column):
    cells = (option.cell.partition(":") for option in game.options)
    return [row for kind, _colon, row in cells if kind == column]


def filling(*columns):
    return "".join(f"112246 score {column}:{row}\n" for column in columns for row in ROWS)


def on_columns(columns, moves, *settings, sheet="jamb-10"):
    lines = [f"rules: {sheet}", f"set: columns = {columns.split()}"]
    return played("\n".join([*lines, *(f"set: {each}" for each in settings), moves]))


@pytest.mark.parametrize(
    ("column", "written", "next_rows"),
    [
        ("down", [], ["ones"]),
        ("down", ["ones"], ["twos"]),
        ("up", [], ["yamb"]),
        ("up", ["yamb"], ["poker"]),
        ("middle-out", [], ["max", "min"]),
        ("middle-out", ["max", "min"], ["sixes", "straight"]),
        ("ends-in", [], ["ones", "yamb"]),
        ("ends-in", ROWS[:7], ["yamb"]),
        ("ends-in", ROWS[:6:-1], ["ones"]),
    ],
)
def test_ordered_columns_offer_their_next_cells(column, written, next_rows):
    turns = "".join(f"112246 score {column}:{row}\n" for row in written)
    assert rows_offered(played(f"rules: jamb-10\n{turns}123456"), column) == next_rows


@pytest.mark.parametrize(
    ("turn", "cell", "refusal"),
    [
        ("123456", "down:twos", errors.OutOfOrder),
        ("123456", "directed:ones", errors.WaitsForAnnounce),
        ("123456", "last:ones", errors.WaitsForAll),
        ("123456", "best:ones", errors.CellNotPlayed),
        ("123456", "ones", errors.UnknownCell),
        ("123456 keep none 123456", "hand:ones", errors.TooLateForHand),
        ("123456 keep none 123456", "announce:ones", errors.NotAnnounced),
        ("123456 announce yamb", "free:ones", errors.Announced),
        ("123456 announce yamb", "announce:ones", errors.Announced),
    ],
)
def test_a_closed_cell_says_why(turn, cell, refusal):
    with pytest.raises(refusal):
        played(f"rules: jamb-10\n{turn}").apply(Score(cell))


def test_an_announced_turn_ends_in_that_cell():
    game = played("rules: yamb\n123356 announce straight keep 12356 123456")
    assert [tuple(option) for option in game.options] == [("announce:straight", 56, 0)]


@pytest.mark.parametrize(
    ("record", "refusal"),
    [
        ("rules: yamb", errors.NotRolledYet),
        ("rules: yamb\n123456 keep 1 111234", errors.NotAnnounced),
        ("rules: yamb\n123456 announce yamb", errors.Announced),
        ("rules: yamb\n123456 score announce:ones\n123456", errors.CellFull),
        ("rules: yatzee\n12345", errors.NoAnnouncing),
    ],
)
def test_announcing_is_refused_out_of_its_time(record, refusal):
    with pytest.raises(refusal):
        played(record).apply(Announce("ones"))


def test_with_only_announce_and_hand_left_a_roll_needs_an_announcement():
    game = on_columns("free announce hand", filling("free") + "123456")

    assert not any(isinstance(move, Keep) for move in game.legal_moves())
    with pytest.raises(errors.NoCellAfterRoll):
        game.roll([], [])
    assert game.apply(Announce("yamb")).can_roll == "any"


def test_last_opens_from_the_top_when_the_rest_is_full():
    game = on_columns("last free best", filling("free") + "123456")
    assert [option.cell for option in game.options] == ["last:ones"]


class TestDirected:
    @pytest.mark.parametrize("announcing", ["announce poker ", ""])
    def test_an_announcement_directs_the_next_player(self, announcing):
        game = played(f"""
            rules: jamb-10
            players: Red, Blue
            123456 {announcing}score announce:poker
            123456
        """)
        assert [option.cell for option in game.options] == ["directed:poker"]
        assert game.can_roll == "any"
        with pytest.raises(errors.Directed):
            game.apply(Announce("yamb"))

    def test_a_solo_player_directs_themselves(self):
        assert played("rules: jamb-10\n123456 score announce:max").turn.directed == "max"

    def test_it_opens_with_a_full_announce_column_and_a_full_cell_is_not_directed(self):
        turns = "".join(
            f"112246 score announce:{row}\n112246 score directed:{row}\n" for row in ROWS
        )
        game = played(f"rules: jamb-10\nplayers: Red, Blue\n{turns}123456")
        assert rows_offered(game, "directed") == ROWS

        game = game.apply(Score("directed:max"))
        game = game.apply(game.roll([], [1] * 6)).apply(Score("announce:max"))
        assert game.turn.directed is None

    def test_undo_takes_the_direction_back(self):
        game = played("rules: jamb-10\n123456 score announce:max").apply(Undo())
        assert game.apply(Score("free:max")).turn.directed is None


class TestJambHigh:
    def test_announce_may_be_written_after_any_roll_of_all_the_dice(self):
        all_dice = played("rules: jamb-high\n123456 keep 1 111234 keep none 666666")
        some_dice = played("rules: jamb-high\n123456 keep none 111234 keep 1 166666")

        assert len(rows_offered(all_dice, "announce")) == 13
        assert all_dice.announceable == ()
        assert rows_offered(some_dice, "announce") == []

    def test_that_never_excuses_the_forced_announcement(self):
        game = on_columns("free announce", filling("free") + "123456", sheet="jamb-high")
        assert game.can_roll == "none"

    def test_only_the_last_turn_has_five_rolls(self):
        game = on_columns("free hand", filling("hand", "free"), sheet="jamb-high")
        assert [game.after(turns).rolls_left for turns in (0, 24, 25, 26)] == [3, 3, 5, 0]


class TestRollingAllTheDiceAgain:
    def test_it_can_count_for_hand(self):
        game = on_columns("hand", "123456", "reroll.hand = true")

        assert game.can_roll == "all"
        assert len(game.apply(game.roll([], [6] * 6)).options) == 13
        with pytest.raises(errors.NoCellAfterRoll):
            game.roll([0], [])

    def test_it_can_count_for_announcing(self):
        game = on_columns("free announce", "123456 keep none 166666", "reroll.announce = true")
        assert game.announceable == tuple(ROWS)

    @pytest.mark.parametrize(("kept", "points"), [("none", 66), ("1", 56)])
    def test_it_can_count_for_the_straight(self, kept, points):
        turn = f"111111 keep {kept} 123456 score straight"
        assert on_columns("free", turn, "reroll.straight = true").sheet.total == points
