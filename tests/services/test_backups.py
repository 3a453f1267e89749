"""A backup takes a player's history to any store, and restoring only ever adds what is missing."""

import gzip
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fivedice.errors import FivediceError
from fivedice.game import Score, Undo, Write
from fivedice.rules import preset
from fivedice.services import Tables
from fivedice.services.backups import lines, restoring
from fivedice.services.backups.contents import BadBackup
from fivedice.services.backups.making import backup
from fivedice.services.backups.restoring import restore
from fivedice.services.games import history, sheets, starting
from fivedice.services.people import keepsakes, profile
from fivedice.services.people.company import Companion
from fivedice.services.people.keepsakes import Keepsakes
from fivedice.services.rankings import high_scores
from fivedice.services.stored.form import FORMAT
from fivedice.table import records
from fivedice.table.commands import Leave, Throw
from fivedice.table.kinds import PAD
from fivedice.table.people import id_from_afar, id_of_name
from fivedice.table.setup import SeatWish
from fivedice.table.table import Clock, Seat
from tests.device.local import LocalDevice
from tests.device.saved_formats import SAVED
from tests.memory_store import memory_store
from tests.released_exports import released_export
from tests.seats import BLUE, GREEN, OPEN, RED, SHORT, move, play_out, red_and_blue, solo, turn
from tests.stores import on_shared_stores

pytestmark = pytest.mark.anyio

RANKED = preset("generala")


@pytest.fixture
def phone(worker, clock):
    """Another host altogether."""
    return Tables(memory_store(), worker, clock)


async def carried(source, target, me=RED, to=GREEN):
    file = await backup(source, await source.store.players.find(me.id), {})
    return await restore(target, await target.store.players.find(to.id), file)


async def games_of(tables, player=GREEN):
    return [await tables.get(each) for each in await tables.store.games.ids_of(player.id)]


async def test_a_finished_game_comes_whole_with_its_proof_and_its_place_in_the_top_five(
    tables, phone
):
    original = await play_out(phone, await solo(phone))

    assert (await carried(phone, tables)).added == 1

    (copy,) = await games_of(tables)
    assert records.record_of(copy) == records.record_of(original)
    assert records.verified(copy)
    assert (copy.created_at, copy.finished_at) == (original.created_at, original.finished_at)
    (score,) = await high_scores.top_five(tables, GREEN.id, SHORT)
    assert (score.name, score.total) == ("Red", original.game.totals[0])
    assert (await history.game_or_copy(tables, GREEN.id, original.id)).id == copy.id


async def test_a_game_in_progress_gives_away_no_secret_and_goes_on_with_new_dice(tables, phone):
    original = await move(tables, await turn(tables, await solo(tables, clock=60)), Throw())

    file = gzip.decompress(await backup(tables, RED, {})).decode()
    await carried(tables, phone)

    (copy,) = await games_of(phone)
    assert original.seed.secret not in file
    assert RED.id not in file
    assert copy.game == original.game
    assert copy.seed.secret not in (None, original.seed.secret)
    assert (copy.seed.commitment, copy.clock.seconds, copy.due_at) == (None, None, None)
    assert (await play_out(phone, copy)).status == "finished"


@on_shared_stores
async def test_no_copy_enters_a_leaderboard_however_it_ends(tables, phone, clock):
    await play_out(phone, await solo(phone, rules=RANKED))
    clock.wait(1)
    await solo(phone, rules=RANKED)
    await carried(phone, tables)

    finished, fresh = await games_of(tables)
    await play_out(tables, await move(tables, finished, Undo(), GREEN))
    await play_out(tables, fresh)

    assert len(await high_scores.top_five(tables, GREEN.id, RANKED)) == 2
    board = await tables.store.leaderboards.read(RANKED.fingerprint, "all", clock(), GREEN.id, 5)
    assert board.scores == []


async def test_shared_games_come_as_copies_in_which_nobody_else_has_a_part(tables, phone, clock):
    await play_out(tables, await red_and_blue(tables))
    clock.wait(1)
    await turn(tables, await red_and_blue(tables))
    clock.wait(1)
    await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), OPEN])
    clock.wait(1)
    await tables.change((await red_and_blue(tables)).id, RED.id, Leave())

    await carried(tables, phone)

    finished, going, waiting, left = await games_of(phone)
    assert [(seat.name, seat.player_id) for seat in finished.seats] == [
        ("Red", "green"),
        ("Blue", None),
    ]
    assert [score.name for score in await high_scores.top_five(phone, GREEN.id, SHORT)] == ["Red"]
    assert (going.mover.name, going.mover.guest, going.is_turn_of(GREEN.id)) == ("Blue", True, True)
    assert (waiting.status, len(waiting.seats), left.status) == ("playing", 1, "abandoned")


