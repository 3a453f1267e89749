"""Changing one's mind on a score pad."""

import random
from contextlib import suppress

import pytest

from fivedice.errors import FivediceError
from fivedice.game import Change, Correct, Game, Undo, Write, WriteDice
from fivedice.game.errors import Conflict
from fivedice.rules import preset
from fivedice.table import errors
from fivedice.table.commands import TakeBackCorrection
from fivedice.table.kinds import PAD
from fivedice.table.play import Play
from fivedice.table.setup import SeatWish
from tests.pure_tables import laid, moved

BACK = TakeBackCorrection()


def pad(rules, *moves):
    table = laid(SeatWish("Red"), SeatWish("Blue"), rules=preset(rules), kind=PAD)
    for move in moves:
        table = moved(table, move)
    return table


def cells(table):
    return [sheet.cells for sheet in table.game.sheets]


def test_corrections_are_taken_back_in_order_and_after_the_entries_that_followed_them():
    straight = WriteDice("free:straight", (1, 2, 3, 4, 5, 5), roll=3)
    table = pad(
        "yamb",
        straight,
        Correct(0, Write("free:straight", 66)),
        Write("free:ones", 2),
        Correct(1, Write("free:ones", 3)),
    )

    table = moved(table, BACK)
    assert cells(table) == [{"free:straight": 66}, {"free:ones": 2}]
    with pytest.raises(errors.NoCorrection):
        moved(table, BACK)
    assert moved(moved(table, Undo()), BACK).game.history == [straight]


def test_a_plain_undo_still_takes_the_latest_entry_and_the_correction_then_stands():
    table = pad("yatzee", Write("ones", 1), Write("twos", 2), Correct(0, Write("ones", 3)), Undo())

    assert cells(table) == [{"ones": 3}, {}]
    assert moved(table, Write("twos", 4)).play.undoing_correction is None


def test_an_announcement_and_the_entry_that_it_directed_move_and_come_back_together():
    before = pad(
        "jamb-10", Write("announce:ones", 2), Write("directed:ones", 3), Write("free:max", 25)
    )
    with pytest.raises(Conflict):
        moved(before, Correct(0, Write("free:ones", 2)))

    table = moved(before, Correct(0, Write("free:ones", 2), (Change(1, Write("down:ones", 3)),)))

    assert cells(table) == [{"free:ones": 2, "free:max": 25}, {"down:ones": 3}]
    assert moved(table, BACK).game == before.game


@pytest.mark.parametrize("seed", range(5))
def test_stored_moves_give_the_same_pad_wherever_the_replay_begins(seed):
    rng, plays = random.Random(seed), [(table := pad("yamb")).play]

    def entry(game):
        cell = rng.choice(game.open_cells).name
        return Write(cell, rng.choice(game.possible_entries(cell)).points)

    while len(plays) < 40:
        game = table.game
        turn = rng.randint(0, len(game.turns))
        choices = [entry(game), entry(game), Correct(turn, entry(game.after(turn))), Undo(), BACK]
        with suppress(FivediceError):
            table = moved(table, rng.choice(choices))
            plays.append(table.play)

    moves = [play.last_move for play in plays[1:]]
    for end in range(len(plays)):
        for start in (Play(Game.new(table.rules, ["Red", "Blue"])), plays[end // 2]):
            again = start.continued(moves[start.moves_made : end]).replayed()
            assert (again.game, again.corrections) == (plays[end].game, plays[end].corrections)
