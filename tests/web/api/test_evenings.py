"""The routes for who comes to a score pad and goes, for its date, and for counting a record."""

from tests.servers import new_game, refusal, send

THREE = [{"name": name} for name in ("Red", "Blue", "Green")]


def written(client, game, turns=99):
    for _turn in range(turns):
        if option := next(iter(game["options"]), None):
            entry = {"type": "write", "cell": option["cell"], "points": option["possible"][0]}
            game = send(client, game, entry).json()
    return game


def test_players_come_and_go_and_every_page_of_the_game_opens(red, blue):
    game = written(red, new_game(red, players=THREE, mode="pad", date="2020-02-02"), 6)
    at = f"/api/games/{game['id']}"

    assert refusal(blue.post(f"{at}/seats/1/leave")) == (403, "not-seated")
    game = red.post(f"{at}/seats/0/leave").json()
    assert (game["last"]["type"], game["turn"], game["can_undo"]) == ("leave", 1, True)
    assert (game["players"][0]["left"], game["players"][0]["mine"]) == (True, True)
    assert (blue.get(at).json()["can_undo"], game["stand_in"]) == (False, False)
    game = red.post(f"{at}/seats", json={"name": "Yellow"}).json()
    assert (game["turn"], game["behind"]) == (3, 2)
    assert refusal(red.post(f"{at}/seats", json={"name": "yellow"})) == (422, "bad-table")
    game = written(red, game)

    assert (game["winners"], game["players"][0]["place"]) == (["Blue", "Green", "Yellow"], 4)
    assert "date: 2020-02-02\nleft: Red" in red.get(f"{at}/record").text
    assert "Turn 2" in red.get(f"/games/{game['id']}/study", params={"step": 8}).text
    assert refusal(red.post(f"{at}/practice", json={"position": 8})) == (422, "bad-seat-change")
    assert red.post(f"{at}/seats/0/return").json()["status"] == "playing"
    red.post(f"{at}/abandon")
    for page in ("", "/study"):
        assert red.get(f"/games/{game['id']}{page}").status_code == 200


def test_a_record_is_dated_counted_and_taken_out(red):
    game = written(red, new_game(red, players=THREE, mode="pad"))
    record = red.post("/api/records", content=red.get(f"/api/games/{game['id']}/record").text)
    at = f"/api/games/{record.json()['id']}"

    assert refusal(red.post(f"{at}/date", json={"date": "2999-01-01"})) == (422, "bad-day")
    assert red.post(f"{at}/date", json={"date": "2020-02-02"}).status_code == 200
    assert refusal(red.post(f"{at}/tally")) == (409, "already-counted")
    assert refusal(red.post(f"{at}/tally", json={"seat": "first"})) == (422, "malformed")
    source = red.post(f"{at}/tally", json={"again": True, "seat": None}).json()["source"]

    assert (source["tallied"], source["date"]) == (True, "2020-02-02")
    assert not red.delete(f"{at}/tally").json()["source"]["tallied"]
