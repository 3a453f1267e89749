"""A reason is help like any other, and the table offers the tutor once."""

from tests.servers import finish, new_game, refusal, send, wait_for

ROLL = {"type": "roll"}


def ask_why(client, game, **more):
    return client.post(f"/api/games/{game['id']}/reason", json={"version": game["version"], **more})


def test_a_reason_marks_the_seat_assisted_unless_it_is_refused(red, blue):
    game = send(red, new_game(red, rules="yatzee"), ROLL).json()
    path = f"/api/games/{game['id']}"
    wait_for(lambda: red.get(path).json()["coach"]["ready"], 120, "the coach")

    for move in ({"type": "score", "cell": "nowhere"}, {"type": "undo"}):
        assert ask_why(red, game, move=move).status_code == 422
    assert ask_why(blue, game).status_code == 403
    assert not red.get(path).json()["players"][0]["assisted"]

    hinted = ask_why(red, game).json()
    assert hinted["game"]["players"][0]["assisted"]
    assert " beats " in hinted["reason"]["verdict"]
    tutored = ask_why(red, hinted["game"], move={"type": "score", "cell": "yatzee"}).json()
    assert tutored["game"]["version"] == hinted["game"]["version"]


def test_there_is_no_reason_where_there_are_no_hints(red):
    game = send(red, red.post("/api/daily", json={"rules": "yatzee"}).json(), ROLL).json()

    assert refusal(ask_why(red, game)) == (403, "hints-not-allowed")


def test_the_tutor_is_offered_after_a_first_game_alone_until_that_has_been_seen(red):
    def is_offered(game):
        return 'id="tutor-offer"' in red.get(f"/games/{game['id']}").text

    first = new_game(red, rules="stud")
    assert not is_offered(first)
    finish(red, first)
    second = new_game(red, rules="stud")

    assert is_offered(second)
    assert not is_offered(new_game(red, rules="yamb"))
    assert not is_offered(new_game(red, rules="stud", players=[{}, {"name": "Blue"}], hints=True))
    red.put("/api/learned/offered.tutor")
    assert not is_offered(second)