async def test_two_people_restore_one_shared_game_each_for_themselves(tables, phone):
    await play_out(phone, await red_and_blue(phone))

    for player in (RED, BLUE):
        assert (await carried(phone, tables, player, to=player)).added == 1

    for player, seat in ((RED, 0), (BLUE, 1)):
        (copy,) = await games_of(tables, player)
        assert [each.player_id for each in copy.seats] == [
            player.id if at == seat else None for at in (0, 1)
        ]


async def test_restoring_again_or_there_and_back_changes_nothing(tables, phone):
    await play_out(phone, await solo(phone))
    await turn(phone, await solo(phone))
    await sheets.save(phone, RED, replace(SHORT, name="Ours"))
    await carried(phone, tables)
    await keepsakes.add(phone, RED, Keepsakes(own_ids=[id_from_afar(GREEN.id)]))
    await keepsakes.add(phone, RED, await keepsakes.of(tables, GREEN.id))
    await carried(phone, tables)  # Each now knows the id that the other's links have.
    before = await backup(tables, GREEN, {}), await backup(phone, RED, {})

    again, back = await carried(phone, tables), await carried(tables, phone, GREEN, to=RED)

    assert (again.added, again.present) == (back.added, back.present) == (0, 2)
    assert (await backup(tables, GREEN, {}), await backup(phone, RED, {})) == before


async def test_a_game_that_went_further_takes_the_place_of_its_beginning(tables, phone):
    begun = await turn(tables, await solo(tables))
    older = await backup(tables, RED, {})
    await carried(tables, phone)
    (copy,) = await games_of(phone)
    ended = await play_out(phone, copy)

    report = await carried(phone, tables, GREEN, to=RED)

    assert (report.added, report.forked) == (1, 0)
    assert [each.game for each in await games_of(tables, RED)] == [ended.game]
    assert (await history.game_or_copy(tables, RED.id, begun.id)).status == "finished"
    assert (await restore(tables, RED, older)).added == 0


async def test_a_game_that_went_two_ways_is_kept_twice(tables, phone):
    original = await move(tables, await solo(tables), Throw())
    await carried(tables, phone)
    await move(tables, original, Score("ones"))
    await move(phone, (await games_of(phone))[0], Score("twos"))

    first, second = [await carried(phone, tables, GREEN, to=RED) for _time in range(2)]

    assert (first.added, first.forked, second.added) == (1, 1, 0)
    assert len(await games_of(tables, RED)) == 2


async def test_a_copy_never_replaces_a_game_that_others_play_or_a_finished_original(tables, phone):
    shared = await turn(tables, await red_and_blue(tables))
    ended = await play_out(tables, await solo(tables))
    await carried(tables, phone)
    for copy in await games_of(phone):
        await (move(phone, copy, Undo(), GREEN) if copy.over else play_out(phone, copy))

    await carried(phone, tables, GREEN, to=RED)

    assert [(await tables.get(each.id)).version for each in (shared, ended)] == [
        shared.version,
        ended.version,
    ]
    assert len(await games_of(tables, RED)) == 3


async def test_a_corrected_pad_replaces_the_copy_that_was_sent_before(tables, phone):
    pad = await solo(phone, kind=PAD)
    for cell in SHORT.cells:
        pad = await move(phone, pad, Write(cell, 5 if cell == "chance" else 0))
    await carried(phone, tables)
    await move(phone, await move(phone, pad, Undo(), RED), Write("chance", 30))

    await carried(phone, tables)

    assert [each.game.totals for each in await games_of(tables)] == [(30,)]
    assert await high_scores.top_five(tables, GREEN.id, SHORT) == []


async def test_a_reset_list_stays_reset_and_a_name_or_an_opt_out_is_never_undone(tables, phone):
    await play_out(tables, await solo(tables))
    await high_scores.reset(tables, RED.id, SHORT)
    await profile.set_listed(tables, RED, False)
    await profile.rename(phone, BLUE, "Blue")

    for player in (GREEN, BLUE):
        await carried(tables, phone, to=player)
    await carried(phone, tables, BLUE, to=RED)

    assert await high_scores.top_five(phone, GREEN.id, SHORT) == []
    people = [await phone.store.players.find(each.id) for each in (GREEN, BLUE)]
    assert [(each.name, each.listed) for each in people] == [("Red", False), ("Blue", False)]


