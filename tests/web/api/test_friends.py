"""Invitations by HTTP, and what the pages say of them."""

from tests.servers import game_for_two, new_game, refusal
from tests.web.pages.markup import visit, with_id, words

FREE = {"open": True}


def friend_of(client):
    (friend,) = client.get("/api/friends").json()["friends"]
    return friend["id"]


def test_an_invitation_is_on_home_and_friends_with_its_clock_and_so_is_its_refusal(red, blue):
    game_for_two(red, blue, clock=300)

    game = red.post(f"/api/friends/{friend_of(red)}/game").json()

    for page in ("/", "/friends"):
        slip = words(with_id(visit(blue, page), f"game-{game['id']}"))
        assert slip == "Red invites you Continue: YAtzee 5 minutes a turn Accept Decline Block"
    blue.post(f"/api/games/{game['id']}/decline").raise_for_status()
    assert "Blue can't play this time" in words(with_id(visit(red, "/"), f"game-{game['id']}"))


def test_a_partner_is_invited_to_a_pair_until_that_is_taken_back(red, blue):
    game_for_two(red, blue)
    game = new_game(red, players=[{}, FREE, FREE, FREE], set={"pairs": True})
    path = f"/api/games/{game['id']}/invitations/"

    players = red.put(path + friend_of(red), json={"pair": 0}).json()["players"]

    assert [each["invited"] for each in players] == [False, False, True, False]
    assert refusal(red.put(path + "p000000000000")) == (404, "no-such-friend")
    assert red.delete(path + friend_of(red)).json()["players"][2]["open"]
    assert refusal(blue.post(f"/api/games/{game['id']}/accept")) == (409, "not-invited")


def test_home_says_that_a_game_went_on_without_me_until_i_have_heard(red, blue):
    game_for_two(red, blue)
    game = red.post(f"/api/friends/{friend_of(red)}/game").json()

    red.post(f"/api/games/{game['id']}/start").raise_for_status()

    assert "went on without you" in words(with_id(visit(blue, "/"), f"ended-{game['id']}"))
    blue.post(f"/api/table/{game['id']}/heard").raise_for_status()
    assert "went on without you" not in words(visit(blue, "/"))


def test_friends_lists_my_blocks_and_one_can_be_lifted(red, blue):
    game_for_two(red, blue)
    path = f"/api/friends/{friend_of(blue)}/block"

    blue.put(path).raise_for_status()

    assert "Blocked: 1 Red" in words(with_id(visit(blue, "/friends"), "online"))
    blue.delete(path).raise_for_status()
    assert "Red YAtzee · No clock Invite" in words(with_id(visit(blue, "/friends"), "online"))
