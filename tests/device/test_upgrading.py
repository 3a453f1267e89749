"""The browser's store, from each format that was ever written."""

import json

import pytest

from fivedice.device.store.records import FORMAT
from tests.device.local import LocalDevice
from tests.device.saved_formats import SAVED, check_history
from tests.device.test_full_storage import fill
from tests.servers import new_game, refusal

EARLIER = [1, 2, 3, 5]
ANA = {"name": "Ana", "also": ["Anita"], "removed": False}


def saved(number):
    return json.loads((SAVED / f"store-{number}.json").read_bytes())


def lasting(stored):
    """Without what depends on the release that wrote it, and is not upgraded."""
    passing = ("figures/", "unreviewed/", "unsent/", "sheet/")
    return {key: value for key, value in stored.items() if not key.startswith(passing)}


@pytest.mark.parametrize("number", EARLIER)
def test_an_upgraded_store_is_the_one_that_this_format_saved(number):
    with LocalDevice(saved(number)) as local:
        local.client.get("/api/me").raise_for_status()

        assert lasting(local.records.stored) == lasting(saved(FORMAT))


def test_a_game_that_was_begun_in_format_2_loses_the_field_that_no_longer_exists():
    stored = saved(2)
    for key in [key for key in stored if key.startswith("game/")]:
        stored[key] = json.dumps(json.loads(stored[key]) | {"undo_seconds": 9, "contest": None})
    with LocalDevice(stored) as local:
        check_history(local.client, as_copies=False)


@pytest.mark.parametrize(("number", "is_kept"), [(2, False), (3, True)])
def test_figures_are_worked_out_again_only_where_their_meaning_has_changed(number, is_kept):
    with LocalDevice(saved(number) | {"figures/some-game": "{}"}) as local:
        local.client.get("/api/me").raise_for_status()

        assert ("figures/some-game" in local.records.stored) == is_kept
        assert any(key.startswith("unreviewed/") for key in local.records.stored)


@pytest.mark.parametrize("is_full", [False, True])
def test_the_people_at_the_table_are_still_known(is_full, monkeypatch):
    stored = saved(2)
    stored["player/local"] = json.dumps(json.loads(stored["player/local"]) | {"people": [ANA]})
    with LocalDevice(stored) as local:
        if is_full:
            fill(local, monkeypatch)

        assert "Ana" in local.client.get("/people").text
        assert ("Ana" in local.records.stored["player/local"]) == is_full


@pytest.mark.parametrize("number", EARLIER)
def test_full_storage_starts_without_reading_a_game_and_lets_each_be_removed(number, monkeypatch):
    with LocalDevice(saved(number)) as local:
        fill(local, monkeypatch)
        with monkeypatch.context() as patch:
            patch.setattr(local.records, "scan", None)
            assert local.client.get("/api/me").json()["name"] == "Red"

        for game in local.client.get("/api/games?status=finished").json()["games"]:
            local.client.delete(f"/api/games/{game['id']}").raise_for_status()

        assert local.client.get("/api/games?status=finished").json()["games"] == []
        assert local.records.stored["format"] == str(number)


@pytest.mark.parametrize("number", EARLIER)
def test_a_write_before_the_upgrade_shuts_older_tabs_out_and_the_next_start_ends_it(
    number, monkeypatch
):
    with LocalDevice(saved(number)) as local:
        fill(local, monkeypatch)
        local.client.get("/api/me")
        monkeypatch.undo()
        game = new_game(local.client)
        assert local.records.stored["format"] == str(FORMAT)

    with LocalDevice(local.records.stored) as later:
        later.client.post(f"/api/games/{game['id']}/abandon").raise_for_status()
        later.client.delete(f"/api/games/{game['id']}").raise_for_status()
        check_history(later.client, as_copies=False)
        assert lasting(later.records.stored) == lasting(saved(FORMAT))


def test_a_newer_store_is_refused_and_left_as_it_is():
    stored = saved(FORMAT) | {"format": str(FORMAT + 1)}
    with LocalDevice(stored) as local:
        assert refusal(local.client.get("/api/games")) == (503, "storage-failed")
        assert local.records.stored == stored