async def test_a_released_export_restores_as_far_as_it_has_the_facts(tables, phone, clock):
    seats = [SeatWish("Guest"), SeatWish("Red"), SeatWish(bot="easy")]
    me = await profile.rename(tables, RED, "Red")
    ended = await play_out(tables, await solo(tables))
    clock.wait(1)
    going = await turn(tables, await starting.new_game(tables, me, SHORT, seats))
    going = await move(tables, going, Undo(), RED)
    await sheets.save(tables, me, ours := replace(SHORT, name="Ours"))
    export = await released_export(tables, me)

    assert (await restore(phone, GREEN, export)).added == 2

    first, second = await games_of(phone)
    assert records.record_of(first) == records.record_of(ended)
    assert (
        records.record_of(second).partition("\n\n")[2]
        == records.record_of(going).partition("\n\n")[2]
    )
    assert [(seat.guest, seat.bot) for seat in second.seats] == [
        (True, None),
        (False, None),
        (False, "easy"),
    ]
    assert await phone.store.sheets.saved(GREEN.id) == [ours]
    assert (await carried(tables, phone)).added == (await restore(tables, me, export)).added == 0


async def test_a_long_restore_goes_on_from_where_it_stopped(tables, phone, clock, monkeypatch):
    for _game in range(3):
        await solo(phone)
    monkeypatch.setattr(restoring, "_WORKING_SECONDS", -1)
    file = await backup(phone, RED, {})

    reports = [await restore(tables, GREEN, file, start) for start in range(3)]

    assert [(each.added, each.next) for each in reports] == [(1, 1), (1, 2), (1, None)]


WHOLE = (SAVED / "backup-1.jsonl.gz").read_bytes()
HEADER, *GAMES = map(json.loads, gzip.decompress(WHOLE).splitlines())


def file_of(*games, **header):
    parts = [HEADER | {"games": len(games)} | header, *games]
    return "\n".join(map(json.dumps, parts)).encode()


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (b"", "not a fivedice backup"),
        (b"rules: yatzee", "not a fivedice backup"),
        (WHOLE[:-1], "cut short"),
        (file_of(*GAMES, games=99), "cut short"),
        (b"PK\x03\x04", "not a fivedice backup"),
        (file_of(format=FORMAT + 1, novelty=True), "newer release"),
        (gzip.compress(file_of() + b"\n" * 200_000), "too much"),
        (gzip.compress(b" " * 2**21), "damaged"),
    ],
    ids=range(8),
)
async def test_a_file_that_is_no_whole_backup_is_refused_and_changes_nothing(phone, file, reason):
    with pytest.raises(BadBackup, match=reason):
        await restore(phone, GREEN, file)

    assert await phone.store.players.find(GREEN.id) == GREEN


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"moves": "66666 =yatzee 66666 =yatzee"}, "already full"),
        ({"moves": "66666 11111/01"}, "keeps its face"),
        ({"moves": "yatzee=50"}, "Only a score pad"),
        ({"mode": "pad", "moves": "ones=1 5~ones=2"}, "entry"),
        ({"mode": "pad", "moves": "undo 0~ones=2"}, "undo"),
        ({"mode": "pad", "moves": "", "seats": [{"name": "A", "who": "best"}]}, "No game could"),
        ({"seats": []}, "1 to 5"),
        ({"rules": {"extends": "../x"}}, "extends"),
        ({"created_at": 1e99}, "created_at"),
        ({"id": "a-b"}, "id"),
    ],
)
async def test_a_game_that_could_not_have_been_played_is_named_and_spoils_no_other(
    phone, damage, reason
):
    report = await restore(phone, GREEN, file_of(GAMES[0] | damage, GAMES[1]))

    assert (report.added, report.refused) == (1, 1)
    assert report.problems[0].startswith("Game 1: ")
    assert reason in report.problems[0]


_HEADER, *FORMS = map(
    json.loads, gzip.decompress((SAVED / f"backup-{FORMAT}.jsonl.gz").read_bytes()).splitlines()
)


