"""The four places, and what each knows of its player."""

import pytest

from fivedice.pages.addresses import PAGES, place_of
from tests.device.local import LocalDevice
from tests.servers import finish, quick_move, send
from tests.web.pages.games import challenge_link, play, start, total
from tests.web.pages.markup import links, parsed, visit, with_class, with_id, words

DAY = 86_400


def with_a_friend(host, guest, **options):
    game = start(host, players=[{"name": "Red"}, {"open": True}], **options)
    guest.post(f"/api/games/{game['id']}/join", json={"name": "Blue"}).raise_for_status()
    return host.get(f"/api/games/{game['id']}").json()


def slips(client, address="/"):
    return [
        words(slip.find("span[@class='grow']"))
        for slip in with_class(visit(client, address), "slip")
    ]


def test_every_page_but_the_table_has_a_place():
    pages = {each for each in PAGES if not each.startswith("/api/") and not each.endswith(".csv")}

    assert {each for each in pages if not place_of(each)} == {"/games/{game_id}", "/offline"}


@pytest.mark.parametrize(
    ("address", "place"),
    [
        ("/daily", "Play"),
        ("/rules/yamb", "Learn"),
        ("/tally?period=week", "Friends"),
        ("/history", "Me"),
    ],
)
def test_a_page_marks_its_place_among_the_four(red, address, place):
    (bar,) = with_class(visit(red, address), "places")

    assert list(map(words, bar)) == ["Play", "Learn", "Friends", "Me"]
    assert [words(link) for link in bar if link.get("aria-current")] == [place]


def test_home_puts_the_shortest_clock_first_then_a_challenge_and_then_the_rest(red, blue):
    with_a_friend(red, blue, rules="yamb", clock=86_400)
    with_a_friend(red, blue, clock=300)
    theirs = play(blue, "stud", "Blue")
    red.post("/api/challenges", json={"link": challenge_link(blue, theirs)}).raise_for_status()
    start(red, "triple")

    assert slips(red) == [
        "Your turn 4 min left Continue: YAtzee Red: 0 · Blue: 0",
        "Your turn 23 h left Continue: Yamb Red: 0 · Blue: 0",
        f"Blue scored {total(theirs)}. Beat it! Continue: YAtzee Stud 0 points",
        "Pick up where you left off Continue: Triple YAtzee 0 points",
    ]
    assert slips(red, "/friends") == slips(red)[:3]
    assert slips(blue)[0].startswith("Red's turn 4 min left")


def test_home_has_a_rematch_that_waits_for_my_answer(red, blue):
    game = with_a_friend(red, blue, rules="stud")
    while not game["finished"]:
        game = send((red, blue)[game["turn"]], game, quick_move(game)).json()
    blue.post(f"/api/games/{game['id']}/rematch").raise_for_status()

    assert slips(red)[0].startswith("Blue wants a rematch")


def test_home_keeps_a_sheet_that_i_play_after_an_evening_of_others(red):
    mine = play(red, "stud")
    for _game in range(4):
        start(red, "triple")

    tiles = list(map(words, with_class(with_id(visit(red, "/"), "usual"), "tile")))

    assert tiles[:2] == ["Triple YAtzee 39 turns", f"YAtzee Stud {total(mine)} to beat"]
    assert [tile.split()[0] for tile in tiles[2:]] == ["YAtzee", "Yamb"]


def test_home_offers_a_new_daily_game_at_midnight_and_the_streak_lasts(monkeypatch):
    def today():
        return words(with_id(parsed(local.client.get("/").text), "today-yatzee"))

    with LocalDevice() as local:
        clock = [20_000 * DAY - 10]
        monkeypatch.setattr(local.device.tables, "now", lambda: clock[0])
        assert today() == "YAtzee Start a streak"
        game = finish(
            local.client, local.client.post("/api/daily", json={"rules": "yatzee"}).json()
        )
        assert today() == f"YAtzee: {total(game)} 1 day in a row"
        assert with_id(parsed(local.client.get("/").text), "age").get("data-fresh-for") == "10"

        clock[0] += 10
        assert today() == "YAtzee 1 day in a row"
        clock[0] += DAY
        assert today() == "YAtzee Start a streak"


def test_learn_has_my_drills_my_last_game_and_my_sheets_rules(red):
    game = play(red, "stud")
    answer = {"position": ".12345", "own": False, "right": True}
    red.post("/api/drills/yatzee/answers", json=answer).raise_for_status()

    page = visit(red, "/learn")

    assert "YAtzee 1 solved" in words(with_id(page, "drills"))
    assert links(with_id(page, "to-study")) == [f"/games/{game['id']}/study", "/study"]
    assert links(with_id(page, "rules"))[0] == "/rules/stud"


def test_friends_has_who_leads_my_challenges_my_people_and_my_rank(red, blue):
    finish(red, start(red, "stud", players=[{"name": "Red"}, {"name": "Green"}]))
    link = challenge_link(blue, play(blue, "stud", "Blue"))
    finish(red, red.post("/api/challenges", json={"link": link}).json())

    page = visit(red, "/friends")

    assert "1 win" in words(with_id(page, "tally"))
    assert "YAtzee Stud · Blue" in words(with_id(page, "challenges"))
    assert "Green" in words(with_id(page, "people"))
    assert "Red You" in words(with_id(page, "leaders"))


def test_me_leads_to_my_games_with_the_score_to_beat(red):
    game = play(red, "stud")

    (ways,) = with_class(visit(red, "/me"), "listing")

    assert links(ways) == ["/history", "/scores", "/statistics", "/import"]
    assert f"YAtzee Stud: {total(game)} to beat" in words(ways)


def test_the_site_has_no_leaderboard_and_no_check_of_the_dice(red):
    with LocalDevice() as local:
        assert "/leaderboard" not in links(parsed(local.client.get("/friends").text))
        for client, is_offered in ((red, True), (local.client, False)):
            table = client.get(f"/games/{start(client)['id']}").text
            assert ("Are the dice fair?" in table) == is_offered
