import asyncio

import pytest

from fivedice.game import BadPlayers, Undo
from fivedice.services import Player
from fivedice.services.games import history, renaming, seating, starting
from fivedice.services.rankings.high_scores import top_five
from fivedice.table import Table, errors, records
from fivedice.table.commands import Abandon, Leave, Start, Throw
from fivedice.table.kinds import DICE, PAD
from fivedice.table.setup import SeatWish
from tests.seats import BLUE, GREEN, OPEN, RED, SHORT, move, play_out, red_and_blue, solo, turn

pytestmark = pytest.mark.anyio


async def test_seats_without_names_get_names_that_differ(tables):
    seats = [SeatWish(), SeatWish("player 1"), *[SeatWish(bot="best")] * 2, OPEN]
    table = await starting.new_game(tables, RED, SHORT, seats)

    assert table.game.players == ("Player 1 2", "player 1", "Owl bot", "Owl bot 2", "Player 5")


@pytest.mark.parametrize(
    ("seats", "guests"),
    [
        ([SeatWish("Blue"), SeatWish("red")], [True, False]),
        ([SeatWish(), SeatWish("Red", guest=True)], [True, False]),
        ([SeatWish("Blue", guest=True), SeatWish("Gold"), SeatWish()], [True, False, True]),
        ([SeatWish("Blue", guest=True)], [True]),
    ],
)
async def test_my_seat_has_my_name_or_else_is_the_first_that_is_no_guests(tables, seats, guests):
    table = await starting.new_game(tables, RED._replace(name="Red"), SHORT, seats)

    assert [seat.guest for seat in table.seats] == guests


@pytest.mark.parametrize("stores", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("seats", "options"),
    [
        ([], {}),
        ([SeatWish()] * 6, {}),
        ([SeatWish("Red"), SeatWish("RED")], {}),
        ([SeatWish(bot="genius")], {}),
        ([SeatWish("Red", open=True)], {}),
        ([SeatWish(), SeatWish(bot="easy")], {"kind": PAD}),
        ([SeatWish()], {"clock": 0}),
    ],
)
async def test_a_table_that_makes_no_sense_is_refused(tables, seats, options):
    with pytest.raises((BadPlayers, errors.BadTable)):
        await starting.new_game(tables, RED, SHORT, seats, **options)
    assert await history.in_progress(tables, RED.id) == []


async def test_two_people_can_not_take_one_seat(tables, elsewhere):
    table = await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), OPEN, OPEN])
    tries = [
        seating.join((tables, elsewhere)[number % 2], Player(f"p{number}"), table.id)
        for number in range(8)
    ]

    outcomes = await asyncio.gather(*tries, return_exceptions=True)

    seated = {f"p{at}" for at, outcome in enumerate(outcomes) if isinstance(outcome, Table)}
    assert sum(isinstance(outcome, errors.TableFull) for outcome in outcomes) == 6
    assert (await tables.get(table.id)).people == seated | {RED.id}


async def test_a_double_tap_on_join_takes_one_seat(tables):
    table = await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), OPEN, OPEN])
    await asyncio.gather(*(seating.join(tables, BLUE, table.id, "Blue") for _tap in range(2)))

    assert [seat.open for seat in (await tables.get(table.id)).seats] == [False, False, True]


async def test_only_the_organiser_starts_without_the_empty_seats(tables, elsewhere):
    seats = [OPEN, OPEN, SeatWish("Red")]
    table = await starting.new_game(tables, RED, SHORT, seats)
    table = await seating.join(elsewhere, BLUE, table.id, "Blue")
    with pytest.raises(errors.NotStarted):
        await move(tables, table, Throw())
    with pytest.raises(errors.NotOrganiser):
        await tables.change(table.id, BLUE.id, Start())

    table = await turn(tables, await tables.change(table.id, RED.id, Start()))

    assert (await elsewhere.get(table.id)).game == table.game
    assert table.game.players == ("Blue", "Red")


async def test_leaving_before_the_start_opens_the_seat_and_the_organiser_leaving_ends_it(tables):
    table = await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), OPEN, OPEN])
    await seating.join(tables, BLUE, table.id, "Blue")

    table = await tables.change(table.id, BLUE.id, Leave())
    assert (table.seats[1].open, table.seats[1].name) == (True, "Player 2")
    assert (await tables.change(table.id, RED.id, Leave())).status == "abandoned"
    with pytest.raises(errors.GameAbandoned):
        await seating.join(tables, GREEN, table.id)