@pytest.mark.parametrize(
    "damage",
    [
        {"format": FORMAT + 1},
        {"novelty": True},
        {"kind": "poker"},
        {"id": "a-b"},
        {"seats": [{"name": "A", "bot": "evil"}]},
        {"seats": [{"name": "A", "goals": "\0"}]},
        {"seats": [{"name": "A"}] * 21},
        {"seats": [{"name": "A", "player_id": "\0"}]},
        {"seed": {"secret": "\0"}},
        {"seed": None},
        {"due_at": float("nan")},
        {"version": 2**31},
        {"contest": {"rivals": [{"name": None, "mark": -1, "choices": "", "totals": []}]}},
    ],
    ids=range(13),
)
async def test_a_field_that_is_out_of_bounds_spoils_its_game_alone(phone, damage):
    report = await restore(phone, GREEN, file_of(FORMS[0] | damage, FORMS[1], GAMES[2]))

    assert (report.added, report.refused) == (2, 1)


async def test_a_file_cannot_seat_other_people_or_choose_dice_or_set_a_clock(phone):
    seats = [
        {"name": "A", "player_id": "me", "bot": "best", "invited": True, "awaited": True},
        {"name": "B", "player_id": BLUE.id, "unseen": True},
    ]
    claims = {"moves": "", "status": "waiting", "seats": seats, "organiser": BLUE.id, "due_at": 5}
    claims |= {"clock": {"seconds": 1, "deadline": 5}, "rematch_id": "x", "version": 99}

    await restore(phone, GREEN, file_of(FORMS[0] | claims, name=None))

    (table,) = await games_of(phone)
    assert await games_of(phone, BLUE) == []
    guest = Seat("B", player_id=GREEN.id, guest=True, who=id_from_afar(BLUE.id))
    assert table.seats == (Seat("A", player_id=GREEN.id), guest)
    assert (table.status, table.version, table.clock) == ("playing", 0, Clock())
    assert (table.due_at, table.rematch_id) == (None, None)
    assert table.seed.secret != FORMS[0]["seed"]["secret"]


async def test_the_people_in_an_earlier_backup_come_with_names_that_are_fit_to_show(phone):
    await restore(phone, GREEN, file_of(people=[{"name": " Ana ", "also": ["A"]}, {"name": ""}]))

    assert await keepsakes.people_of(phone, GREEN.id) == [
        Companion(id_of_name("Ana"), "Ana", [id_of_name("A")])
    ]


WORDS = sorted(
    {word for game in GAMES for word in game["moves"].split()[:6]} | {"undo", "0~ones=1"}
)
SEAT = st.fixed_dictionaries(
    {
        "name": st.sampled_from("ABC"),
        "who": st.sampled_from(["me", "guest", "other", "open", "easy"]),
    },
    optional=dict.fromkeys(["left", "timed_out", "assisted"], st.booleans()),
)
CHANGES = st.fixed_dictionaries(
    {},
    optional={
        "mode": st.sampled_from(["dice", "pad", "imported", "practice"]),
        "moves": st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join),
        "seats": st.lists(SEAT, max_size=2),
        "secret": st.sampled_from([None, "", "xyz", "00"]),
        "commitment": st.sampled_from([None, "xyz"]),
        "finished_at": st.sampled_from([None, 1]),
        "abandoned": st.booleans(),
    },
)


@settings(max_examples=150)
@given(st.sampled_from(GAMES), CHANGES)
def test_whatever_is_restored_can_be_listed_shown_played_on_and_backed_up(game, changes):
    with LocalDevice() as device:
        client = device.client
        report = client.post("/api/me/restore", content=file_of(game | changes, sheets=[])).json()

        assert report["added"] + report["refused"] == 1
        for listed in client.get("/api/games").json()["games"]:
            address = f"/api/games/{listed['id']}"
            for move_ in ({"type": "undo"}, {"type": "roll"}):
                body = {"version": client.get(address).json()["version"], "move": move_}
                assert client.post(f"{address}/moves", json=body).status_code < 500
            assert client.post(f"{address}/rematch").status_code < 500
            assert client.get(f"{address}/record").status_code == 200
        assert client.get("/history").status_code == 200
        lines.read(client.post("/api/me/backup").content)


def test_a_backup_that_was_saved_again_opens_in_utf_16_and_is_never_guessed_at():
    text = '{"fivedice":"backup","format":1,"games":0,"name":"Søren"}\n'

    assert lines.read(text.encode("utf-16")).header.name == "Søren"
    with pytest.raises(FivediceError, match="UTF-8"):
        lines.read(text.encode("cp1252"))
