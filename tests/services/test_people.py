"""A person is an id: whatever they are called, wherever they sit and whoever holds the phone."""

import pytest

from fivedice.services import Player, Tables
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.errors import CannotMerge
from fivedice.services.games import renaming, seating, starting
from fivedice.services.people import companions, identity, privacy, profile
from fivedice.services.people.meetings import meetings_of
from fivedice.services.player import LOCAL_ID
from fivedice.services.rivalry import series
from fivedice.services.stored import earlier
from fivedice.table.errors import SeatedTwice
from fivedice.table.kinds import PAD
from fivedice.table.people import id_from_afar, id_of_name
from fivedice.table.setup import SeatWish
from tests.memory_store import memory_store
from tests.seats import BLUE, GREEN, OPEN, SHORT, play_out, red_and_blue, solo
from tests.services.test_tally import ANA, counted, games_by_name, on_the_pad, remembered, scored

pytestmark = pytest.mark.anyio

OWNER = Player(LOCAL_ID)


@pytest.fixture
def phone(worker, clock):
    return Tables(memory_store(), worker, clock)


async def carried(source, target, player=ANA, to=None):
    await restore(target, to or player, await backup(source, player, {}))


async def wins(tables, me=ANA):
    return {row.name: row.wins for row in (await counted(tables, me=me)).rows}


async def online(tables, other, name, organiser=ANA):
    table = await starting.new_game(tables, organiser, SHORT, [SeatWish(), OPEN])
    return await play_out(tables, await seating.join(tables, other, table.id, name))


def test_ids_are_part_of_the_stored_formats():
    assert id_of_name("Ana") == id_of_name("ANA") == "n42d05a5fd7d5"
    assert id_from_afar("blue") == "p682c87f3e575"


@pytest.mark.parametrize("is_restored_where_renamed", [False, True])
async def test_a_new_name_meets_the_old_one_in_a_backup(tables, phone, is_restored_where_renamed):
    await on_the_pad(phone, Ana=20, Dad=30)
    await on_the_pad(tables, Ana=20, Dad=30)
    await companions.rename(phone, ANA, "Dad", "Tata", merge=False)
    source, target = (tables, phone) if is_restored_where_renamed else (phone, tables)

    await carried(source, target)

    assert await games_by_name(target) == {"Ana": 2, "Tata": 2}
    assert await remembered(target) == ["Tata"]
    for game_id in await target.store.games.ids_of(ANA.id):
        assert (await target.get(game_id)).game.players == ("Ana", "Tata")


async def test_a_name_that_was_given_up_is_a_new_persons_on_both_phones(tables, phone):
    await on_the_pad(tables, Ana=20, Dad=30)
    await carried(tables, phone)
    await companions.rename(phone, ANA, "Dad", "Grandpa", merge=False)
    await on_the_pad(phone, Ana=20, Dad=10, Grandpa=5)

    await carried(phone, tables)

    assert await games_by_name(tables) == {"Ana": 2, "Grandpa": 2, "Dad": 1}


async def test_an_apostrophe_of_any_keyboard_is_one_person(tables):
    await on_the_pad(tables, Ana=20, **{"D'Arcy": 30})
    await on_the_pad(tables, Ana=20, **{"D’Arcy": 30})

    assert await games_by_name(tables) == {"Ana": 2, "D'Arcy": 2}
    with pytest.raises(SeatedTwice):
        await on_the_pad(tables, **{"D'Arcy": 30, "D’Arcy": 30})


async def test_a_deleted_friend_stays_one_person_wherever_they_sat(tables, phone):
    first = await play_out(tables, await red_and_blue(tables))
    await play_out(tables, await starting.rematch(tables, ANA, first.id, rotate=True))

    await privacy.delete(tables, BLUE)
    await carried(tables, phone)

    for host in (tables, phone):
        assert await games_by_name(host) == {"Ana": 2, "Player (online)": 2}


async def test_a_stranger_with_my_fathers_name_is_merged_only_on_request(tables, phone):
    await online(tables, BLUE, "Dad")
    await on_the_pad(tables, Ana=20, Dad=30)
    apart = {"Ana": 2, "Dad": 1, "Dad (online)": 1}
    await carried(tables, phone)
    assert await games_by_name(tables) == await games_by_name(phone) == apart

    await companions.rename(tables, ANA, "Dad (online)", "Dad", merge=True)
    await profile.rename(tables, await tables.store.players.find(BLUE.id), "Pops")
    assert await games_by_name(tables) == {"Ana": 2, "Dad": 2}

    ((who, name),) = companions.merged_into(
        await meetings_of(tables, ANA), id_of_name("Dad")
    ).items()
    await companions.separate(tables, ANA, who)
    assert await games_by_name(tables) == {"Ana": 2, "Dad": 1, name: 1}
    assert name == "Pops"


async def test_a_removed_stranger_is_not_taken_for_a_guest_of_that_name(tables):
    await online(tables, BLUE, "Dad")
    await companions.remove(tables, ANA, "Dad")

    await on_the_pad(tables, Ana=20, Dad=30)

    assert await games_by_name(tables) == {"Ana": 2, "Dad": 1}


