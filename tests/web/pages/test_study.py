"""The study page, for a game and for any position, and the drills' pages."""

import json
import re

import pytest

from fivedice.game import Keep, Score, write_record
from fivedice.rules import preset
from tests.endgames import last_turn
from tests.servers import send, wait_for
from tests.support import random_game
from tests.web.pages.games import BLUNDERS, imported, play, save_sheet, start
from tests.web.pages.markup import faces, visit, with_class, with_id, words

ANNOUNCING = """
rules: yamb
players: Red, Blue

133446 keep 33 233356 keep 333 333556 score free:full-house
123356 announce straight keep 12356 123456 score announce:straight
write free:ones 3
"""


def coached(client, address):
    def ready():
        page = visit(client, address)
        return None if with_class(page, "pending") else [page]

    return wait_for(ready, 180, "the coach")[0]


def review_of(client, game, query=""):
    return coached(client, f"/games/{game['id']}/study{query}")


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


def test_mistakes_come_worst_first_and_the_page_opens_on_the_worst_with_its_reason(red):
    page = review_of(red, imported(red, BLUNDERS))
    mistakes = with_class(page, "mistake")
    costs = [float(words(with_class(each, "cost")[0]).lstrip("−")) for each in mistakes]

    assert costs == sorted(costs, reverse=True)
    assert faces(with_class(mistakes[0], "lying")[0]) == "66666"
    assert "Turn 2, roll 1" in words(with_id(page, "coach"))
    assert [words(move) for move in page.iter("dd")] == ["Write 50 in YAtzee", "Write 30 in Chance"]
    assert "It saves Chance for later." in words(with_id(page, "why"))
    assert words(with_class(page, "marked")[0]) == "30"
    assert [words(each) for each in with_class(with_id(page, "written"), "better")] == ["50"]


def test_playing_on_starts_just_before_the_move(red):
    button = with_id(review_of(red, imported(red, BLUNDERS)), "more").find(".//*[@data-path]")

    practice = red.post(button.get("data-path"), json=json.loads(button.get("data-body"))).json()

    assert (practice["dice"], practice["rolls_left"]) == ([6] * 5, 2)
    assert practice["players"][0]["cells"] == {"ones": 2}


def test_a_gamble_is_no_mistake_and_a_move_that_throws_the_game_away_is_one(red):
    game = last_turn(27, (5, 5, 5, 5, 6))
    gambled = game.apply(game.roll(Keep((5, 5, 5, 6)), [6])).apply(Score("chance"))
    won = review_of(red, imported(red, write_record(gambled)), "?seat=1&turn=26")
    lost = review_of(red, imported(red, write_record(game.apply(Score("chance")))), "?seat=1")

    assert "for a better chance" in words(with_id(won, "grade"))
    assert "for chances" in words(with_id(won, "verdict"))
    assert with_class(won, "mistake") == []
    assert "The roll that decided it" in words(with_id(won, "decider"))
    assert "Best for points, but the chance drops" in words(with_id(lost, "grade"))
    assert "The choice that decided it" in words(with_id(lost, "decider"))


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("keep 6666", "Your move Keep"),
        ("keep 66666", "nothing to roll"),
        ("score ones", "already full"),
    ],
)
def test_another_move_is_judged_or_else_refused_in_place(red, move, said):
    page = review_of(red, imported(red, BLUNDERS), f"?turn=2&move={move}")

    assert said in words(with_id(page, "coach"))


def test_the_chart_runs_from_par_to_the_total_with_a_point_for_each_turn(red):
    chart = review_of(red, imported(red, BLUNDERS)).find(".//svg[@role='img']")
    top, bottom = (int(tick.text) for tick in (chart.findall("text")[i] for i in (-1, 0)))
    points = with_class(chart, "main")[0].get("points").split()
    values = [top - float(point.split(",")[1]) * (top - bottom) / 100 for point in points]

    assert len(values) == 14
    assert (values[0], values[-1]) == pytest.approx((253.97, 226), abs=0.02)


def test_a_yamb_review_calls_its_figures_estimates_and_adds_up_without_drift(red):
    game = random_game(preset("yamb"), players=("Red", "Blue"))

    page = review_of(red, imported(red, write_record(game)), "?seat=1")

    total, *parts = terms(page)
    assert total == sum(parts) == game.totals[1]
    assert "drift" not in words(page)
    assert "these are estimates" in words(with_id(page, "meaning"))
    assert "estimates" in words(with_id(page, "caveat"))
    assert words(page).lower().count("estimate") == 2


def test_turns_without_dice_are_a_term_of_their_own(red):
    record = BLUNDERS.replace("66666 score chance", "write chance 5")

    page = review_of(red, imported(red, record))

    total, *parts = terms(page)
    assert total == sum(parts) == 226 - 25
    assert "without dice" in words(with_id(page, "verdict"))


