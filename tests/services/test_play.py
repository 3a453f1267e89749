import asyncio
import json
import random

import pytest

from fivedice.game import (
    Announce,
    Correct,
    IllegalMove,
    Keep,
    Score,
    Undo,
    Write,
    WriteDice,
    fairness,
    read_record,
)
from fivedice.game.errors import Conflict, GameOver, NoRollsLeft, NothingToUndo
from fivedice.rules import PRESETS, preset
from fivedice.services.games import seating, starting
from fivedice.services.games.viewing import view_of
from fivedice.services.rankings.high_scores import top_five
from fivedice.table import Table, errors, records
from fivedice.table.commands import AddSalt, Throw
from fivedice.table.kinds import PAD
from fivedice.table.setup import SeatWish
from tests.seats import BLUE, GREEN, OPEN, RED, SHORT, move, play_out, red_and_blue, solo, turn

pytestmark = pytest.mark.anyio


async def test_another_process_finds_the_same_position_in_mid_turn(tables, elsewhere):
    table = await move(tables, await solo(tables, rules=preset("yamb")), Throw())
    table = await move(tables, table, Announce("poker"))
    table = await move(tables, table, Throw((0, 3)))

    assert (await elsewhere.get(table.id)).game == table.game


async def test_a_process_whose_memory_is_behind_still_takes_a_current_move(tables, elsewhere):
    table = await solo(tables)
    table = await move(elsewhere, table, Throw())

    assert (await move(tables, table, Score("chance"))).version == table.version + 1


async def test_a_move_on_a_remembered_but_outdated_version_is_refused(tables, elsewhere):
    table = await solo(tables)
    rolled = await move(elsewhere, table, Throw())

    with pytest.raises(errors.StaleVersion):
        await move(tables, table, Throw())
    assert (await tables.get(table.id)).game == rolled.game


async def test_of_simultaneous_moves_on_one_version_exactly_one_wins(tables, elsewhere):
    table = await move(tables, await solo(tables), Throw())
    await elsewhere.get(table.id)
    tries = [move(each, table, Score(cell)) for cell in SHORT.cells for each in (tables, elsewhere)]

    outcomes = await asyncio.gather(*tries, return_exceptions=True)

    (winner,) = (outcome for outcome in outcomes if isinstance(outcome, Table))
    assert sum(isinstance(each, errors.StaleVersion) for each in outcomes) == len(tries) - 1
    assert (await elsewhere.get(table.id)).game == winner.game


async def test_only_the_mover_moves_and_only_the_scorer_undoes(tables):
    table = await red_and_blue(tables)
    with pytest.raises(errors.NotYourTurn):
        await move(tables, table, Throw(), BLUE)
    with pytest.raises(errors.NotSeated):
        await move(tables, table, Throw(), GREEN)

    table = await turn(tables, table)
    with pytest.raises(errors.NotYourMove):
        await move(tables, table, Undo(), BLUE)
    assert (await move(tables, table, Undo(), RED)).game.seat == 0


async def test_a_score_stands_once_the_next_player_has_rolled(tables):
    table = await move(tables, await turn(tables, await red_and_blue(tables)), Throw())

    with pytest.raises(NothingToUndo):
        await move(tables, table, Undo(), RED)


async def test_an_undo_gives_no_roll_back_even_after_a_restart(tables, elsewhere):
    table = await move(tables, await turn(tables, await solo(tables)), Undo())

    with pytest.raises(NoRollsLeft):
        await move(elsewhere, table, Throw())


async def test_a_game_with_dice_takes_no_dice_or_points_from_the_player(tables):
    table = await solo(tables)
    for forged in (Write("sixes", 30), WriteDice("sixes", (6,) * 5), Correct(0, Write("ones", 5))):
        with pytest.raises(errors.WrongKindOfMove):
            await move(tables, table, forged)