async def test_a_friends_guest_is_not_my_guest_of_that_name(tables):
    await on_the_pad(tables, Ana=20, Dad=30)
    seats = [SeatWish("Blue"), SeatWish("Dad"), OPEN]
    table = await starting.new_game(tables, BLUE, SHORT, seats)
    await play_out(tables, await seating.join(tables, ANA, table.id))

    assert await games_by_name(tables) == {"Ana": 2, "Blue": 1, "Dad": 1, "Dad (online)": 1}


async def test_taking_a_relatives_name_leaves_us_two_who_can_still_play(tables):
    await on_the_pad(tables, Ana=20, Dad=30)
    me = await profile.rename(tables, ANA, "Dad")

    seats = [SeatWish("Dad"), SeatWish("Dad", guest=True)]
    table = await starting.new_game(tables, me, SHORT, seats, kind=PAD)
    await scored(tables, table, **{"Dad": 5, "Dad 2": 6})

    assert await wins(tables, me) == {"Dad": 2, "Dad (me)": 0}


async def test_two_in_one_unfinished_game_cannot_be_merged(tables):
    await starting.new_game(tables, ANA, SHORT, [SeatWish(), SeatWish("Dad"), SeatWish("Mum")])

    for other in ("Mum", "Ana"):
        with pytest.raises(CannotMerge):
            await companions.rename(tables, ANA, "Dad", other, merge=True)


async def test_a_guest_who_was_me_all_along_can_be_merged_with_me(tables):
    await on_the_pad(tables, Anita=20, Dad=10)

    await companions.rename(tables, ANA, "Anita", "Ana", merge=True)

    assert (await wins(tables), await remembered(tables)) == ({"Ana": 1, "Dad": 0}, ["Dad"])


async def test_one_of_my_people_in_the_first_seat_wins_for_themselves(tables):
    await companions.remember(tables, ANA, "Dad")
    seats = [SeatWish("Dad"), SeatWish("Mum", guest=True)]

    await scored(tables, await starting.new_game(tables, ANA, SHORT, seats, kind=PAD), Dad=9, Mum=8)

    assert await wins(tables) == {"Dad": 1, "Mum": 0}


@pytest.mark.parametrize("is_named_afterwards", [False, True])
@pytest.mark.parametrize("replaced", ["Ana", "Dad"])
async def test_the_series_and_the_tally_agree_when_a_seat_is_taken_over(
    tables, replaced, is_named_afterwards
):
    first = await on_the_pad(tables, **{"Ana": 20, "Dad": 20} | {replaced: 30})
    second = await starting.rematch(tables, ANA, first.id, rotate=True)
    number, totals = second.game.players.index(replaced), {"Ana": 20, "Dad": 20, replaced: 30}
    if is_named_afterwards:
        await scored(tables, second, **totals)
    second = await renaming.rename_seat(tables, ANA, second.id, number, "Mum", guest=True)
    second = await scored(tables, second, **totals, Mum=30)

    stayed = "Dad" if replaced == "Ana" else "Ana"
    assert dict(await series.so_far(tables, ANA.id, second)) == await wins(tables)
    assert await wins(tables) == {replaced: 1, "Mum": 1, stayed: 0}
    third = await starting.rematch(tables, ANA, second.id)
    assert [seat.guest for seat in third.seats if seat.name == "Mum"] == [True]


async def test_the_owner_takes_over_a_guests_seat(tables):
    first = await on_the_pad(tables, Mum=20, Dad=30)
    second = await starting.rematch(tables, ANA, first.id)

    second = await renaming.rename_seat(tables, ANA, second.id, 0, "Ana")

    assert second.seats[0].is_own(ANA.id)
    await scored(tables, second, Ana=30, Dad=20)
    assert await wins(tables) == {"Ana": 1, "Dad": 1, "Mum": 0}


async def test_a_restored_phone_has_the_id_that_the_first_one_uses_later(tables, phone):
    await solo(phone, OWNER)
    await carried(phone, tables, OWNER)

    assert (
        await identity.ids_to_send(tables, OWNER) == await identity.ids_to_send(phone, OWNER) != []
    )


async def test_the_owners_of_two_computers_are_two_people_in_my_backups(
    tables, phone, worker, clock
):
    mine = Tables(memory_store(), worker, clock)
    for computer, name in ((tables, "Blue"), (phone, "Grey")):
        await online(computer, GREEN, "Green", OWNER._replace(name=name))
        await carried(computer, mine, GREEN, to=ANA)

    assert await games_by_name(mine) == {"Ana": 2, "Blue": 1, "Grey": 1}


def test_people_who_were_known_by_name_get_the_ids_that_their_games_give():
    listed = [
        {"name": "Tata", "also": ["Dad", "Mum"]},
        {"name": "Mum", "removed": True},
        {"name": "D'Arcy"},
        {"name": "D’Arcy"},
    ]

    upgraded = earlier.with_ids({"people": listed}, "Mum")

    assert [(each["name"], each["id"], each["also"]) for each in upgraded["people"]] == [
        ("Tata", id_of_name("Tata"), [id_of_name("Dad")]),
        ("Mum", id_of_name("Mum"), []),
        ("D'Arcy", id_of_name("D’Arcy"), []),
    ]
    assert earlier.with_ids(upgraded, "Mum") == upgraded