@pytest.mark.parametrize("address", ["study", "review", "turns"])
def test_a_game_under_way_has_no_coach_since_that_would_be_a_free_hint(red, address):
    game = start(red)
    send(red, game, {"type": "roll"})

    page = visit(red, f"/games/{game['id']}/{address}?move=keep none")

    assert "Finish the game, and the coach" in words(page)
    assert page.find(".//*[@data-move]") is page.find(".//dd") is None
    assert page.find(".//*[@id='position-link']") is None


def test_a_seat_that_is_not_there_is_not_found(red):
    assert red.get(f"/games/{imported(red, BLUNDERS)['id']}/review?seat=1").status_code == 404


def test_the_steps_are_each_choice_each_entry_and_where_the_record_stops(red):
    game = imported(red, ANNOUNCING)

    def shown(query):
        return with_id(review_of(red, game, query), "coach")

    assert "Blue Turn 1, roll 1" in words(shown("?turn=2"))
    assert "Played Announce Straight" in words(shown("?turn=2"))
    assert len(shown("?step=5").findall(".//*[@aria-pressed='true']")) == 5
    assert "Write 56 in Straight (Announce)" in words(shown("?step=6"))
    assert "Red Turn 2 Write 3 in Ones (Free)" in words(shown("?step=7"))
    assert "Blue Turn 2 Expected total" in words(shown(""))
    assert words(shown("?turn=999")) == words(shown(""))


def test_a_positions_link_carries_its_house_rules_and_every_sheet(red, blue):
    record = ANNOUNCING.replace("players", "set: bonus.at = 60\nplayers")
    page = review_of(red, imported(red, record), "?step=5")
    link = with_id(page, "position-link").get("href").removesuffix("&edit=true")

    shared = coached(blue, link)

    assert "Red" not in link
    assert words(with_id(shared, "written")).count("60 to go") == 4
    ranked = [words(with_class(each, "ranked")[0].find(".//tbody/tr")) for each in (page, shared)]
    assert ranked[0].replace("Played ", "") == ranked[1]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("position=7.12345", "Ones: "),
        ("position=.12345&goal=win", "nobody to beat"),
        ("position=<b>.12345", "“<b>” is not a number"),
        ("position=.12345.x", "damaged"),
    ],
)
def test_an_impossible_position_comes_back_to_be_mended_with_the_reason(red, query, reason):
    form = with_id(visit(red, f"/study?{query}"), "set-up")

    assert reason in words(with_class(form, "problem")[0])


def test_a_link_with_damaged_house_rules_says_so(red):
    assert "damaged" in words(visit(red, "/study?house=%7B%22rolls&position=.12345", 422))


def test_a_drill_from_the_players_own_game_hides_its_answer_until_they_move(red):
    sheet = save_sheet(red, extends="yatzee", name="Ours")
    play(red, sheet)
    drills = f"/api/drills/{sheet}/next"
    drill = wait_for(lambda: red.post(drills, json={}).json().get("drill"), 180, "the coach")
    worst = drill["position"]
    assert drill["own"]

    asked = visit(red, f"/drills?position={worst}")
    best = with_class(coached(red, f"/study?position={worst}"), "ranked")[0].findall(".//button")[0]
    answered = coached(red, f"/drills?position={worst}&move={best.get('data-move')}")

    assert with_id(asked, "diagram").get("data-rules") == sheet
    assert (with_class(asked, "marked"), with_class(asked, "ranked"), asked.find(".//dd")) == (
        [],
        [],
        None,
    )
    assert words(with_id(answered, "grade")).startswith("Spot on!")


@pytest.mark.parametrize(("typed", "shown"), [("2026-12-24", "Dec 24, 2026"), ("Easter", "Easter")])
def test_a_records_date_is_written_as_others_are_if_it_is_one(red, typed, shown):
    page = review_of(red, imported(red, f"date: {typed}{BLUNDERS}"))

    assert words(with_class(page, "source")[0]) == shown


def test_a_game_with_no_turns_says_so(red):
    assert "Nothing to study yet" in words(visit(red, f"/games/{start(red)['id']}/turns"))


def test_a_move_for_a_goal_that_was_dropped_later_is_still_judged_by_it(red):
    turn = "\n\n23455 keep 55 55566 score fives"
    plain, chasing = (
        review_of(red, imported(red, f"rules: yatzee{goals}{turn}"), "?step=1")
        for goals in ("", "\ngoals: 450 mean")
    )

    assert words(with_id(plain, "grade")).startswith("There's a better move")
    assert words(with_id(chasing, "grade")).endswith("for a better chance.")
    assert "450 or more" in words(with_id(chasing, "why"))


def test_where_a_bot_took_the_win_away_no_chart_of_chances_hides_that(red):
    game = random_game(preset("stud"), 1, ["Red", "Blue"])
    record = write_record(game, {"left": game.winners[0]})

    page = review_of(red, imported(red, record))

    assert "didn't decide" in words(with_id(page, "overruled"))
    assert page.find(".//*[@id='chances']") is None
