"""Play in pairs: places, seats that nobody takes, the series and the tally."""

from dataclasses import replace

import pytest

from fivedice.rules import BadRules
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.errors import CannotMerge
from fivedice.services.games import bots, history, seating, starting
from fivedice.services.people import companions
from fivedice.services.people.meetings import meetings_of
from fivedice.services.rivalry import series, tally
from fivedice.services.rivalry.tally import HeadToHead, TallyRow
from fivedice.table.commands import Leave, Start
from fivedice.table.errors import PairFull
from fivedice.table.kinds import PAD
from fivedice.table.setup import SeatWish
from tests.seats import BLUE, GREEN, OPEN, RED, SHORT, play_out, turn
from tests.services.test_tally import ANA, scored

pytestmark = pytest.mark.anyio

IN_PAIRS = replace(SHORT, pairs=True)


async def on_the_pad(tables, **totals):
    seats = [SeatWish(name, guest=name != "Ana") for name in totals]
    table = await starting.new_game(tables, ANA, IN_PAIRS, seats, kind=PAD)
    return await scored(tables, table, **totals)


async def three_friends(tables):
    seats = [SeatWish("Red"), OPEN, OPEN, SeatWish("Gold", guest=True)]
    table = await starting.new_game(tables, RED, IN_PAIRS, seats)
    await seating.join(tables, BLUE, table.id, "Blue")
    return await seating.join(tables, GREEN, table.id, "Green")


async def to_the_end(tables, table):
    while table.status == "playing":
        table = await (bots.step(tables, table.id) if table.bot_to_move else turn(tables, table))
    return table


async def test_partners_share_their_place(tables):
    await on_the_pad(tables, Ana=30, Dad=20, Ivo=5, Mum=16)

    (game,) = (await history.games(tables, ANA.id)).games

    assert [player.place for player in game.players] == [2, 1, 2, 1]
    assert [(pair.label, pair.total, pair.place) for pair in game.pairs] == [
        ("Ana & Ivo", 35, 2),
        ("Dad & Mum", 36, 1),
    ]


async def test_three_players_are_refused_and_nothing_is_stored(tables):
    with pytest.raises(BadRules, match="four players, not 3"):
        await starting.new_game(tables, ANA, IN_PAIRS, [SeatWish(), OPEN, OPEN])

    assert not (await history.games(tables, ANA.id)).games


async def test_the_tally_counts_a_pair_however_it_sits(tables):
    await on_the_pad(tables, Ana=30, Dad=20, Ivo=5, Mum=16)
    await on_the_pad(tables, Mum=10, Ivo=10, Dad=10, Ana=10)
    await on_the_pad(tables, Dad=10, Ivo=10, Ana=30, Mum=10)

    counted = tally.of_sheet(await meetings_of(tables, ANA), IN_PAIRS)

    assert counted.rows == [
        TallyRow("Dad & Mum", False, 2, 2, 28, 36),
        TallyRow("Ana & Dad", True, 1, 1, 40, 40),
        TallyRow("Ana & Ivo", True, 2, 1, 27.5, 35),
        TallyRow("Ivo & Mum", False, 1, 0, 20, 20),
    ]
    assert counted.head_to_head == [
        HeadToHead("Dad & Mum", "Ana & Ivo", 1, 0, 1),
        HeadToHead("Ana & Dad", "Ivo & Mum", 1, 0, 0),
    ]
    assert not (tally.of_sheet(await meetings_of(tables, ANA), SHORT)).rows


async def test_partners_are_two_people_and_cannot_be_merged(tables):
    await on_the_pad(tables, Ana=30, Dad=20, Ivo=5, Mum=16)

    with pytest.raises(CannotMerge):
        await companions.rename(tables, ANA, "Dad", "Mum", merge=True)


async def test_rematches_keep_the_partners_and_the_series_is_theirs(tables):
    table = await on_the_pad(tables, Ana=30, Dad=20, Ivo=5, Mum=16)
    for _game in range(2):
        table = await starting.rematch(tables, ANA, table.id, rotate=True)
        table = await scored(tables, table, Ana=30, Dad=5, Ivo=30, Mum=5)

    assert table.game.players == ("Ivo", "Mum", "Ana", "Dad")
    assert await series.so_far(tables, ANA.id, table) == [("Ana & Ivo", 2), ("Dad & Mum", 1)]


async def test_a_backup_brings_the_pairs_tally_back(tables):
    table = await on_the_pad(tables, Ana=30, Dad=20, Ivo=5, Mum=16)
    other = ANA._replace(id="other")

    await restore(tables, other, await backup(tables, ANA, {}))

    before, after = [
        tally.of_sheet(await meetings_of(tables, me), table.rules) for me in (ANA, other)
    ]
    assert after == before


async def test_starting_early_gives_the_free_seats_to_bots(tables):
    table = await starting.new_game(tables, RED, IN_PAIRS, [SeatWish("Red"), OPEN, OPEN, OPEN])
    await seating.join(tables, BLUE, table.id, "Blue")

    table = await tables.change(table.id, RED.id, Start())

    assert table.game.players == ("Red", "Blue", "Fox bot", "Fox bot 2")
    assert (await to_the_end(tables, table)).status == "finished"


async def test_a_pair_plays_on_without_a_partner_and_a_bot_has_that_chair_next_time(tables):
    table = await tables.change((await three_friends(tables)).id, GREEN.id, Leave())
    table = await to_the_end(tables, table)

    (game,) = (await history.games(tables, RED.id)).games
    again = await starting.rematch(tables, RED, table.id, rotate=True)

    assert [each.name for each in game.players if each.place == 1] == list(table.game.winners)
    assert again.game.players == ("Blue", "Fox bot", "Gold", "Red")


async def test_a_bot_sits_in_for_whoever_declines_a_rematch(tables):
    table = await play_out(tables, await three_friends(tables))
    again = await starting.rematch(tables, RED, table.id)

    again = await tables.change(again.id, BLUE.id, Leave())

    assert (again.status, again.game.players) == ("playing", ("Red", "Fox bot", "Green", "Gold"))


async def test_a_pair_with_a_new_partner_starts_its_series_afresh(tables):
    for leaver in (BLUE, GREEN):
        first = await play_out(tables, await three_friends(tables))
        won = dict(await series.so_far(tables, RED.id, first))
        again = await starting.rematch(tables, RED, first.id)
        again = await to_the_end(tables, await tables.change(again.id, leaver.id, Leave()))

        standings = await series.so_far(tables, RED.id, again)

        expected = {pair: wins for pair, wins in won.items() if wins}
        for pair in (again.game.players[::2], again.game.players[1::2]):
            name = " & ".join(pair)
            expected[name] = expected.get(name, 0) + (pair[0] in again.game.winners)
        assert dict(standings) == expected


async def test_a_friend_chooses_a_pair_and_is_told_if_it_has_filled(tables):
    table = await starting.new_game(tables, RED, IN_PAIRS, [SeatWish("Red"), OPEN, OPEN, OPEN])

    await seating.join(tables, BLUE, table.id, "Blue", pair=0)
    with pytest.raises(PairFull):
        await seating.join(tables, GREEN, table.id, "Green", pair=0)
    table = await seating.join(tables, GREEN, table.id, "Green", pair=1)

    assert table.game.players[:3] == ("Red", "Green", "Blue")
