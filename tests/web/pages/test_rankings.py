from tests.servers import finish
from tests.web.pages.games import play, save_sheet, start, total
from tests.web.pages.markup import links, visit, with_class, with_id, words


def totals(page):
    return [int(words(points)) for points in with_class(page, "points")]


def test_the_five_best_stand_in_order_and_each_opens_its_game(red):
    games = [play(red, "stud") for _game in range(6)]
    best = sorted(games, key=total, reverse=True)[:5]

    (ranking,) = with_class(visit(red, "/scores?rules=stud"), "ranking")

    assert totals(ranking) == [total(game) for game in best]
    assert links(ranking) == [f"/games/{game['id']}" for game in best]
    assert len(ranking.findall(".//time")) == 5
    assert totals(visit(red, "/scores?rules=yatzee")) == []


def test_high_scores_open_on_a_sheet_that_has_some(red):
    sheet = save_sheet(red, extends="stud", name="Short", rows=["chance"], yatzee_bonus=0)
    game = play(red, sheet)

    page = visit(red, "/scores")

    assert words(page.find(".//title")) == "High scores: Short · fivedice"
    assert totals(page) == [total(game)]


def test_an_unnamed_player_is_offered_to_sign_their_scores(red):
    finish(red, start(red, "stud"))
    assert "Put your name" in words(visit(red, "/scores"))

    red.patch("/api/me", json={"name": "Green"})

    page = visit(red, "/scores")
    assert "Put your name" not in words(page)
    assert words(with_class(page, "whole-row")[0]) == "Green"


def test_the_leaderboard_has_one_row_for_each_player_and_marks_mine(red, blue):
    mine = max(total(play(red, "yacht")) for _game in range(2))
    theirs = total(play(blue, "yacht", "Blue"))

    page = visit(red, "/leaderboard?rules=yacht")

    assert totals(page) == sorted([mine, theirs], reverse=True)
    assert totals(with_class(page, "mine")[0]) == [mine]
    rank = 1 if mine >= theirs else 2
    assert words(with_id(page, "own-rank")) == f"You are number {rank} of 2 players."
    assert "can't tell who had help from elsewhere" in words(page)


def test_house_rules_have_no_leaderboard_and_the_page_says_so(red):
    sheet = save_sheet(red, extends="yamb", rolls=5)

    assert "no leaderboard" in words(visit(red, f"/leaderboard?rules={sheet}", 404))


def test_a_renamed_preset_leads_to_the_presets_leaderboard(red):
    sheet = save_sheet(red, extends="yamb", name="Ours", bonus={"at": 60})

    assert "/leaderboard?rules=yamb-60" in links(visit(red, f"/scores?rules={sheet}"))


def test_the_lists_open_on_the_sheet_that_was_just_played(red):
    play(red, "yatzee")
    play(red, "stud")

    for address in ("/scores", "/leaderboard"):
        assert "YAtzee Stud" in words(visit(red, address).find(".//title"))