async def test_the_secret_is_in_nothing_that_is_sent_before_the_end(tables):
    table = await red_and_blue(tables)
    while not table.game.finished:
        sent = [
            json.dumps(view_of(tables, table, who.id), default=vars) for who in (RED, BLUE, GREEN)
        ]
        assert table.seed.secret not in "".join([*sent, records.record_of(table)])
        assert table.seed.commitment in records.record_of(table)
        table = await turn(tables, table)

    view = view_of(tables, table, GREEN.id)
    assert (view.secret, view.verified) == (table.seed.secret, True)
    assert fairness.verify(read_record(records.record_of(table))) == 14


async def test_once_the_secret_is_out_an_undo_leaves_nothing_to_choose(tables):
    ended = await play_out(tables, await solo(tables))
    with pytest.raises(GameOver):
        await move(tables, ended, Throw(), RED)

    table = await move(tables, ended, Undo())
    assert table.game.legal_moves() == [ended.game.history[-1]]
    with pytest.raises(NothingToUndo):
        await move(tables, table, Undo())


async def test_each_players_salt_counts_once_and_only_before_the_first_roll(tables):
    table = await starting.new_game(tables, RED, SHORT, [SeatWish(), OPEN, OPEN])
    await tables.change(table.id, RED.id, AddSalt("AB12"))
    await tables.change(table.id, RED.id, AddSalt("again"))
    await seating.join(tables, BLUE, table.id, salt="cd34")
    table = await move(tables, await seating.join(tables, GREEN, table.id), Throw())
    table = await tables.change(table.id, GREEN.id, AddSalt("late"))

    assert table.seed.salt == "ab12-cd34"
    assert list(table.game.dice) == [
        face
        for face, _ in zip(
            fairness.faces(table.seed.secret, "ab12-cd34", 0), range(5), strict=False
        )
    ]


async def test_a_spectator_can_not_salt_the_dice(tables):
    with pytest.raises(errors.NotSeated):
        await tables.change((await solo(tables)).id, GREEN.id, AddSalt("00"))


@pytest.mark.parametrize("stores", ["sqlite"], indirect=True)
@pytest.mark.parametrize("rules", PRESETS)
async def test_random_play_with_undos_is_stored_whole_and_verifies(tables, elsewhere, rules):
    rng = random.Random(rules)
    table = await solo(tables, rules=preset(rules))
    while not table.game.finished:
        choice = rng.choice(table.game.legal_moves())
        if table.game.undo_seat is not None and rng.random() < 0.2:
            choice = Undo()
        request = Throw(table.game.positions(choice)) if isinstance(choice, Keep) else choice
        table = await move(tables, table, request)

    assert (await elsewhere.get(table.id)).game == table.game
    assert fairness.verify(read_record(records.record_of(table))) == table.game.rolls_made


async def test_a_pad_keeps_its_corrections_and_undos_and_is_never_ranked(tables, elsewhere):
    table = await solo(tables, kind=PAD)
    for entry in (
        Write("ones", 3),
        WriteDice("twos", (2, 2, 3, 4, 5), 2),
        Write("threes", 9),
        Undo(),
        Correct(0, Write("fours", 8)),
        *(Write(cell, 0) for cell in ("ones", "threes", "fives", "sixes")),
        Write("chance", 20),
        Correct(1, Write("twos", 10)),
    ):
        table = await move(tables, table, entry)

    assert (table.status, table.game.totals[0]) == ("finished", 38)
    assert (await elsewhere.get(table.id)).game == table.game
    assert await top_five(tables, RED.id, SHORT) == []


async def test_a_pad_refuses_rolls_impossible_points_and_conflicting_corrections(tables):
    table = await move(tables, await solo(tables, kind=PAD), Write("ones", 3))
    table = await move(tables, table, Write("twos", 4))

    for refused, error in (
        (Throw(), errors.WrongKindOfMove),
        (Write("threes", 4), IllegalMove),
        (Correct(0, Write("twos", 2)), Conflict),
    ):
        with pytest.raises(error):
            await move(tables, table, refused)
    assert (await tables.get(table.id)).version == table.version
