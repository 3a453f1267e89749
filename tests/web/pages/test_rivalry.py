"""What the pages of the tally and of challenges say, and that names stay text in them."""

import csv
import io

from tests.releases.saving import keep_score
from tests.servers import finish, new_game
from tests.web.pages.games import challenge_link, play, total
from tests.web.pages.markup import parsed, visit, with_class, with_id, words

MARKUP = '<img src=x id="hurt">'


def pad_for_two(client, guest):
    """Both write the same, but for the guest's last entry."""
    game = keep_score(
        client, new_game(client, "yacht", [{"name": "Red"}, {"name": guest}], mode="pad"), 23
    )
    move = {"type": "write", "cell": "yacht", "points": 0}
    return client.post(
        f"/api/games/{game['id']}/moves", json={"version": game["version"], "move": move}
    ).json()


def test_a_rematchs_result_has_the_series_so_far(red):
    first = pad_for_two(red, MARKUP)
    second = keep_score(red, red.post(f"/api/games/{first['id']}/rematch").json(), 24)

    ending = parsed("<div>" + red.get(f"/api/table/{second['id']}/ending").text + "</div>")

    assert words(with_id(ending, "series")) == f"Series so far: Red 2, {MARKUP} 1"


def test_the_tally_and_the_history_name_the_winner(red):
    game = pad_for_two(red, MARKUP)
    best = total(game)

    rows = [words(row) for row in with_id(visit(red, "/tally?period=year"), "tally").iter("tr")]

    assert rows[1:] == [f"Red 1 1 {best}.0 {best}", f"{MARKUP} 1 0 {best - 50}.0 {best - 50}"]
    assert [words(each) for each in with_class(visit(red, "/history"), "winner")] == [
        f"1. Red: {best}"
    ]
    for address in ("/people", "/new"):
        page = visit(red, address)
        assert MARKUP in words(page)
        assert not page.findall(".//*[@id='hurt']")


def test_the_tallys_spreadsheet_has_people_and_pairs_and_runs_no_name(red):
    best = total(pad_for_two(red, "=1+1"))

    text = red.get("/tally.csv", headers={"accept-language": "hr"}).content.decode("utf-8-sig")

    assert [row[3:] for row in csv.reader(io.StringIO(text), delimiter=";")][1:] == [
        ["Red", "", "1", "1", "", "", f"{best},0", f"{best}"],
        ["'=1+1", "", "1", "0", "", "", f"{best - 50},0", f"{best - 50}"],
        ["Red", "'=1+1", "1", "1", "0", "0", "", ""],
        ["'=1+1", "Red", "1", "0", "0", "1", "", ""],
    ]


def test_a_name_in_a_link_stays_text_on_every_page(red, blue):
    link = challenge_link(red, play(red, "yacht", MARKUP))
    game = finish(blue, blue.post("/api/challenges", json={"link": link}).json())

    for address in ("/challenges", f"/games/{game['id']}/challenge"):
        page = visit(blue, address)
        assert MARKUP in words(page)
        assert not page.findall(".//*[@id='hurt']")
    for address in (f"/games/{game['id']}", f"/api/table/{game['id']}/ending"):
        assert "<img src=x" not in blue.get(address).text
    visit(red, f"/games/{game['id']}/challenge", 403)


def test_a_link_has_the_players_name_if_the_game_had_none(red, blue):
    game = finish(red, new_game(red, "yacht"))
    red.patch("/api/me", json={"name": "Ana"})

    offer = blue.post("/api/challenges/offer", json={"link": challenge_link(red, game)}).json()

    assert ">Ana scored " in offer["markup"]


def test_a_removed_daily_game_is_not_called_given_up(red):
    game = finish(red, red.post("/api/daily", json={"rules": "yatzee"}).json())
    red.delete(f"/api/games/{game['id']}").raise_for_status()

    assert words(with_id(visit(red, "/daily"), "day")).startswith("You removed this game")
