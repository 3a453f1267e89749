"""The ladder of bots, as a page."""

import json

from tests.servers import wait_for
from tests.web.pages.games import play, save_sheet
from tests.web.pages.markup import visit, with_class, with_id, words

LEVELS = {"best": 100, "strong": 97, "medium": 93, "fair": 87, "easy": 80, "novice": 70}


def tapped(client, within):
    """The bots of the game that its button starts."""
    (button,) = within.iter("button")
    made = client.post(button.get("data-path"), json=json.loads(button.get("data-body")))
    return [player["bot"] for player in made.raise_for_status().json()["players"]]


def test_a_newcomer_is_offered_the_lowest_and_can_play_any_in_one_tap(red):
    page = visit(red, "/bots?rules=stud")
    rungs = list(with_id(page, "ladder"))

    assert words(rungs[0]) == "Owl bot Level 100 Play"
    assert [tapped(red, rung) for rung in rungs] == [[None, bot] for bot in LEVELS]
    assert tapped(red, with_id(page, "suggested")) == [None, "novice"]


def test_a_player_stands_among_the_bots_and_is_offered_the_nearest(red):
    game = play(red, "stud")
    wait_for(lambda: not with_class(visit(red, "/bots"), "pending"), 180, "the coach")
    (own,) = red.get(f"/api/games/{game['id']}/review").json()["players"]
    level = 100 * (own["par"] - own["lost"]) / own["par"]

    page = visit(red, "/bots")

    order = [rung.get("id") for rung in with_id(page, "ladder")]
    assert order.index("my-rung") == sum(each > round(level, 1) for each in LEVELS.values())
    assert words(with_id(page, "my-rung")) == f"You are here provisional Your level {level:.1f}"
    nearest = min(LEVELS, key=lambda bot: abs(LEVELS[bot] - level))
    assert tapped(red, with_id(page, "suggested")) == [None, nearest]


def test_a_sheet_for_pairs_is_filled_up_with_bots(red):
    sheet = save_sheet(red, extends="stud", name="Pairs", pairs=True)

    page = visit(red, f"/bots?rules={sheet}")

    assert tapped(red, with_id(page, "bot-fair")) == [None, "fair", "fair", "fair"]


def test_an_unknown_sheet_has_no_ladder(red):
    visit(red, "/bots?rules=nothing", 404)
