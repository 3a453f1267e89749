"""Points lost mean one thing everywhere, and each game's are worked out once."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from fivedice import coach
from fivedice.coach.teaching import habits
from fivedice.game import Keep, Score, Undo, read_record
from fivedice.hosting.work.reviewing import review_games
from fivedice.services.backups import making, restoring
from fivedice.services.errors import StorageFailed
from fivedice.services.games import starting
from fivedice.services.insights import hints, reviews, statistics
from fivedice.services.learning import drills, progress
from fivedice.services.people import profile
from fivedice.table import records
from fivedice.table.commands import Chase, Throw
from fivedice.table.setup import SeatWish
from tests.seats import BLUE, RED, SHORT, move, play_out, solo

pytestmark = pytest.mark.anyio

FAR = 140


@pytest.fixture(autouse=True)
def _same_dice(monkeypatch):
    monkeypatch.setattr(starting.secrets, "token_hex", lambda size: "5a" * size)
    coach.coach_for(SHORT)


@pytest.fixture
def gradings(monkeypatch):
    made, slips_in = [], habits.slips_in
    monkeypatch.setattr(habits, "slips_in", lambda *given: made.append(1) or slips_in(*given))
    return made


async def follow_hints(tables, table, goal_at):
    while not table.over:
        if not table.game.dice:
            table = await move(tables, table, Throw())
        goal = goal_at(len(table.game.turns))
        table, hint, _goal = await hints.hint(tables, RED.id, table.id, table.version, True, goal)
        best = hint.moves[0].move
        table = await move(
            tables, table, Throw(table.game.positions(best)) if isinstance(best, Keep) else best
        )
    return table


async def points_lost(tables, player=RED):
    while True:
        figures = await statistics.of_sheet(tables, player.id, SHORT, with_assisted=True)
        if None not in (lost := [result.lost for result in figures.results]):
            return lost


@asynccontextmanager
async def reviewing(tables):
    task = asyncio.create_task(review_games(tables, is_busy=lambda: False))
    yield
    async with asyncio.timeout(60):
        while await tables.store.statistics.unreviewed(1):
            await asyncio.sleep(0.01)
    task.cancel()


@pytest.mark.parametrize(
    "goal_at", [lambda turn: FAR, lambda turn: FAR if turn < 5 else "mean"], ids=["kept", "dropped"]
)
async def test_the_hints_own_moves_are_no_mistakes_anywhere(tables, elsewhere, goal_at):
    table = await follow_hints(tables, await solo(tables), goal_at)
    await restoring.restore(tables, BLUE, await making.backup(tables, RED, {}))
    imported = await starting.add_record(tables, RED, read_record(records.record_of(table)))

    for game in (table, imported):
        (player,) = (await reviews.viewed(elsewhere, game.id)).players
        assert player.lost > 2
        assert player.mistakes == pytest.approx(0, abs=1e-3)
    for who in (RED, BLUE):
        assert await points_lost(elsewhere, who) == [pytest.approx(0, abs=1e-3)]
        assert await drills.own_mistakes(elsewhere, who.id, SHORT) == []


async def test_against_others_statistics_leave_out_what_the_review_does(tables):
    seats = [SeatWish("Red"), SeatWish("Guest")]
    table = await starting.new_game(tables, RED, SHORT, seats, hints=True)
    table = await move(tables, await move(tables, table, Throw()), Score("ones"))
    table = await follow_hints(tables, table, lambda turn: "win")

    player = (await reviews.viewed(tables, table.id)).players[0]

    assert player.lost - 0.1 > player.mistakes > 1
    assert await points_lost(tables) == [pytest.approx(player.mistakes)]


async def test_a_game_is_reviewed_when_it_ends_and_not_again_for_a_new_name(tables, gradings):
    async with reviewing(tables):
        table = await play_out(tables, await solo(tables))
    before = await reviews.review(tables, table.id)

    await profile.rename(tables, await tables.store.players.find(RED.id), "Ruby")

    (after,) = (await reviews.review(tables, table.id)).players
    assert (after.name, after.turns is before.players[0].turns) == ("Ruby", True)
    assert await points_lost(tables) == [pytest.approx(after.wasted)]
    assert len(gradings) == 1


async def test_a_host_that_starts_catches_up_on_older_games(tables, elsewhere, clock, gradings):
    ids = []
    for _game in range(3):
        clock.wait(1)
        ids.append((await play_out(tables, await solo(tables))).id)
    assert await tables.store.statistics.unreviewed(2) == [ids[2], ids[1]]

    async with reviewing(elsewhere):
        pass

    seats = await tables.store.statistics.finished_seats(RED.id)
    assert [seat.figures["lost"] > 0 for seat in seats] == [True] * 3
    assert len(gradings) == 3


async def test_another_last_score_or_another_goal_is_reviewed_again(tables):
    kept = tables.store.statistics
    async with reviewing(tables):
        table = await play_out(tables, await solo(tables))

    table = await move(tables, table, Undo())
    assert await kept.unreviewed(9) == []
    await play_out(tables, table)
    assert await kept.unreviewed(9) == [table.id]

    await points_lost(tables)
    assert await kept.unreviewed(9) == []
    await tables.change(table.id, RED.id, Chase(str(FAR)))
    assert await kept.unreviewed(9) == [table.id]
    assert [seat.figures for seat in await kept.finished_seats(RED.id)] == [None]


async def test_with_no_room_for_figures_they_are_shown_all_the_same(tables, monkeypatch, gradings):
    async def full(_reviewed):
        raise StorageFailed

    table = await play_out(tables, await solo(tables))
    monkeypatch.setattr(tables.store.statistics, "keep", full)
    lost = pytest.approx((await reviews.review(tables, table.id)).players[0].wasted)

    assert await points_lost(tables) == [lost]
    (game,) = (await progress.of_player(tables, RED.id, SHORT, catch_up=True)).games
    assert game.figures.lost == lost
    assert len(gradings) == 1
