import random
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import select

from fivedice.store import games, open_database, players, results, schema, sheets, standings
from fivedice.store.games import Seat, StoredGame
from tests.databases import KINDS, emptied_database

DAY = 24 * 60 * 60
START = 1_926_244_800.0
NAMES = [f"player {number}" for number in range(8)]


@pytest.fixture(params=KINDS)
def connection(request):
    with (
        closing(open_database(emptied_database(request.param))) as database,
        database.writer.begin() as opened,
    ):
        sheets.add(opened, "sheet", {})
        for name in NAMES:
            players.enrol(opened, players.Player(name))
        yield opened


def finish(connection, game_id, name, total, now):
    game = StoredGame(
        id=game_id,
        sheet_id="sheet",
        board="board",
        mode="dice",
        status="finished",
        host_id=name,
        created_at=now,
        updated_at=now,
        finished_at=now,
        seats=(Seat(name, player_id=name, total=total),),
    )
    games.add(connection, game)
    results.enter(connection, game, [0], has_leaderboard=True)
    return game


def worked_out_afresh(counting, start):
    """Each player's (rank, name, total, game), best first, straight from the games."""
    best = {}
    for game in sorted(counting, key=lambda game: (-game.seats[0].total, game.finished_at)):
        if game.finished_at >= start:
            best.setdefault(game.host_id, (game.seats[0].total, game.id))
    totals = [total for total, _game in best.values()]
    return [(totals.index(total) + 1, name, total, game) for name, (total, game) in best.items()]


def test_the_boards_always_agree_with_the_results_behind_them(connection):
    rng = random.Random(1)
    now, counting, unlisted = START, [], set()
    for step in range(60):
        now += rng.uniform(0, 0.8 * DAY)
        name, chance = rng.choice(NAMES), rng.random()
        if chance < 0.7 or not counting:
            counting.append(finish(connection, str(step), name, rng.randint(-2, 9), now))
        elif chance < 0.78:
            results.remove(connection, counting.pop(rng.randrange(len(counting))).id, [0], now)
        elif chance < 0.86:
            game = counting.pop(rng.randrange(len(counting)))
            results.withdraw(connection, replace(game, updated_at=now), game.host_id)
        else:
            unlisted ^= {name}
            players.change(connection, name, listed=name not in unlisted)
            standings.refresh_all(connection, name, now)
            standings.drop_past_periods(connection, now)

        for period in standings.PERIODS:
            span = standings.span_of(period, now)
            due = worked_out_afresh([g for g in counting if g.host_id not in unlisted], span.start)
            board = standings.read(connection, "board", span, name, length=3)
            assert [row[:4] for row in board.scores] == due[:3]
            assert (board.own and board.own[:4]) == next((r for r in due if r[1] == name), None)
            assert board.players == len(due)


def test_past_periods_are_dropped(connection):
    finish(connection, "game", NAMES[0], 100, START)

    standings.drop_past_periods(connection, START + 7 * DAY)

    for table in (schema.standings, schema.tallies):
        assert set(connection.scalars(select(table.c.period))) == {"month 2031-01-01", "all"}


def test_a_week_runs_from_monday_across_the_new_year():
    new_years_day = START - 14 * DAY

    assert standings.span_of("week", new_years_day).key == "week 2030-12-30"
