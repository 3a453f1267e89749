"""Storage that is full takes deletions and nothing else, and that is enough to read and to tidy."""

import json

import pytest

from fivedice.device.errors import StorageFull
from tests.device.local import LocalDevice
from tests.device.saved_formats import SAVED, check_history
from tests.servers import finish, new_game, send

RED_AND_BLUE = [{"name": "Red"}, {"name": "Blue"}]


def fill(local, monkeypatch):
    write = local.records.write

    async def only_deleting(expected, changes):
        if any(value is not None for value in changes.values()):
            raise StorageFull
        return await write(expected, changes)

    monkeypatch.setattr(local.records, "write", only_deleting)


def tally(local):
    return local.client.get("/tally.csv?rules=stud").raise_for_status().text


def test_a_game_is_removed_from_full_storage_as_from_any_other(monkeypatch):
    with LocalDevice() as full:
        game, _other = (
            finish(full.client, new_game(full.client, "stud", RED_AND_BLUE)) for _ in "12"
        )
        with LocalDevice(full.records.stored) as roomy:
            before = tally(roomy)
            fill(full, monkeypatch)

            for local in (full, roomy):
                local.client.delete(f"/api/games/{game['id']}").raise_for_status()

            assert tally(full) == tally(roomy) != before
            monkeypatch.undo()
            assert tally(full) == tally(roomy)
            assert {*full.records.stored} == {*roomy.records.stored}


def test_scores_that_were_reset_in_full_storage_stay_reset(monkeypatch):
    with LocalDevice() as local, LocalDevice() as other:
        game = finish(local.client, new_game(local.client, "stud"))
        fill(local, monkeypatch)

        local.client.delete("/api/scores?rules=stud").raise_for_status()

        monkeypatch.undo()
        other.client.post("/api/me/restore", content=local.client.post("/api/me/backup").content)
        finish(local.client, send(local.client, game, {"type": "undo"}).raise_for_status().json())
        for client in (local.client, other.client):
            assert len(client.get("/api/games").json()["games"]) == 1
            assert client.get("/api/scores?rules=stud").json()["scores"] == []


@pytest.mark.parametrize("path", sorted(SAVED.glob("store-*.json")), ids=lambda path: path.name)
def test_a_saved_store_opens_whole_with_no_room_to_upgrade_it(path, monkeypatch):
    stored = json.loads(path.read_bytes())
    with LocalDevice(stored) as full, LocalDevice(stored) as roomy:
        fill(full, monkeypatch)

        check_history(full.client, as_copies=False)
        assert tally(full) == tally(roomy)
