"""The browser's host, without a browser."""

import asyncio
import json
import re

import pytest

from fivedice.device import host
from fivedice.hosting.api import topics
from fivedice.hosting.work import reviewing
from fivedice.pages.assets import FOLDER
from tests.device.local import LocalDevice
from tests.device.saved_formats import SAVED, check_history
from tests.servers import finish, new_game, quick_move, refusal, send


@pytest.fixture
def local():
    with LocalDevice(sends=True) as device:
        yield device


@pytest.mark.parametrize("path", sorted(SAVED.glob("store-*.json")), ids=lambda path: path.name)
def test_a_saved_store_opens_whole_and_its_games_play_on(path):
    with LocalDevice(json.loads(path.read_bytes())) as local:
        check_history(local.client, as_copies=False)
        for listed in local.client.get("/api/games?status=open&mode=dice").json()["games"]:
            assert finish(local.client, local.client.get(f"/api/games/{listed['id']}").json())[
                "verified"
            ]


@pytest.mark.parametrize("path", sorted(SAVED.glob("backup-*")), ids=lambda path: path.name)
def test_a_saved_backup_restores_whole(local, path):
    assert local.client.post("/api/me/restore", content=path.read_bytes()).json()["refused"] == 0

    check_history(local.client, as_copies=True)


def test_a_move_and_the_home_page_read_no_more_with_a_long_history(local, monkeypatch):
    def records_read():
        read, game = [], new_game(local.client)
        with monkeypatch.context() as patch:
            for name in ("get", "scan"):

                async def counting(*given, method=getattr(local.records, name)):  # noqa: B008
                    read.extend(found := await method(*given))
                    return found

                patch.setattr(local.records, name, counting)
            send(local.client, game, quick_move(game)).raise_for_status()
            local.client.get("/").raise_for_status()
        local.client.post(f"/api/games/{game['id']}/abandon")
        return len(read)

    finish(local.client, new_game(local.client, "stud"))
    records_read()
    at_first = records_read()
    for _game in range(10):
        finish(local.client, new_game(local.client, "stud"))

    assert records_read() == at_first


def test_only_a_finished_game_waits_to_be_sent_and_as_it_stands(local):
    def unsent():
        return [value for key, value in local.records.stored.items() if key.startswith("unsent/")]

    game = new_game(local.client, "stud", [{}])
    assert unsent() == []
    game = finish(local.client, game)
    game = local.client.patch(f"/api/games/{game['id']}/seats/0", json={"name": "Mia"}).json()

    with LocalDevice() as server:
        assert (
            server.client.post("/api/me/restore", content="".join(unsent() * 2)).json()["added"]
            == 1
        )
        (score,) = server.client.get("/api/scores?rules=stud").json()["scores"]
    assert (score["name"], score["total"]) == ("Mia", game["players"][0]["total"])
    send(local.client, game, {"type": "undo"}).raise_for_status()
    assert unsent() == []


@pytest.mark.parametrize("reason", ["a game is played", "the page is out of sight"])
def test_reviews_wait_and_then_go_on(local, monkeypatch, reason):
    monkeypatch.setattr(host, "_STARTING_SECONDS", 0)
    monkeypatch.setattr(reviewing, "_WAIT_WHILE_BUSY", 0.01)
    ended, playing = finish(local.client, new_game(local.client)), new_game(local.client)
    device, statistics = local.device, local.device.tables.store.statistics
    taken_up = asyncio.Event()

    async def noting(limit, unreviewed=statistics.unreviewed):
        taken_up.set()
        return await unreviewed(limit)

    async def wait_and_go_on():
        assert await statistics.unreviewed(2) == [ended["id"]]
        monkeypatch.setattr(statistics, "unreviewed", noting)
        if reason == "a game is played":
            await device.watch(playing["id"], "en", lambda game: None)
        else:
            device.is_in_sight = False
        running = asyncio.create_task(device.run())
        await asyncio.sleep(0.2)
        assert not taken_up.is_set()

        device.stop_watching()
        device.is_in_sight = True
        async with asyncio.timeout(120):
            while await statistics.unreviewed(1):
                await asyncio.sleep(0.01)
        running.cancel()

    local.run(wait_and_go_on())


def test_deleting_everything_leaves_no_record(local):
    finish(local.client, new_game(local.client))

    assert local.client.delete("/api/me").status_code == 204

    assert local.records.stored == {}


def test_refusals_have_a_servers_statuses_in_the_readers_language(local):
    game = new_game(local.client)

    assert refusal(send(local.client, game | {"version": 9}, quick_move(game))) == (
        409,
        "stale-version",
    )
    assert refusal(local.client.get("/api/leaderboard?rules=yamb")) == (404, "not-found")
    assert refusal(local.client.get("/api/scores")) == (422, "malformed")
    missing = local.client.get("/games/nothing", headers={"Accept-Language": "hr"})
    assert missing.status_code == 404
    assert 'lang="hr"' in missing.text


def test_a_link_in_the_spreadsheet_leads_to_the_site(local):
    game = new_game(local.client)

    assert f"https://site/#/games/{game['id']}" in local.client.get("/history.csv").text


def test_the_scripts_ask_for_no_more_of_a_server_than_its_own_features():
    shared = {f"{each.method} {each.path}" for routes in topics() for each in routes}
    asking = {
        path.relative_to(FOLDER).as_posix()
        for path in FOLDER.rglob("*.js")
        for route in re.findall(
            r'"((?:GET|POST|PUT|PATCH|DELETE) /[^"]*)"', path.read_text("utf-8")
        )
        if route not in shared | {"DELETE /api/me"}
    }

    assert asking == {
        "alerts/subscription.js",
        "me/devices.js",
        "me/phone.js",
        "offline/page.js",
        "shared/host/server.js",
        "shared/pieces/recovery-key.js",
        "table/parts/friends.js",
        "table/parts/invitation.js",
        "table/parts/waiting-room.js",
        "table/result/rematch.js",
    }
