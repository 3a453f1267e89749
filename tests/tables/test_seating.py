import asyncio

import pytest

from fivedice.game import BadPlayers, Undo
from fivedice.tables import Player, Table, errors, history, opening, records, scores, seating
from fivedice.tables.opening import SeatRequest
from fivedice.tables.play import Throw
from tests.seats import BLUE, GREEN, OPEN, RED, SHORT, move, play_out, red_and_blue, solo, turn

pytestmark = pytest.mark.anyio


async def test_seats_without_names_get_names_that_differ(tables):
    seats = [SeatRequest(), SeatRequest("player 1"), *[SeatRequest(bot="best")] * 2, OPEN]
    table = await opening.new_game(tables, RED, SHORT, seats)

    assert table.game.players == ("Player 1 2", "player 1", "Best bot", "Best bot 2", "Player 5")


async def test_my_own_seat_is_the_one_with_my_name(tables):
    seats = [SeatRequest("Blue"), SeatRequest("red")]
    table = await opening.new_game(tables, RED._replace(name="Red"), SHORT, seats)

    assert [seat.guest for seat in table.seats] == [True, False]


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("seats", "options"),
    [
        ([], {}),
        ([SeatRequest()] * 6, {}),
        ([SeatRequest("Red"), SeatRequest("RED")], {}),
        ([SeatRequest(bot="genius")], {}),
        ([SeatRequest("Red", open=True)], {}),
        ([SeatRequest(), SeatRequest(bot="easy")], {"mode": "pad"}),
        ([SeatRequest()], {"clock": 0}),
    ],
)
async def test_a_table_that_makes_no_sense_is_refused(tables, seats, options):
    with pytest.raises((BadPlayers, errors.BadTable)):
        await opening.new_game(tables, RED, SHORT, seats, **options)
    assert await history.in_progress(tables, RED.id) == []


async def test_two_people_can_not_take_one_seat(tables, elsewhere):
    table = await opening.new_game(tables, RED, SHORT, [SeatRequest("Red"), OPEN, OPEN])
    tries = [
        seating.join((tables, elsewhere)[number % 2], Player(f"p{number}"), table.id)
        for number in range(8)
    ]

    outcomes = await asyncio.gather(*tries, return_exceptions=True)

    seated = {f"p{at}" for at, outcome in enumerate(outcomes) if isinstance(outcome, Table)}
    assert sum(isinstance(outcome, errors.TableFull) for outcome in outcomes) == 6
    assert (await tables.get(table.id)).people == seated | {RED.id}


async def test_a_double_tap_on_join_takes_one_seat(tables):
    table = await opening.new_game(tables, RED, SHORT, [SeatRequest("Red"), OPEN, OPEN])
    await asyncio.gather(*(seating.join(tables, BLUE, table.id, "Blue") for _tap in range(2)))

    assert [seat.open for seat in (await tables.get(table.id)).seats] == [False, False, True]


async def test_only_the_host_starts_without_the_empty_seats(tables, elsewhere):
    seats = [OPEN, OPEN, SeatRequest("Red")]
    table = await opening.new_game(tables, RED, SHORT, seats)
    table = await seating.join(elsewhere, BLUE, table.id, "Blue")
    with pytest.raises(errors.NotStarted):
        await move(tables, table, Throw())
    with pytest.raises(errors.NotHost):
        await seating.start(tables, BLUE, table.id)

    table = await turn(tables, await seating.start(tables, RED, table.id))

    assert (await elsewhere.get(table.id)).game == table.game
    assert table.game.players == ("Blue", "Red")


async def test_leaving_before_the_start_opens_the_seat_and_the_host_leaving_ends_it(tables):
    table = await opening.new_game(tables, RED, SHORT, [SeatRequest("Red"), OPEN, OPEN])
    await seating.join(tables, BLUE, table.id, "Blue")

    table = await seating.leave(tables, BLUE, table.id)
    assert (table.seats[1].open, table.seats[1].name) == (True, "Player 2")
    assert (await seating.leave(tables, RED, table.id)).status == "abandoned"
    with pytest.raises(errors.GameAbandoned):
        await seating.join(tables, GREEN, table.id)


