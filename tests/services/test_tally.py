"""The people at a player's table, their tally, and a series of rematches."""

import json
import random
from datetime import date

import pytest

from fivedice.game import BadPlayers, Correct, Undo, Write
from fivedice.services import Player, Tables
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.errors import CannotMerge, NameInUse, NoSuchPerson
from fivedice.services.games import bots, history, renaming, starting
from fivedice.services.people import companions, moderation, privacy, profile
from fivedice.services.people.meetings import meetings_of
from fivedice.services.rivalry import series, tally
from fivedice.services.rivalry.tally import HeadToHead, TallyRow
from fivedice.services.store import Filter
from fivedice.table.commands import Leave
from fivedice.table.kinds import PAD
from fivedice.table.rivalry.outcomes import lines_of
from fivedice.table.setup import SeatWish
from tests.memory_store import memory_store
from tests.seats import BLUE, GREEN, SHORT, move, play_out, red_and_blue, turn

pytestmark = pytest.mark.anyio

ANA = Player("red", "Ana")
TODAY = date(2031, 1, 15)


async def scored(tables, table, **totals):
    """Each total goes in `chance`, which is written last."""
    tables.now.wait(1)
    while not table.over:
        cell = table.game.open_cells[0].name
        points = totals[table.mover.name] if cell == "chance" else 0
        table = await move(tables, table, Write(cell, points))
    return table


async def on_the_pad(tables, **totals):
    seats = [SeatWish(name, guest=name != "Ana") for name in totals]
    return await scored(
        tables, await starting.new_game(tables, ANA, SHORT, seats, kind=PAD), **totals
    )


async def counted(tables, period="all", day=TODAY, me=ANA):
    return tally.of_sheet(await meetings_of(tables, me), SHORT, tally.span_of(period, day))


async def people(tables, me=ANA):
    return companions.people(await meetings_of(tables, me))


async def games_by_name(tables, **asked):
    return {row.name: row.games for row in (await counted(tables, **asked)).rows}


async def remembered(tables, me=ANA):
    return [each.name for each in await people(tables, me) if each.remembered]


async def test_the_tally_has_games_wins_mean_best_and_each_pairs_record(tables):
    await on_the_pad(tables, Ana=20, Mum=25, Dad=10)
    await on_the_pad(tables, Ana=30, mum=30)
    await on_the_pad(tables, Ana=13, dad=12)
    await on_the_pad(tables, Ana=29)

    assert await counted(tables) == tally.Tally(
        [
            TallyRow("Mum", False, 2, 2, 27.5, 30),
            TallyRow("Ana", True, 3, 2, 21, 30),
            TallyRow("Dad", False, 2, 0, 11, 12),
        ],
        [
            HeadToHead("Mum", "Ana", 1, 0, 1),
            HeadToHead("Mum", "Dad", 1, 0, 0),
            HeadToHead("Ana", "Dad", 2, 0, 0),
        ],
    )
    assert await remembered(tables) == ["Dad", "Mum"]


async def test_it_follows_corrections_undo_new_names_and_removal(tables):
    table = await on_the_pad(tables, Ana=20, Mum=30)

    table = await move(tables, table, Correct(13, Write("chance", 5)), ANA)
    assert (await counted(tables)).rows == [
        TallyRow("Ana", True, 1, 1, 20, 20),
        TallyRow("Mum", False, 1, 0, 5, 5),
    ]
    table = await move(tables, table, Undo(), ANA)
    assert not (await counted(tables)).rows
    await renaming.rename_seat(tables, ANA, (await scored(tables, table, Mum=6)).id, 1, "Gran")
    assert await games_by_name(tables) == {"Ana": 1, "Gran": 1}
    await history.remove(tables, ANA.id, table.id)
    assert not (await counted(tables)).rows
    assert not await tables.store.games.outcomes(ANA.id, "tally")