async def test_nobody_can_abandon_a_game_that_others_still_play(tables):
    table = await red_and_blue(tables)
    with pytest.raises(errors.OthersPlaying):
        await tables.change(table.id, RED.id, Abandon())
    with pytest.raises(errors.NotSeated):
        await tables.change(table.id, GREEN.id, Abandon())

    await tables.change(table.id, BLUE.id, Leave())
    table = await tables.change(table.id, RED.id, Abandon())
    with pytest.raises(errors.GameAbandoned):
        await move(tables, table, Throw())


async def test_the_home_list_puts_my_turn_first_and_leaves_out_what_is_over(tables, clock):
    mine = await red_and_blue(tables)
    clock.wait(1)
    theirs = await turn(tables, await red_and_blue(tables))
    await tables.change((await solo(tables)).id, RED.id, Abandon())
    await tables.change((await red_and_blue(tables)).id, RED.id, Leave())
    await play_out(tables, await solo(tables))

    listed = await history.in_progress(tables, RED.id)

    assert [(game.id, game.my_turn) for game in listed] == [(mine.id, True), (theirs.id, False)]
    assert [player.total for player in listed[1].players] == list(theirs.game.totals)


async def test_history_pages_and_filters(tables, clock):
    made = []
    for kind in (DICE, PAD, DICE, DICE):
        clock.wait(1)
        made.insert(0, (await solo(tables, kind=kind)).id)

    first = await history.games(tables, RED.id, limit=3)
    rest = await history.games(tables, RED.id, limit=3, before=first.next)

    assert [game.id for game in first.games + rest.games] == made
    assert rest.next is None
    assert [game.id for game in (await history.games(tables, RED.id, kind=PAD)).games] == [made[2]]
    assert (await history.games(tables, RED.id, status="finished")).games == []
    assert (await history.games(tables, BLUE.id)).games == []


async def test_everyone_who_asks_for_a_rematch_gets_the_same_one(tables, elsewhere):
    table = await red_and_blue(tables, clock=60, hints=True)
    with pytest.raises(errors.NotFinished):
        await starting.rematch(tables, RED, table.id)
    table = await play_out(tables, table)
    with pytest.raises(errors.NotSeated):
        await starting.rematch(tables, GREEN, table.id)

    one, other = await asyncio.gather(
        starting.rematch(tables, RED, table.id), starting.rematch(elsewhere, BLUE, table.id)
    )

    assert one.id == other.id == (await tables.get(table.id)).rematch_id
    assert (one.people, one.status, one.clock.seconds, one.hints) == (
        table.people,
        "playing",
        60,
        True,
    )
    assert one.seed.secret != table.seed.secret
    assert len(await history.in_progress(tables, RED.id)) == 1


async def test_playing_again_from_an_old_game_never_opens_a_finished_one(tables):
    first = await play_out(tables, await solo(tables))
    await play_out(tables, await starting.rematch(tables, RED, first.id))

    assert (await starting.rematch(tables, RED, first.id)).status == "playing"


async def test_a_name_given_after_the_game_is_on_the_list_and_the_record(tables):
    table = await play_out(tables, await starting.new_game(tables, RED, SHORT))
    with pytest.raises(errors.NotYourSeat):
        await renaming.rename_seat(tables, BLUE, table.id, 0, "Blue")

    await renaming.rename_seat(tables, RED, table.id, 0, "Red, #1")

    assert (await top_five(tables, RED.id, SHORT))[0].name == "Red, #1"
    assert 'players: "Red, #1"' in records.record_of(await tables.get(table.id))


async def test_an_imported_game_can_not_be_played_and_is_never_ranked(tables, elsewhere):
    played = await play_out(tables, await solo(tables))
    table = await starting.import_record(tables, BLUE, records.record_of(played).encode("utf-16"))

    assert records.verified(await elsewhere.get(table.id)) is True
    assert await top_five(tables, BLUE.id, SHORT) == []
    assert [game.id for game in (await history.games(tables, BLUE.id)).games] == [table.id]
    with pytest.raises(errors.NotSeated):
        await move(tables, table, Undo(), BLUE)


async def test_an_imported_record_keeps_its_stop_and_fails_a_false_proof(tables, elsewhere):
    record = f"rules: yatzee\nplayers: Red\ncommitment: {'a' * 64}\nsecret: 00\n\n13346 stop\n"
    table = await elsewhere.get((await starting.import_record(tables, RED, record)).id)

    assert records.record_of(table) == record
    assert records.verified(table) is False
