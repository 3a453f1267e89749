"""One history, in each format that must always open: a store, a backup, an export and links.

A file in `saved/` is never rewritten. `python -m tests.device.saved_formats` adds those that are
missing, so run it when a format gets a new version.
"""

import json
from pathlib import Path

from fivedice.device.store.records import FORMAT as STORE_FORMAT
from fivedice.services.games import bots
from fivedice.services.stored.form import FORMAT
from fivedice.table.rivalry.codes import FORMAT as LINK_FORMAT
from tests.device.local import LocalDevice
from tests.releases.saving import HOUSE_RULES, keep_score, moved, post
from tests.servers import finish, new_game, quick_move, send, wait_for
from tests.web.pages.games import challenge_link
from tests.web.pages.matches import match_link, play_round, start_match

SAVED = Path(__file__).with_name("saved")
_SHEETS = ("yatzee", "stud", "yamb", "generala", "yacht")


def history_of(client, as_copies):
    """All that a player can see of their games. A copy has another id, and may have other dice."""
    games = []
    for listed in client.get("/api/games?limit=200").json()["games"]:
        game = client.get(f"/api/games/{listed['id']}").json()
        record = client.get(f"/api/games/{listed['id']}/record").text
        seats = ("name", "total", "cells", "bot", "mine", "guest", "assisted", "personal_best")
        facts = {
            key: listed[key] for key in ("title", "mode", "status", "created_at", "finished_at")
        }
        facts |= {key: game[key] for key in ("dice", "held", "rolls_left", "can_undo", "verified")}
        facts["players"] = [{key: seat[key] for key in seats} for seat in game["players"]]
        facts["turns"] = record.partition("\n\n")[2]
        games.append(facts | {"id": listed["id"].partition("-")[0] if as_copies else listed["id"]})
    tops = (client.get(f"/api/scores?rules={sheet}").json()["scores"] for sheet in _SHEETS)
    return {
        "name": client.get("/api/me").json()["name"],
        "sheets": client.get("/api/sheets").json()["sheets"],
        "scores": [[[each["name"], each["total"], each["date"]] for each in top] for top in tops],
        "games": games,
    }


def check_history(client, as_copies):
    saved = json.loads((SAVED / "history.json").read_text("utf-8"))
    for seat in (seat for game in saved["games"] for seat in game["players"] if seat["guest"]):
        seat["personal_best"] = False  # Up to 0.2.0, a guest could set the player's record.
    assert history_of(client, as_copies) == saved


def _play(local):
    red = local.client
    house = red.post("/api/sheets/import", content=HOUSE_RULES).json()["id"]
    for rules in ("yatzee", "yatzee", "yacht", house):
        finish(red, new_game(red, rules))
    red.delete("/api/scores?rules=yacht")
    finish(red, new_game(red, "stud", [{"name": "Red"}, {"name": 'Žuti, "#1"'}]))
    moved(red, new_game(red, "yamb"), None, {"type": "announce", "row": "poker"})
    moved(red, new_game(red, "yatzee"), None, {"type": "roll", "hold": [1, 3]})
    moved(red, new_game(red, "yatzee"), None, None, {"type": "undo"})
    post(red, moved(red, new_game(red), None), "abandon")

    game = new_game(red, "generala", [{}, {"bot": "easy"}])
    while not game["finished"]:
        if game["my_turn"]:
            send(red, game, quick_move(game))
        else:
            local.run(bots.step(local.device.tables, game["id"]))
        game = red.get(f"/api/games/{game['id']}").json()
    post(red, game, "practice", position=1)
    helped = moved(red, new_game(red, "generala"), None)
    wait_for(lambda: red.get(f"/api/games/{helped['id']}").json()["coach"]["ready"])
    finish(red, post(red, helped, "hint", version=helped["version"])["game"])

    keep_score(red, new_game(red, "yacht", mode="pad"), 12)
    pad = keep_score(red, new_game(red, "yamb", [{}, {}], mode="pad"), 3)
    dice = {"type": "write-dice", "cell": "free:straight", "dice": [5, 2, 3, 4, 5, 1], "roll": 2}
    moved(red, pad, {"type": "correct", "turn": 1, "entry": dice})
    for record in (red.get(f"/api/games/{game['id']}/record").text, "rules: stud\n12346 stop"):
        red.post("/api/records", content=record).raise_for_status()
    red.get("/statistics")


def _links(red):
    red.patch("/api/me", json={"name": "Žuti"})
    house = red.post("/api/sheets/import", content=HOUSE_RULES).json()["id"]
    games = [new_game(red, rules, [{}]) for rules in ("yatzee", "jamb-10", house)]
    games = [post(red, game, "salt", salt="c0ffee") for game in games]
    games.append(red.post("/api/daily", json={"rules": "yamb", "day": "2026-12-25"}).json())
    saved = []
    for game in games:
        finish(red, moved(red, game, None, {"type": "roll", "hold": [1, 3]}))
        record = red.get(f"/api/games/{game['id']}/record").text
        saved.append({"link": challenge_link(red, game), "record": record})
    match = start_match(red, "Žuti", house)
    record = red.get(f"/api/games/{play_round(red, match, 1)['id']}/record").text
    return [*saved, {"link": match_link(red, match), "record": record}]


def _save():
    first = SAVED / "store-1.json"
    with LocalDevice(json.loads(first.read_bytes()) if first.exists() else {}, sends=True) as local:
        if not first.exists():
            _play(local)
        files = {
            "history.json": _as_json(history_of(local.client, as_copies=False)),
            f"backup-{FORMAT}.jsonl.gz": local.client.post("/api/me/backup").content,
            "export-1.zip": local.client.get("/api/me/export").content,
            f"store-{STORE_FORMAT}.json": _as_json(local.records.stored),
        }
    with LocalDevice() as local:
        files[f"links-{LINK_FORMAT}.json"] = _as_json(_links(local.client))
    SAVED.mkdir(exist_ok=True)
    for name, content in files.items():
        if not (SAVED / name).exists():
            (SAVED / name).write_bytes(content)


def _as_json(value):
    return (json.dumps(value, ensure_ascii=False) + "\n").encode()


if __name__ == "__main__":
    _save()
