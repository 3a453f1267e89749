"""The pages about one game: its review, and its turns."""

import json
import re

import pytest

from fivedice.game import write_record
from fivedice.rules import preset
from tests.servers import wait_for
from tests.support import played, random_game
from tests.web.pages.games import BLUNDERS, imported, start
from tests.web.pages.markup import faces, visit, with_class, with_id, words

ANNOUNCING = """
rules: yamb
players: Red, Blue

133446 keep 33 233356 keep 333 333556 score free:full-house
123356 announce straight keep 12356 123456 score announce:straight
write free:ones 3
"""


def review_of(client, game, query=""):
    def ready():
        page = visit(client, f"/games/{game['id']}/review{query}")
        return None if with_class(page, "pending") else [page]

    return wait_for(ready, 180, "the coach")[0]


def terms(page):
    found = re.findall(r"[−+]?\d+", words(with_id(page, "verdict")))
    return [int(term.replace("−", "-")) for term in found]


def test_the_review_splits_the_total_into_par_luck_and_mistakes(red):
    game = imported(red, BLUNDERS)
    page = review_of(red, game)
    (graded,) = red.get(f"/api/games/{game['id']}/review").json()["players"]

    lost = round(graded["lost"])
    luck = 226 - 254 + lost
    assert words(with_id(page, "verdict")) == f"226 = par 254, luck +{luck}, mistakes −{lost}"
    assert luck == pytest.approx(graded["luck"], abs=1)
    assert "estimate" not in words(page).lower()


def test_mistakes_come_worst_first_with_the_dice_and_both_moves(red):
    mistakes = with_class(review_of(red, imported(red, BLUNDERS)), "mistake")
    costs = [float(words(with_class(each, "cost")[0]).lstrip("−")) for each in mistakes]
    (wasted,) = (each for each in mistakes if faces(with_class(each, "lying")[0]) == "66666")

    assert costs == sorted(costs, reverse=True)
    assert wasted is mistakes[0]
    assert [words(move) for move in wasted.iter("dd")] == [
        "Write 30 in Chance",
        "Write 50 in YAtzee",
    ]
    assert words(wasted.find(".//h3")) == "Turn 2, roll 1"


def test_trying_again_starts_just_before_the_mistake(red):
    worst = with_class(review_of(red, imported(red, BLUNDERS)), "mistake")[0].find("button")

    practice = red.post(worst.get("data-path"), json=json.loads(worst.get("data-body"))).json()

    assert (practice["dice"], practice["rolls_left"]) == ([6] * 5, 2)
    assert practice["players"][0]["cells"] == {"ones": 2}


def test_the_chart_runs_from_par_to_the_total_with_a_point_for_each_turn(red):
    chart = review_of(red, imported(red, BLUNDERS)).find(".//svg[@role='img']")
    top, bottom = (int(tick.text) for tick in (chart.findall("text")[i] for i in (-1, 0)))
    points = with_class(chart, "main")[0].get("points").split()
    values = [top - float(point.split(",")[1]) * (top - bottom) / 100 for point in points]

    assert len(values) == 14
    assert (values[0], values[-1]) == pytest.approx((253.97, 226), abs=0.02)


def test_a_yamb_review_calls_its_figures_estimates_and_shows_the_drift(red):
    game = random_game(preset("yamb"), players=("Red", "Blue"))

    page = review_of(red, imported(red, write_record(game)), "?seat=1")

    total, *parts = terms(page)
    assert total == sum(parts) == game.totals[1]
    assert "drift" in words(with_id(page, "verdict"))
    assert "an estimate, not perfect play" in words(page)
    assert "Best move" not in words(page)


def test_turns_without_dice_are_a_term_of_their_own(red):
    record = BLUNDERS.replace("66666 score chance", "write chance 5")

    page = review_of(red, imported(red, record))

    total, *parts = terms(page)
    assert total == sum(parts) == 226 - 25
    assert "without dice" in words(with_id(page, "verdict"))


def test_a_game_under_way_has_no_review_since_that_would_be_a_free_hint(red):
    page = visit(red, f"/games/{start(red)['id']}/review", 409)

    assert "until the game is finished" in words(page)


def test_a_seat_that_is_not_there_is_not_found(red):
    assert red.get(f"/games/{imported(red, BLUNDERS)['id']}/review?seat=1").status_code == 404


def test_a_turn_shows_each_roll_what_was_kept_and_the_sheet_after_it(red):
    page = visit(red, f"/games/{imported(red, ANNOUNCING)['id']}/turns?turn=2")
    first, announcement, second, outcome = with_class(page, "steps")[0]

    assert "Blue Turn 1 of 48" in words(with_id(page, "story"))
    assert (faces(first), len(with_class(first, "held"))) == ("123356", 5)
    assert words(announcement) == "Announce Straight"
    assert (sorted(faces(second)), with_class(second, "held")) == (list("123456"), [])
    assert words(outcome) == "Straight (Announce) 56"
    assert words(page.find(".//mark")) == words(page.find(".//*[@data-total]")) == "56"


def test_stepping_past_the_end_stops_at_the_last_turn_even_one_without_dice(red):
    page = visit(red, f"/games/{imported(red, ANNOUNCING)['id']}/turns?turn=999")

    assert words(with_class(page, "steps")[0]) == "Ones (Free) 3"
    assert int(words(page.find(".//*[@data-total]"))) == played(ANNOUNCING).totals[0]


def test_a_game_with_no_turns_says_so(red):
    assert "No turn has been played" in words(visit(red, f"/games/{start(red)['id']}/turns"))
