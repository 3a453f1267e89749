import codecs
import csv
import io
from statistics import fmean

import pytest

from fivedice.pages.shared.spreadsheets import as_text
from tests.servers import finish, wait_for
from tests.web.pages.games import BLUNDERS, imported, play, start, total
from tests.web.pages.markup import visit, with_class, with_id, words


def listed(page):
    return [link.get("href").removeprefix("/games/") for link in with_class(page, "whole-row")]


def table_in(response, delimiter=","):
    assert response.content.startswith(codecs.BOM_UTF8)
    text = io.StringIO(response.content.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter))


def test_the_history_is_filtered_by_sheet_kind_and_status(red, blue):
    start(blue)
    finished, pad = play(red, "stud")["id"], start(red, "yamb", mode="pad")["id"]
    record = imported(red, BLUNDERS)["id"]

    def found(query):
        return listed(visit(red, f"/history?{query}"))

    assert found("rules=&mode=&status=") == [record, pad, finished]
    assert found("rules=stud") == [finished]
    assert found("mode=imported") == [record]
    assert found("status=open") == [pad]
    assert found("rules=yamb&status=finished") == []


def test_older_games_are_a_page_away_with_the_filter_kept(red):
    start(red, "yamb")
    games = [start(red, "stud")["id"] for _game in range(27)]

    first = visit(red, "/history?rules=stud")
    second = visit(red, first.find(".//a[@rel='next']").get("href"))

    assert listed(first) + listed(second) == games[::-1]
    assert second.find(".//a[@rel='next']") is None


def test_the_spreadsheet_has_a_line_for_each_player_and_no_formula(site, red):
    game = imported(red, BLUNDERS.replace("Red", '"=SUM(1,2); č"'))
    start(red, "yamb", players=[{"name": "Red"}, {"name": "@Blue"}, {"open": True}])

    response = red.get("/history.csv")
    heading, *lines = table_in(response)

    assert "attachment" in response.headers["content-disposition"]
    assert [line[heading.index("Player")] for line in lines] == ["Red", "'@Blue", "'=SUM(1,2); č"]
    assert lines[-1][1:] == [
        *("YAtzee", "Imported", "Finished", "'=SUM(1,2); č", "226", "1", "0", "", "0"),
        f"{site.url}/games/{game['id']}",
        *("0", "0"),
    ]
    assert len(table_in(red.get("/history.csv?mode=imported"))) == 2


def test_the_spreadsheet_has_semicolons_where_commas_mark_decimals(red):
    imported(red, BLUNDERS)

    lines = table_in(red.get("/history.csv", headers={"accept-language": "hr"}), delimiter=";")

    assert lines[1][4:6] == ["Red", "226"]


def test_the_spreadsheet_says_how_many_turns_a_bot_played(red):
    imported(red, BLUNDERS.replace("rules:", "bot-turns: 4\nrules:"))

    heading, line = table_in(red.get("/history.csv?decimal=comma"), delimiter=";")

    assert line[heading.index("Turns by a bot")] == "4"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "＝1", "＠A1", " =1", "\t=1"])
def test_whatever_starts_like_a_formula_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_the_statistics_show_every_figure_of_the_sheet_most_played(red):
    play(red, "stud")
    totals = [total(play(red)) for _game in range(3)]
    wait_for(lambda: "data-pending" not in red.get("/statistics").text, 180, "the coach")

    page = visit(red, "/statistics")

    headline = [words(with_id(page, name)) for name in ("games", "mean", "best")]
    assert headline == ["3", f"{fmean(totals):.1f}", str(max(totals))]
    assert words(with_id(page, "bonus-rate")).endswith("%")
    assert sum(int(count.text) for count in with_id(page, "totals").iter("text")) == 3
    assert len(with_id(page, "level").findall(".//circle[title]")) == 3
    *_rows, chance = with_id(page, "rows").iter("tr")
    assert float(words(chance[-1])) == pytest.approx(22, abs=0.3)
    assert f"all your {4 * 13 * 5} dice" in words(with_id(page, "faces"))


def test_a_new_player_is_invited_to_play_rather_than_shown_empty_charts(red):
    page = visit(red, "/statistics")

    assert "Finish a game on this sheet" in words(page)
    assert page.find(".//main//svg") is None
    assert with_class(page, "pending") == []


def test_the_history_and_the_review_open_on_my_seat_and_not_my_guests(red):
    red.patch("/api/me", json={"name": "Red"})
    game = finish(red, start(red, "stud", players=[{"name": "Blue"}, {"name": "Red"}]))
    wait_for(lambda: red.get(f"/api/games/{game['id']}/review").is_success, 180, "the coach")

    (points,) = with_class(visit(red, "/history"), "points")
    players = visit(red, f"/games/{game['id']}/review").find(".//nav[@class='choices']")

    assert words(points) == str(game["players"][1]["total"])
    assert words(players.find("a[@aria-current]")).startswith("Red")


def test_a_record_is_called_unfinished_and_one_without_dice_offers_no_review(red):
    imported(red, "rules: yatzee\ntitle: <b>Friday\ndate: 14 March\n12345 score chance")
    rows = ("ones", "twos", "threes", "fours", "fives", "sixes")
    heading = "rules: yamb\nset: columns = ['free']\nset: rows = ['max', 'min']\nset: rolls = 2\n"
    entries = [*(f"{row} 0" for row in rows), "max 20", "min 10"]
    pad = imported(red, heading + "".join(f"write {entry}\n" for entry in entries))

    history = words(visit(red, "/history"))

    assert [each for each in ("<b>Friday", "Unfinished", "14 March") if each not in history] == []
    assert (pad["status"], "Study the game" in red.get("/history").text) == ("finished", False)
    assert red.get(f"/api/games/{pad['id']}/review").json()["code"] == "nothing-to-review"
