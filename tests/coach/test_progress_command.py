"""`fivedice progress`."""

import asyncio

import pytest

from fivedice import coach
from fivedice.game import write_record
from fivedice.rules import preset
from fivedice.services import Player
from fivedice.services.learning import progress
from fivedice.services.player import LOCAL_ID
from fivedice.table.records import record_of
from fivedice.web.host import open_host
from tests.coach.test_commands import run  # noqa: F401
from tests.seats import SHORT, play_out, solo
from tests.support import random_game

# ruff: noqa: F811


def record(sheet="stud", seed=0, players=("Red",), turns=None, **headers):
    return write_record(random_game(preset(sheet), seed, players, turns), headers)


def test_each_sheet_has_a_line_from_its_last_ten_records(run):
    files = {f"g{n}": record(seed=n) for n in range(11)} | {"y": record("yatzee")}
    games = [random_game(preset("stud"), n) for n in range(1, 11)]
    players = [coach.review(coach.coach_for(it.rules), it).players[0] for it in games]
    lost = sum(player.wasted for player in players) / 10

    stud, yatzee = run(f"progress --json {' '.join(files)}", **files)

    assert list(stud) == ["rules", "games", "level", "margin", "habits"]
    assert [(it["rules"], it["games"]) for it in (stud, yatzee)] == [("stud", 10), ("yatzee", 1)]
    assert stud["level"] == pytest.approx(100 * (1 - lost / players[0].par))
    costs = [each["lost"] for each in stud["habits"]]
    assert (costs, sum(costs)) == (sorted(costs, reverse=True), pytest.approx(lost))


def test_a_player_is_followed_from_seat_to_seat_and_judged_as_the_review_does(run):
    files = {"a": record(players=("Red", "Blue")), "b": record(seed=1, players=("Blue", "Red"))}
    reviews = run("review --json a b", **files)
    blues = [it for each in reviews for it in each["players"] if it["name"] == "Blue"]
    moves = [move for blue in blues for move in blue["decisions"] if not move["for_chances"]]

    (line,) = run("progress --json --player blue a b c", c=record())

    assert line["games"] == 2
    assert sum(it["lost"] for it in line["habits"]) == pytest.approx(
        sum(move["lost"] for move in moves) / 2, abs=1e-4
    )


def test_games_that_give_no_level_are_left_out_with_the_reason(run):
    pad = "rules: stud\n" + "\n".join(f"write {row.id} 0" for row in preset("stud").rows[:-1])
    files = {"a": record(turns=5), "b": record(assisted="Red"), "c": pad + "\nwrite chance 9"}

    said = run("progress a b c", status=1, **files)

    assert "a is left out: the game is not finished." in said
    assert "b is left out: the player had help" in said
    assert "c is left out: it does not have the dice" in said
    assert "None of these games counts" in said
    assert "nobody in it has that name" in run("progress --player Green d", status=1, d=record())
    assert "--player only with records" in run("progress --player Red", status=2)


def test_a_game_that_was_saved_twice_counts_once(run):
    files = {"a": record(), "b": record(seed=1), "copy": record(title="Saved again")}

    assert run("progress --json a b copy a", **files) == run("progress --json a b")
    assert "copy is left out: an earlier file has" in run("progress a copy gone", status=1)


def test_a_bad_file_is_reported_and_the_others_still_count(run):
    bad, missing, line = run("progress --json a b c", status=1, a="rules: nosuch", c=record())

    assert (list(bad), list(missing), line["games"]) == (["error"], ["error"], 1)


def test_a_person_reads_the_level_its_band_and_three_habits_with_advice(run):
    said = run("progress a", a=record("yamb"))

    assert all(each in said for each in ("±", "Band: Duckling", "provisional", "estimates"))
    assert "Stopping too soon" in said
    assert "Keep what is good" in " ".join(said.split())
    assert sum(line.lstrip().startswith("−") for line in said.splitlines()) == 3


def test_ones_own_games_are_reviewed_and_give_the_figures_of_their_records_and_pages(run, tmp_path):
    db, me = f"sqlite:///{tmp_path / 'own.db'}", Player(LOCAL_ID)
    assert run(f"progress --json --db {db}") == []

    async def play_two(tables):
        return [record_of(await play_out(tables, await solo(tables, me))) for _game in range(2)]

    with open_host(db) as host:
        a, b = asyncio.run(play_two(host.tables))

    (own,) = run(f"progress --json --db {db}")

    with open_host(db) as host:
        shown = asyncio.run(progress.of_player(host.tables, LOCAL_ID, SHORT))
    assert [own] == run("progress --json a b", a=a, b=b)
    assert (own["games"], own["level"]) == (2, pytest.approx(shown.level.value))
    assert own["house_rules"]["rows"] == ["chance"]
