"""What home, Friends, a result and a match's own page say comes next."""

from tests.servers import finish
from tests.web.pages.games import challenge_link, play, total
from tests.web.pages.markup import parsed, visit, with_class, with_id, words
from tests.web.pages.matches import a_round, match_link, open_link, play_round, start_match
from tests.web.pages.test_rivalry import MARKUP


def next_on(client, address):
    return words(with_id(visit(client, address), "matches").find(".//b"))


def ending_of(client, game):
    return parsed("<div>" + client.get(f"/api/table/{game['id']}/ending").text + "</div>")


def test_home_friends_and_the_result_each_have_the_one_next_step(red, blue):
    def steps(game=None):
        assert next_on(red, "/") == next_on(red, "/friends")
        in_the_result = game and with_class(with_id(ending_of(red, game), "match-step"), "primary")
        return next_on(red, "/"), *map(words, in_the_result or ())

    match = start_match(red, "Red")
    blue.patch("/api/me", json={"name": "Blue"})
    blues = open_link(blue, match_link(red, match, "?invite=true"))
    assert steps() == ("Game 1 is ready",)
    assert not visit(red, "/").findall(".//*[@id='in-progress']")

    game = play_round(red, match, 1)
    assert steps(game) == ("Send my result", "Send my result")
    red.post(f"/api/table/{game['id']}/sent")
    assert steps(game) == ("Waiting for your friend",)
    blues = finish(blue, blues)
    open_link(red, match_link(blue, match))
    assert steps(game) == ("Game 2 is ready", "Play game 2")
    assert words(with_id(ending_of(red, game), "rivals")) == (
        f"1. Blue {total(blues)} 1. Red {total(game)}"
    )
    (board,) = with_class(visit(red, f"/matches/{match}"), "board")
    assert [f"{words(side[0])} {words(side[1])}" for side in board] == ["Blue 1", "Red 1"]

    blues = play_round(blue, match, 2)
    open_link(red, match_link(blue, match, "?send=2"))
    assert steps(game) == (f"Blue scored {total(blues)}. Beat it!", "Play game 2")
    assert not visit(red, "/challenges").findall(".//*[@id='sent']")


def test_a_nameless_player_is_asked_for_a_name_before_a_link_is_made(red, blue):
    match = a_round(blue, red)

    assert with_id(visit(red, f"/matches/{match}"), "sign") is not None
    red.patch("/api/me", json={"name": "Red"})
    open_link(blue, match_link(red, match))

    assert "Red" in words(with_id(visit(blue, f"/matches/{match}"), "score"))


def test_a_name_in_a_match_stays_text_and_nobody_else_sees_the_match(red, blue):
    match = a_round(blue, red, MARKUP)

    for address in ("/", "/friends", "/matches", f"/matches/{match}?game=1"):
        page = visit(red, address)
        assert MARKUP in words(page)
        assert not page.findall(".//*[@id='hurt']")
    other = start_match(blue, "Blue")
    visit(red, f"/matches/{other}", 404)
    for path in (f"{other}/games/1", f"{other}/ended", f"{match}/games/3", f"{match}/games/0"):
        assert red.post(f"/api/matches/{path}").status_code == 404


def test_a_friend_keeps_their_ink_whoever_leads(red, blue):
    def ink():
        faces = with_class(with_id(visit(red, "/friends"), "tally"), "initial")
        return {face.get("data-letter"): face.get("data-seat") for face in faces}

    red.patch("/api/me", json={"name": "Red"})
    match = a_round(blue, red)
    (face,) = with_class(with_id(visit(red, "/"), "matches"), "initial")

    assert ink() == {"R": "0", "B": face.get("data-seat")}
    assert list(ink()) == ["B", "R"]
    assert with_id(visit(red, f"/matches/{match}"), "score").find(".//li").get("data-seat") != "0"


def test_a_challenges_page_has_a_table_of_the_answers_that_were_opened(red, blue, site):
    game, green = play(red, "stud"), site.client()
    link = challenge_link(red, game)
    for friend, name in ((blue, "Blue"), (green, "Green")):
        friend.patch("/api/me", json={"name": name})
        open_link(red, challenge_link(friend, finish(friend, open_link(friend, link))))

    rows = with_id(visit(red, f"/games/{game['id']}/challenge"), "answers")

    without_levels = [
        " ".join(filter(None, (words(it) for it in row if it.tag != "small"))) for row in rows
    ]
    assert without_levels == [f"1. {n} {total(game)}" for n in ("Blue", "Green", "Red")]