async def test_each_period_has_its_own_games(tables, clock):
    for days_later in (0, 4, 1, 12, 365):
        clock.wait(days_later * 86_400)
        await on_the_pad(tables, Ana=20, Mum=30)

    periods = ("week", "month", "year", "all")
    assert [(await games_by_name(tables, period=each))["Mum"] for each in periods] == [2, 3, 4, 5]
    assert (await games_by_name(tables, period="month", day=date(2031, 2, 28)))["Mum"] == 1


async def test_online_and_bot_games_count_and_whoever_leaves_has_lost(tables):
    await on_the_pad(tables, Ana=20, Blue=30)
    table = await tables.change((await red_and_blue(tables)).id, BLUE.id, Leave())
    with_a_bot = await starting.new_game(tables, ANA, SHORT, [SeatWish(), SeatWish(bot="best")])
    for each in (table, with_a_bot):
        while not each.over:
            each = await (bots.step(tables, each.id) if each.bot_to_move else turn(tables, each))

    rows = {row.name: row for row in (await counted(tables)).rows}

    assert rows["Blue"] == TallyRow("Blue", False, 1, 1, 30, 30)
    assert rows["Blue (online)"] == TallyRow("Blue (online)", False, 1, 0, None, None)
    assert (rows["Ana"].games, rows["Owl bot"].games) == (3, 1)
    assert await games_by_name(tables, me=BLUE) == {"Red": 1, "Me": 1}


async def test_a_deleted_friend_and_a_struck_name_leave_the_tally(tables):
    await play_out(tables, await red_and_blue(tables))

    await privacy.delete(tables, BLUE)
    await moderation.remove_name(tables, "Red")

    assert await games_by_name(tables) == {"Ana": 1, "Player (online)": 1}
    assert not await tables.store.games.outcomes(BLUE.id, "tally")


async def test_a_new_name_reaches_earlier_games_and_frees_the_old_one(tables):
    first = await on_the_pad(tables, Ana=20, Mum=30)

    await companions.rename(tables, ANA, "mum", "Mama", merge=False)
    await on_the_pad(tables, Ana=20, Mum=10)

    assert (await tables.get(first.id)).game.players == ("Ana", "Mama")
    assert await games_by_name(tables) == {"Ana": 2, "Mama": 1, "Mum": 1}
    assert await remembered(tables) == ["Mum", "Mama"]


async def test_two_names_merge_only_on_request_and_never_if_they_have_met(tables):
    await on_the_pad(tables, Ana=20, Dad=30, Mum=5)
    await on_the_pad(tables, Ana=20, Tata=25)
    await play_out(tables, await red_and_blue(tables))
    assert [(p.name, p.games) for p in await people(tables) if not p.remembered] == [("Blue", 1)]

    with pytest.raises(NameInUse):
        await companions.rename(tables, ANA, "Tata", "dad", merge=False)
    for other in ("Mum", "Ana"):
        with pytest.raises(CannotMerge):
            await companions.rename(tables, ANA, "Dad", other, merge=True)
    with pytest.raises(NoSuchPerson):
        await companions.rename(tables, ANA, "Nobody", "Dad", merge=True)
    for name in ("Tata", "Blue"):
        await companions.rename(tables, ANA, name, "dad", merge=True)

    assert await games_by_name(tables) == {"Ana": 3, "Dad": 3, "Mum": 1}
    assert await remembered(tables) == ["Dad", "Mum"]
    assert await games_by_name(tables, me=BLUE) == {"Red": 1, "Me": 1}


async def test_a_removed_person_keeps_their_games_and_is_offered_them_again(tables):
    table = await on_the_pad(tables, Ana=20, Mum=30)

    await companions.remove(tables, ANA, "Mum")

    assert (await games_by_name(tables), await remembered(tables)) == ({"Ana": 1}, [])
    assert not (await counted(tables)).head_to_head
    assert (await tables.get(table.id)).game.players == ("Ana", "Mum")
    await companions.remember(tables, ANA, "MUM")
    assert await games_by_name(tables) == {"Ana": 1, "Mum": 1}