async def test_nobody_can_abandon_a_game_that_others_still_play(tables):
    table = await red_and_blue(tables)
    with pytest.raises(errors.OthersPlaying):
        await seating.abandon(tables, RED, table.id)
    with pytest.raises(errors.NotSeated):
        await seating.abandon(tables, GREEN, table.id)

    await seating.leave(tables, BLUE, table.id)
    table = await seating.abandon(tables, RED, table.id)
    with pytest.raises(errors.GameAbandoned):
        await move(tables, table, Throw())


async def test_the_home_list_puts_my_turn_first_and_leaves_out_what_is_over(tables, clock):
    mine = await red_and_blue(tables)
    clock.wait(1)
    theirs = await turn(tables, await red_and_blue(tables))
    await seating.abandon(tables, RED, (await solo(tables)).id)
    await seating.leave(tables, RED, (await red_and_blue(tables)).id)
    await play_out(tables, await solo(tables))

    listed = await history.in_progress(tables, RED.id)

    assert [(game.id, game.my_turn) for game in listed] == [(mine.id, True), (theirs.id, False)]
    assert [player.total for player in listed[1].players] == list(theirs.game.totals)


async def test_history_pages_and_filters(tables, clock):
    made = []
    for mode in ("dice", "pad", "dice", "dice"):
        clock.wait(1)
        made.insert(0, (await solo(tables, mode=mode)).id)

    first = await history.games(tables, RED.id, limit=3)
    rest = await history.games(tables, RED.id, limit=3, before=first.next)

    assert [game.id for game in first.games + rest.games] == made
    assert rest.next is None
    assert [game.id for game in (await history.games(tables, RED.id, mode="pad")).games] == [
        made[2]
    ]
    assert (await history.games(tables, RED.id, status="finished")).games == []
    assert (await history.games(tables, BLUE.id)).games == []


async def test_everyone_who_asks_for_a_rematch_gets_the_same_one(tables, elsewhere):
    table = await red_and_blue(tables, clock=60, hints=True)
    with pytest.raises(errors.NotFinished):
        await opening.rematch(tables, RED, table.id)
    table = await play_out(tables, table)
    with pytest.raises(errors.NotSeated):
        await opening.rematch(tables, GREEN, table.id)

    one, other = await asyncio.gather(
        opening.rematch(tables, RED, table.id), opening.rematch(elsewhere, BLUE, table.id)
    )

    assert one.id == other.id == (await tables.get(table.id)).rematch_id
    assert (one.people, one.status, one.clock, one.hints) == (table.people, "playing", 60, True)
    assert one.secret != table.secret
    assert len(await history.in_progress(tables, RED.id)) == 1


async def test_playing_again_from_an_old_game_never_opens_a_finished_one(tables):
    first = await play_out(tables, await solo(tables))
    await play_out(tables, await opening.rematch(tables, RED, first.id))

    assert (await opening.rematch(tables, RED, first.id)).status == "playing"


async def test_a_name_given_after_the_game_is_on_the_list_and_the_record(tables):
    table = await play_out(tables, await opening.new_game(tables, RED, SHORT))
    with pytest.raises(errors.NotYourSeat):
        await seating.rename_seat(tables, BLUE, table.id, 0, "Blue")

    await seating.rename_seat(tables, RED, table.id, 0, "Red, #1")

    assert (await scores.top_five(tables, RED.id, SHORT))[0].name == "Red, #1"
    assert 'players: "Red, #1"' in records.record_of(await tables.get(table.id))


async def test_an_imported_game_can_not_be_played_and_is_never_ranked(tables, elsewhere):
    played = await play_out(tables, await solo(tables))
    table = await records.import_record(tables, BLUE, records.record_of(played).encode("utf-16"))

    assert records.verified(await elsewhere.get(table.id)) is True
    assert await scores.top_five(tables, BLUE.id, SHORT) == []
    assert [game.id for game in (await history.games(tables, BLUE.id)).games] == [table.id]
    with pytest.raises(errors.NotSeated):
        await move(tables, table, Undo(), BLUE)


async def test_an_imported_record_keeps_its_stop_and_fails_a_false_proof(tables, elsewhere):
    record = f"rules: yatzee\nplayers: Red\ncommitment: {'a' * 64}\nsecret: 00\n\n13346 stop\n"
    table = await elsewhere.get((await records.import_record(tables, RED, record)).id)

    assert records.record_of(table) == record
    assert records.verified(table) is False
