"""Saves what this release stores and offers, for later ones: python -m tests.releases.saving

It plays on a real server, and keeps the database with the server's answers about it.
"""

import json
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from fivedice import PRESETS, read_rules, write_rules
from tests.releases import surface
from tests.servers import Server, finish, game_for_two, new_game, quick_move, send

HOUSE_RULES = """
extends = "yamb"
name = "Čajanka"
dice = 5
columns = ["hand", "free"]
rows = ["max", "min", "two-pairs", "poker"]
bonus.at = 55
row.poker.points = 45
reroll.hand = true
"""
# These depend on when and where the question is asked, and not on what is stored.
PASSING = {"now", "invite", "coach", "connected", "deadline", "version"}


def post(client, game, route, **body):
    return client.post(f"/api/games/{game['id']}/{route}", json=body).raise_for_status().json()


def moved(client, game, *moves):
    """The game after these moves. None stands for any legal one."""
    for move in moves:
        game = send(client, game, move or quick_move(game)).raise_for_status().json()
    return game


def finish_together(red, blue, game):
    while not game["finished"]:
        game = moved((red, blue)[game["turn"]], game, None)
    return game


def keep_score(client, game, turns):
    for _turn in range(turns):
        option = game["options"][0]
        entry = {"type": "write", "cell": option["cell"], "points": option["possible"][-1]}
        game = moved(client, game, entry)
    return game


def play_alone(red, house):
    for rules in (*PRESETS, "yamb-60", house):
        finish(red, new_game(red, rules))
        moved(red, new_game(red, rules), None, None, None)
    moved(red, new_game(red, "yamb"), None, {"type": "announce", "row": "poker"})
    moved(red, new_game(red, "yatzee"), None, {"type": "roll", "hold": [1, 3]})
    moved(red, new_game(red, "yatzee"), None, None, {"type": "undo"})
    post(red, moved(red, new_game(red), None), "abandon")
    finish(red, new_game(red, "stud", [{"name": "Red"}, {"name": 'Žuti, "#1"'}]))


def play_with_the_coach(red):
    game = finish(red, new_game(red, "generala", [{}, {"bot": "easy"}], bot_pace="fast"))
    post(red, game, "practice", position=1)
    finish(red, post(red, game, "practice", position=len(game["players"][0]["cells"])))
    game = moved(red, new_game(red, "generala"), None)
    finish(red, post(red, game, "hint", version=game["version"])["game"])
    moved(red, new_game(red, "yamb", [{}, {"bot": "best"}]), None)


def play_with_real_dice(red):
    keep_score(red, new_game(red, "yacht", mode="pad"), 12)
    game = keep_score(red, new_game(red, "yamb", [{}, {}], mode="pad"), 3)
    dice = {"type": "write-dice", "cell": "free:straight", "dice": [1, 2, 3, 4, 5, 5], "roll": 2}
    moved(red, game, {"type": "correct", "turn": 1, "entry": dice})
    finished = finish(red, new_game(red, "yatzy"))
    for record in (red.get(f"/api/games/{finished['id']}/record").text, "rules: stud\n12346 stop"):
        red.post("/api/records", content=record).raise_for_status()


def play_with_a_friend(red, blue):
    game = game_for_two(red, blue, "stud")
    post(blue, game, "salt", salt="pepper")
    post(blue, finish_together(red, blue, post(red, game, "salt", salt="salt")), "rematch")
    moved(red, game_for_two(red, blue, "yamb", clock=86_400, hints=True), None, None)
    post(blue, moved(red, game_for_two(red, blue), None), "leave")
    new_game(red, "jamb-hr", [{}, {"open": True}, {"bot": "medium"}])


def lasting(answer):
    if isinstance(answer, dict):
        return {key: lasting(value) for key, value in answer.items() if key not in PASSING}
    return [lasting(each) for each in answer] if isinstance(answer, list) else answer


def save(folder, home):
    with Server(home) as server:
        red, blue = server.client(), server.client()
        house = red.post("/api/sheets/import", content=HOUSE_RULES).raise_for_status().json()["id"]
        play_alone(red, house)
        play_with_the_coach(red)
        play_with_real_dice(red)
        play_with_a_friend(red, blue)
        key = red.post("/api/me/recovery-key").json()["key"]

        games = [f"/api/games/{g['id']}" for g in red.get("/api/games?limit=200").json()["games"]]
        lists = [f"/api/scores?rules={rules}" for rules in (*PRESETS, "yamb-60", house)]
        lists += [f"/api/leaderboard?rules={rules}&period=all" for rules in PRESETS]
        paths = ["/api/me", "/api/sheets", f"/api/sheets/{house}", *lists, *games]
        saved = {
            "cookies": [dict(red.cookies), dict(blue.cookies)],
            "recovery_key": key,
            "answers": {path: lasting(red.get(path).raise_for_status().json()) for path in paths},
            "records": {path: red.get(f"{path}/record").text for path in games},
        }

    folder.mkdir()
    (folder / "saved.json").write_text(json.dumps(saved, ensure_ascii=False) + "\n", "utf-8")
    (folder / "house.toml").write_text(write_rules(read_rules(HOUSE_RULES)), "utf-8")
    for command in (
        ["backup", folder / "fivedice.db", "--db", f"sqlite:///{home / 'fivedice.db'}"],
        ["train", folder / "house.toml", "--games", "2000", "--output", folder / "house.npz"],
    ):
        subprocess.run([sys.executable, "-m", "fivedice", *command], check=True)
    with Server(home / "surface") as server:
        surface.save(folder, server.client())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        save(Path(__file__).with_name(version("fivedice")), Path(temporary))
