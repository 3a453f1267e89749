"""One game's level is one number, whether it is kept, reviewed or replayed from a link."""

import asyncio

import pytest

from fivedice import coach
from fivedice.game import Undo
from fivedice.rules import preset
from fivedice.services import Tables
from fivedice.services.games import starting
from fivedice.services.insights import figures, levels, reviews, statistics
from fivedice.services.learning import progress
from fivedice.services.people.meetings import company_of
from fivedice.services.rivalry import comparing, sides
from fivedice.table.people import ME
from fivedice.table.setup import SeatWish
from tests.memory_store import memory_store
from tests.seats import RED, SHORT, move, play_out, solo
from tests.services.test_matches import Phone
from tests.services.test_points_lost import FAR, follow_hints
from tests.support import random_game

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _same_dice(monkeypatch):
    monkeypatch.setattr(starting.secrets, "token_hex", lambda size: "5a" * size)
    coach.coach_for(SHORT)


async def keep(tables, table):
    await tables.store.statistics.keep(
        [await figures.of_game(tables, table.id, graded=True, wait=True)]
    )


@pytest.mark.parametrize("rules", [SHORT, preset("yamb")], ids=["exact", "yamb"])
async def test_a_level_does_not_change_when_its_figures_are_kept(tables, rules):
    seats = [SeatWish("Red"), SeatWish("Guest")][: 2 if rules is SHORT else 1]
    table = await play_out(tables, await starting.new_game(tables, RED, rules, seats))
    players = (await reviews.review(tables, table.id, wait=True)).players
    expected = [pytest.approx(100 * (it.par - it.wasted) / it.par, abs=1e-4) for it in players]
    assert await levels.of_game(tables, table) == expected

    await keep(tables, table)

    assert await levels.kept(tables, [table.id]) == {(table.id, 0): expected[0]}
    assert await levels.of_game(tables, table) == expected


async def test_points_given_up_for_a_goal_do_not_lower_the_level(tables):
    table = await follow_hints(tables, await solo(tables), lambda turn: FAR)

    assert (await reviews.review(tables, table.id)).players[0].lost > 2
    assert await levels.of_game(tables, table) == [pytest.approx(100, abs=1e-2)]


def test_a_game_that_stops_early_has_no_level():
    (player,) = coach.review(coach.coach_for(SHORT), random_game(SHORT, turns=3)).players

    assert levels.in_review(player) is None


async def test_the_statistics_count_the_games_that_learn_does_even_beside_assisted_ones(
    tables, clock
):
    for table in [await solo(tables) for _game in range(3)][::-1]:
        clock.wait(1)
        await keep(tables, await play_out(tables, table))
    await keep(tables, await follow_hints(tables, await solo(tables), lambda turn: "mean"))

    shown = await statistics.of_sheet(tables, RED.id, SHORT, with_assisted=True)
    counted = (await progress.of_player(tables, RED.id, SHORT)).games

    assert (len(shown.results), len(counted)) == (4, 3)
    assert [(it.game_id, it.level) for it in shown.graded] == [
        (it.game_id, it.figures.level) for it in counted
    ]


@pytest.fixture
async def phones(worker, clock):
    red, blue = (Phone(Tables(memory_store(), worker, clock), name) for name in ("Red", "Blue"))
    await red.open(await blue.start())
    await red.open(await blue.play())
    return red, blue


async def levels_on(phone):
    game = (await phone.match()).games[1]
    company = await company_of(phone.tables, phone.me)
    return await sides.levels_in(phone.tables, company, {game.own.game_id: game.totals})


async def settled_on(phone):
    async with asyncio.timeout(60):
        while (found := await levels_on(phone)).is_pending:
            await asyncio.sleep(0.01)
    return [{who == ME: level for who, level in game.items()} for game in found.games.values()]


async def test_a_rivals_level_is_what_their_phone_shows_and_is_secret_while_i_play(phones):
    red, blue = phones
    assert await settled_on(red) == []

    table = await red.finish(await red.begin())
    await blue.open(await red.send(table))

    (reds,), (blues,) = await settled_on(red), await settled_on(blue)
    assert reds[True] != reds[False]
    assert reds == {True: blues[False], False: blues[True]}

    await move(red.tables, await red.tables.get(table.id), Undo())
    assert await settled_on(red) == []


async def test_a_slow_review_of_a_rivals_game_holds_up_no_page(phones, monkeypatch):
    red, _blue = phones
    await red.finish(await red.begin())
    may_go_on, review_of = asyncio.Event(), comparing.review_of

    async def slowly(*given):
        await may_go_on.wait()
        return await review_of(*given)

    monkeypatch.setattr(comparing, "review_of", slowly)
    assert await levels_on(red) == ({}, True)

    may_go_on.set()
    assert [len(game) for game in await settled_on(red)] == [2]