async def test_the_next_person_begins_and_the_series_follows_people_and_corrections(tables):
    first = await on_the_pad(tables, Ana=20, Mum=30, Dad=10)
    second = await starting.rematch(tables, ANA, first.id, rotate=True)
    assert second.game.players == ("Mum", "Dad", "Ana")
    await companions.rename(tables, ANA, "Mum", "Mama", merge=False)
    second = await scored(tables, await tables.get(second.id), Ana=9, Mama=9, Dad=8)
    third = await scored(
        tables, await starting.rematch(tables, ANA, second.id), Ana=9, Mama=8, Dad=8
    )
    assert third.game.players == second.game.players
    await on_the_pad(tables, Ana=20, Mum=30, Dad=10)

    assert await series.so_far(tables, ANA.id, third) == [("Ana", 2), ("Mama", 2), ("Dad", 0)]
    first = await tables.get(first.id)
    assert await series.so_far(tables, ANA.id, first) == [("Mama", 1), ("Ana", 0), ("Dad", 0)]
    assert await series.so_far(tables, GREEN.id, third) == []
    await move(tables, await tables.get(first.id), Correct(19, Write("chance", 5)), ANA)
    assert await series.so_far(tables, ANA.id, third) == [("Ana", 3), ("Mama", 1), ("Dad", 0)]


async def test_people_the_tally_and_a_series_come_through_a_backup(tables, worker, clock):
    phone = Tables(memory_store(), worker, clock)
    eight = dict(zip(["Ana", *"BCDEFGH"], range(10, 18), strict=True))
    first = await on_the_pad(phone, **eight)
    await scored(phone, await starting.rematch(phone, ANA, first.id, rotate=True), **eight)
    await play_out(phone, await red_and_blue(phone))
    await companions.rename(phone, ANA, "Blue", "B", merge=True)
    await companions.remove(phone, ANA, "C")
    await companions.remember(phone, ANA, "Newcomer")

    for _time in range(2):
        await restore(tables, ANA, await backup(phone, ANA, {}))

    assert await counted(tables) == await counted(phone)
    assert await people(tables) == await people(phone)
    second = await tables.get((await tables.store.games.ids_of(ANA.id))[1])
    assert (await series.so_far(tables, ANA.id, second))[:2] == [("H", 2), ("Ana", 0)]


@pytest.mark.parametrize("stores", ["device"], indirect=True)
async def test_only_a_pad_seats_more_than_five(tables):
    with pytest.raises(BadPlayers):
        await starting.new_game(tables, ANA, SHORT, [SeatWish()] * 6)
    with pytest.raises(BadPlayers):
        await starting.new_game(tables, ANA, SHORT, [SeatWish()] * 9, kind=PAD)


async def test_whatever_happens_the_outcomes_are_those_of_the_games(tables, elsewhere, clock):
    rng, played = random.Random(3), []
    for _step in range(24):
        host = rng.choice([tables, elsewhere])
        clock.wait(rng.randrange(9 * 86_400))
        table = played and await host.get(rng.choice(played))
        match rng.randrange(5) if table else 0:
            case 0:
                guests = {name: rng.randint(5, 7) for name in rng.sample(["Ana", "B", "C"], 2)}
                played.append((await on_the_pad(host, **guests)).id)
            case 1:
                await move(host, table, Correct(13, Write("chance", rng.randint(5, 7))), ANA)
            case 2:
                await renaming.rename_seat(host, ANA, table.id, 1, f"N{rng.random()}")
            case 3:
                await profile.rename(host, ANA, "Ana")
            case 4:
                await history.remove(host, ANA.id, played.pop(played.index(table.id)))

        games = reversed(await tables.store.games.newest(ANA.id, Filter(), 100))
        due = json.loads(json.dumps([lines_of(game)[ANA.id, "tally"] for game in games]))
        stored = await tables.store.games.outcomes(ANA.id, "tally")
        assert stored.get(SHORT.fingerprint, []) == due
