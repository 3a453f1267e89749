"""What public lists show, and what a deleted player leaves behind."""

import pytest

from fivedice.game import fairness, read_record
from fivedice.rules import preset
from fivedice.services.errors import MovesHidden, NoSuchGame, NoSuchResult
from fivedice.services.games import history, seating, starting
from fivedice.services.people import moderation, privacy, profile
from fivedice.services.rankings import leaderboards, public_results
from fivedice.services.rivalry import board, challenges, daily
from fivedice.table import zones
from fivedice.table.setup import SeatWish
from tests.seats import BLUE, GREEN, OPEN, RED, play_out, solo
from tests.stores import on_shared_stores

pytestmark = pytest.mark.anyio

STUD = preset("stud")


async def rows_for(tables, player):
    boards = tables.store.leaderboards
    return (await leaderboards.leaderboard(tables, boards, player.id, STUD, "all")).scores


async def opened(tables, player, row):
    boards = tables.store.leaderboards
    return public_results.view_of(await public_results.find(tables, boards, player.id, row.result))


async def rivals_of(tables, player):
    lists = await challenges.listed(tables, player.id)
    return [rival.name for line in (*lists.received, *lists.sent) for rival in line.rivals]


async def challenge(tables, sender, table, taker):
    return await challenges.accept(tables, taker, await challenges.code_of(tables, sender, table))


@on_shared_stores
async def test_a_leaderboards_row_leads_to_the_listed_players_sheet_alone(tables):
    seats = [SeatWish("Nephew", guest=True), SeatWish("Red"), OPEN]
    table = await starting.new_game(tables, RED, STUD, seats)
    await profile.set_listed(tables, BLUE, False)
    table = await play_out(tables, await seating.join(tables, BLUE, table.id, "Hermit"))
    rematch = await starting.rematch(tables, RED, table.id)

    (row,) = await rows_for(tables, GREEN)
    result = await opened(tables, GREEN, row)

    assert (result.name, result.cells, len(result.turns)) == ("Red", table.game.sheets[1].cells, 13)
    for private in ("Nephew", "Hermit", table.id, rematch.id, table.seed.secret):
        assert private not in f"{row} {result}"
    with pytest.raises(NoSuchGame):
        await tables.get(row.result)
    assert [row.game for row in await rows_for(tables, RED)] == [table.id]


@on_shared_stores
async def test_the_dice_of_a_game_for_one_can_be_checked_from_its_row(tables):
    await play_out(tables, await solo(tables, rules=STUD))

    result = await opened(tables, GREEN, *await rows_for(tables, GREEN))

    assert fairness.verify(read_record(result.record)) == 13


@on_shared_stores
@pytest.mark.parametrize("how", ["opted out", "struck", "removed"])
async def test_a_result_that_has_left_the_lists_no_longer_opens(tables, how):
    table = await play_out(tables, await solo(tables, rules=STUD))
    (row,) = await rows_for(tables, GREEN)

    if how == "opted out":
        await profile.set_listed(tables, RED, False)
    elif how == "struck":
        assert await moderation.remove_results(tables, tables.store.leaderboards, row.result) == [
            "Red"
        ]
    else:
        await history.remove(tables, RED.id, table.id)

    with pytest.raises(NoSuchResult):
        await opened(tables, GREEN, row)


@on_shared_stores
async def test_a_row_of_the_days_board_opens_only_after_ones_own_game(tables):
    rules, today = preset("yatzee"), zones.day_at(tables.now())
    reds = await play_out(tables, await daily.game_of(tables, RED, rules, today))
    boards = tables.store.leaderboards
    (row,) = (await board.of_day(tables, boards, BLUE.id, rules, today, wait=False)).scores

    assert row.game is None
    with pytest.raises(MovesHidden):
        await opened(tables, BLUE, row)
    await play_out(tables, await daily.game_of(tables, BLUE, rules, today))
    assert (await opened(tables, BLUE, row)).total == reds.game.totals[0]


@pytest.mark.parametrize("removed_first", [False, True])
async def test_a_deleted_players_name_leaves_the_challenges_that_friends_took_up(
    tables, removed_first
):
    reds = await play_out(tables, await solo(tables))
    await challenge(tables, RED, reds, BLUE)
    await challenge(tables, GREEN, await play_out(tables, await solo(tables, GREEN)), BLUE)
    if removed_first:
        await history.remove(tables, RED.id, reds.id)
        assert (await history.games(tables, RED.id)).games == []
        assert (await challenges.listed(tables, RED.id)).sent == []
    assert set(await rivals_of(tables, BLUE)) == {"Red", "Green"}

    await privacy.delete(tables, RED)

    assert set(await rivals_of(tables, BLUE)) == {None, "Green"}
    with pytest.raises(NoSuchGame):
        await tables.get(reds.id)


async def test_it_leaves_their_answers_too(tables):
    blue = await profile.rename(tables, BLUE, "Blue")
    reds = await play_out(tables, await solo(tables))
    blues = await play_out(tables, await challenge(tables, RED, reds, blue))
    await challenge(tables, blue, blues, RED)
    assert await rivals_of(tables, RED) == ["Blue"]

    await privacy.delete(tables, blue)

    assert await rivals_of(tables, RED) == [None]
