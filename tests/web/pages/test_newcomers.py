"""The ways to a guided game and back, and what a result says to a beginner or a leaver."""

from tests.servers import finish, game_for_two
from tests.web.pages.games import start
from tests.web.pages.markup import visit, with_id, words
from tests.web.pages.test_levels import bold, play_badly, result_of


def guide(client, game):
    return client.post("/api/guides/yamb", json={"game": game["id"]}).raise_for_status().json()


def test_home_leads_back_to_a_guide_beside_a_real_game_until_it_is_declined(red):
    guide(red, start(red, "yamb"))

    decline, go_on = with_id(visit(red, "/"), "guide-yamb").iter("button")
    assert (words(go_on), go_on.get("data-path")) == ("Go on learning", "/api/guides/yamb")

    red.post(decline.get("data-path")).raise_for_status()
    assert "Go on learning" not in words(visit(red, "/"))


def test_a_guide_says_that_others_wait_only_if_they_do(red, blue):
    alone, together = guide(red, start(red, "yamb")), guide(blue, game_for_two(red, blue, "yamb"))

    assert "others are waiting" not in words(visit(red, f"/games/{alone['id']}"))
    assert "others are waiting" in words(
        with_id(visit(blue, f"/games/{together['id']}"), "play-on")
    )


def test_a_seat_that_a_bot_played_for_has_no_level_and_its_player_is_told(red, blue):
    game = game_for_two(red, blue, "stud")
    blue.post(f"/api/games/{game['id']}/leave").raise_for_status()
    finish(red, red.get(f"/api/games/{game['id']}").json())

    result = result_of(blue, game)

    assert [each.get("data-side") for each in result.findall("*[@data-side]")] == ["0"]
    assert bold(result) == []
    assert "A bot stood in" in words(result)


def test_a_level_far_below_the_bots_is_on_its_way_to_the_first(red):
    result = result_of(red, play_badly(red, start(red, "yatzee")))

    assert "On your way to the Duckling bot" in words(with_id(result, "own-level"))
