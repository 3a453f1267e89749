"""Levels on the result, in the history, the statistics and the study page, and beside rivals'."""

from itertools import pairwise
from statistics import fmean

import pytest

from fivedice.coach.teaching.levels import BOT_LEVELS
from fivedice.pages.shared.studying.charts import Ladder
from tests.servers import finish, send, wait_for
from tests.web.pages.games import BLUNDERS, imported, play, start
from tests.web.pages.markup import links, parsed, visit, with_class, with_id, words
from tests.web.pages.matches import match_link, open_link, play_round, start_match


def filled_in(client, address):
    def drawn():
        text = client.get(address).raise_for_status().text
        return "data-pending" not in text and text

    text = wait_for(drawn, 180, "the coach")
    return parsed(f"<div>{text}</div>" if address.startswith("/api") else text)


def result_of(client, game):
    return filled_in(client, f"/api/table/{game['id']}/level")


def levels_of(client, game):
    address = f"/api/games/{game['id']}/review"
    wait_for(lambda: client.get(address).is_success, 180, "the coach")
    return [100 * (1 - it["mistakes"] / it["par"]) for it in client.get(address).json()["players"]]


def shown(level):
    """Very bad play at Stud can lose more than par."""
    return f"{level:z.1f}".replace("-", "−")


def bold(element):
    return [words(each) for each in element.iter("b")]


def play_badly(client, game):
    while not game["finished"]:
        option = game["options"] and min(game["options"], key=lambda option: option["points"])
        move = {"type": "score", "cell": option["cell"]} if option else {"type": "roll"}
        game = send(client, game, move).json()
    return game


def test_a_game_has_one_level_on_every_page_and_the_standing_is_their_mean(red):
    games = [play(red, "stud"), finish(red, red.post("/api/daily", json={"rules": "stud"}).json())]
    both = [levels_of(red, game)[0] for game in games]
    level, mean = shown(both[1]), shown(fmean(both))

    result = result_of(red, games[1])
    assert bold(result) == [level, mean]
    assert "Your provisional level" in words(result)
    assert links(result) == ["/learn?rules=stud"]
    assert bold(with_id(visit(red, "/history"), f"game-{games[1]['id']}")) == [level]

    trend = with_id(filled_in(red, "/statistics?rules=stud"), "level")
    assert bold(trend) == [mean]
    assert [words(dot) for dot in trend.iter("title")] == [shown(each) for each in both]
    assert {"Duckling 70", "Fox 93", "Owl 100"} <= {words(tick) for tick in trend.iter("text")}

    (scale,) = with_class(filled_in(red, f"/games/{games[1]['id']}/study"), "scale")
    lines = {words(line[0]): words(line[-1]) for line in scale}
    assert (lines["This game"], lines["Your provisional level"]) == (level, mean)
    assert (lines["Fox bot"], len(lines)) == ("93", 8)
    figures = [float(each.replace("−", "-")) for each in lines.values()]
    assert figures == sorted(figures, reverse=True)

    daily = filled_in(red, "/daily?rules=stud&order=lost")
    assert [words(cell) for cell in with_id(daily, "levels")] == ["Level", level, "100"]
    assert words(with_class(with_class(daily, "mine")[0], "points")[0]) == level
    assert red.get("/api/daily?rules=stud").json()["own"]["level"] == pytest.approx(both[1])


def test_each_seat_has_its_level_and_only_mine_is_in_my_history(red):
    red.patch("/api/me", json={"name": "Red"})
    game = finish(red, start(red, "stud", players=[{"name": "Blue"}, {"name": "Red"}]))
    blues, reds = (shown(level) for level in levels_of(red, game))

    result = result_of(red, game)

    rows = {each.get("data-side"): words(each) for each in result.findall("*[@data-side]")}
    assert rows == {"0": f"level {blues}", "1": f"level {reds}"}
    assert bold(result) == [reds]
    assert words(with_class(visit(red, "/history"), "game-level")[0]) == f"Level {reds}"


def test_a_game_that_does_not_count_has_its_level_and_practice_says_so(red, blue):
    record, helped = imported(red, BLUNDERS), start(red, "stud")
    levels_of(red, record)
    practice = red.post(f"/api/games/{record['id']}/practice", json={"position": 0}).json()
    helped = send(red, helped, {"type": "roll"}).json()
    hint = f"/api/games/{helped['id']}/hint"
    wait_for(lambda: red.post(hint, json={"version": helped["version"]}).is_success, 180)
    helped = finish(red, red.get(f"/api/games/{helped['id']}").json())

    for game, why in [(finish(red, practice), "Practice doesn't"), (helped, "Luck plays no")]:
        assert bold(result := result_of(red, game)) == [shown(levels_of(red, game)[0])]
        assert why in words(result)
    assert "count" not in words(result_of(blue, helped))
    assert filled_in(red, "/statistics?rules=stud&assisted=true").find(".//*[@id='level']") is None


def test_a_game_in_play_tells_no_level(red):
    game = send(red, start(red, "stud"), {"type": "roll"}).json()

    assert red.get(f"/api/table/{game['id']}/level").json()["code"] == "not-finished"


def test_the_game_that_reaches_a_new_band_says_so(red):
    def says(game):
        return words(result_of(red, game)).partition("A step up! ")[2]

    def on_day(day):
        body = {"rules": "stud", "day": f"2020-01-0{day}"}
        return finish(red, red.post("/api/daily", json=body).json())

    assert says(on_day(1)) == ""
    assert says(rise := on_day(6)) == "You play like the Badger bot."
    assert (says(on_day(4)), says(rise)) == ("", "")


def test_a_match_has_each_sides_level_in_each_game_and_over_all(red, blue):
    red.patch("/api/me", json={"name": "Red"})
    match, rounds = start_match(blue, "Blue"), []
    for number in (1, 2):
        blues = play_round(blue, match, number)
        reds = open_link(red, match_link(blue, match, f"?send={number}"))
        unplayed = with_id(filled_in(red, f"/matches/{match}"), f"round-{number}")
        assert "Level" not in words(unplayed)
        reds = play_badly(red, reds)
        rounds.append({"Red": levels_of(red, reds)[0], "Blue": levels_of(blue, blues)[0]})

    page = filled_in(red, f"/matches/{match}")

    for number, levels in enumerate(rounds, 1):
        (line,) = with_class(with_id(page, f"round-{number}"), "levels")
        assert all(f"{name} {shown(level)}" in words(line) for name, level in levels.items())
    assert {words(side[0]): words(side[-1]) for side in with_class(page, "board")[0]} == {
        name: f"Level {shown(fmean(levels[name] for levels in rounds))}" for name in ("Red", "Blue")
    }
    last = [shown(level) for level in rounds[1].values()]
    compared = with_class(filled_in(red, f"/games/{reds['id']}/challenge"), "game-level")
    assert [bold(each)[0] for each in compared] == last
    rows = result_of(red, reds).findall("*[@data-side]")
    assert [words(each) for each in rows] == [f"level {each}" for each in last]


@pytest.mark.parametrize("lowest", [100, 70, 55, 20, -400])
def test_the_bots_lines_stay_apart_however_low_a_game_was(lowest):
    ladder = Ladder.down_to(lowest)

    heights = [ladder.y(level) for level in sorted(BOT_LEVELS.values(), reverse=True)]

    assert heights[0] == 0 <= ladder.y(lowest) <= 100
    assert min(lower - upper for upper, lower in pairwise(heights)) >= 6
