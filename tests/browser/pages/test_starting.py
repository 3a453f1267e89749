"""From the home page and the set-up form to a game."""

import pytest
from playwright.sync_api import expect

from tests.servers import wait_for
from tests.web.pages.games import start


def test_one_tap_on_the_first_screen_has_a_newcomer_rolling(page, api, opened_game):
    page.goto("/")
    for name in ("Play YAtzee", "Play Yamb"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)

    page.get_by_role("button", name="Play Yamb", exact=True).dblclick()

    assert len(wait_for(lambda: opened_game()["dice"])) == 6
    assert len(api.get("/api/games").json()["games"]) == 1


def test_a_game_in_progress_is_continued_or_abandoned_after_a_question(page, api, opened_game):
    game = start(api)
    page.goto("/")
    page.get_by_role("link", name="Continue: YAtzee").click()
    assert opened_game()["id"] == game["id"]
    page.go_back()

    page.get_by_role("button", name="Abandon: YAtzee").click()
    page.keyboard.press("Escape")
    assert api.get(f"/api/games/{game['id']}").json()["status"] == "playing"

    page.get_by_role("button", name="Abandon: YAtzee").click()
    page.get_by_role("dialog").get_by_role("button", name="Abandon").click()
    expect(page.get_by_role("heading", name="On the table")).to_have_count(0)
    assert api.get(f"/api/games/{game['id']}").json()["status"] == "abandoned"


def test_an_open_home_page_learns_that_it_is_my_turn(new_page, api_of, server):
    page = new_page()
    game = start(api_of(page), players=[{"name": "Red"}, {"open": True}])
    page.clock.install()
    page.goto("/")

    server.client().post(f"/api/games/{game['id']}/join", json={"name": "Blue"})
    page.clock.run_for(15_000)

    expect(page).to_have_title("Your turn in 1 game · fivedice")
    expect(page.locator("#in-progress")).to_contain_text("Your turn")


def test_without_a_connection_a_tap_says_so_and_works_later(page, opened_game):
    page.goto("/")
    page.context.set_offline(True)
    page.get_by_role("button", name="Play YAtzee Stud").click()
    expect(page.locator("#notice")).to_contain_text("can't be reached")

    page.context.set_offline(False)
    page.get_by_role("button", name="Play YAtzee Stud").click()

    assert opened_game()["rules"] == "stud"


def test_five_seats_of_every_kind_with_a_clock_and_hints(page, opened_game):
    page.goto("/new")
    page.get_by_label("Your name").fill("Red")
    for kind in ("Player here", "Player here", "Bot", "Player here"):
        page.get_by_role("button", name=kind).click()
    expect(page.get_by_role("button", name="Friend by link")).to_be_disabled()
    page.get_by_role("button", name="Remove player 5").click()
    page.get_by_role("button", name="Friend by link").click()
    page.get_by_role("textbox", name="Player 2").fill("Blue")
    page.get_by_role("combobox", name="Player 4").select_option("Hare bot · 80")
    page.get_by_role("switch", name="Allow hints").check()
    page.get_by_label("Time for each turn").select_option("1 day")
    page.get_by_role("button", name="Start the game").click()

    game = opened_game()
    assert [player["name"] for player in game["players"][:2]] == ["Red", "Blue"]
    assert [(each["guest"], each["bot"], each["open"]) for each in game["players"]] == [
        (False, None, False),
        (True, None, False),
        (True, None, False),
        (False, "easy", False),
        (False, None, True),
    ]
    assert (game["clock"], game["hints"]) == (86400, True)


def choose(page, sheet):
    page.locator(".picker summary").click()
    page.locator(f".choice[value='{sheet}']").last.click()


def test_the_last_sheets_played_come_first_and_each_is_in_its_family(page, api, opened_game):
    for sheet in ("yacht", "jamb-hr", "triple", "yacht", "jamb-7"):
        api.post("/api/games", json={"rules": sheet}).raise_for_status()
    page.goto("/new")
    expect(page.locator(".picker summary")).to_contain_text("Jamb, seven columns")

    page.locator(".picker summary").click()

    expect(page.locator(".group > p")).to_have_text(
        ["Last played", "YAtzee", "Yamb", "Their relatives"]
    )
    latest = page.get_by_role("group", name="Last played")
    expect(latest.locator("b")).to_have_text(["Jamb, seven columns", "Yacht", "Triple YAtzee"])
    expect(latest.locator(".choice").first.locator(".heads i")).to_have_count(7)
    page.get_by_role("button", name="straights of 35 and 45").click()
    page.get_by_role("button", name="Start the game").click()
    assert opened_game()["rules"] == "jamb-hr"


def test_a_variant_of_one_switch_stands_under_its_sheet(page):
    page.goto("/rules")
    expect(page.locator("li:has(h3 [href='/rules/yatzee']) h4")).to_have_text(
        ["YAtzee Stud", "YAtzee with joker", "YAtzee with free joker"]
    )
    page.goto("/new")
    page.locator(".picker summary").click()

    under_yamb = page.locator(".choice[value=yamb] + .choice")
    expect(under_yamb.locator(".variant b")).to_have_text("Yamb, five dice")
    expect(page.locator(".variant")).to_have_count(4)


def test_four_can_play_any_sheet_in_pairs_and_three_are_told_why_not(page, opened_game):
    page.goto("/new?mode=pad&against=person")
    pairs = page.get_by_role("switch", name="Play in pairs")
    expect(pairs).to_be_hidden()
    for _seat in range(2):
        page.get_by_role("button", name="Player here").click()
    expect(pairs).to_be_in_viewport(ratio=1)
    pairs.check()
    choose(page, "yamb")

    page.get_by_role("button", name="Remove player 4").click()
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("alert")).to_have_text("Play in pairs needs four players, not 3.")
    page.get_by_role("button", name="Player here").click()
    expect(page.locator("#setup .problem")).to_be_empty()
    page.get_by_role("button", name="Start the game").click()

    assert [pair["seats"] for pair in opened_game()["pairs"]] == [[0, 2], [1, 3]]


def test_a_game_in_pairs_leaves_no_extra_seats_in_the_next_set_up(page, api):
    four = {"rules": "triple", "players": [{}] * 4, "set": {"pairs": True}}
    api.post("/api/games", json=four).raise_for_status()
    seats, title = page.locator("#seats li"), page.locator(".picker summary")

    page.goto("/new?against=bot")
    expect(seats).to_have_count(2)
    expect(title).to_have_text("Sheet: Triple YAtzee")

    page.goto("/new")
    expect(seats).to_have_count(4)
    expect(title).to_have_text("Sheet: Triple YAtzee, in pairs")
    page.get_by_role("textbox", name="Player 2").fill("Blue")
    choose(page, "yatzee")
    expect(seats).to_have_count(2)
    expect(page.locator("[name=pairs]")).not_to_be_checked()

    page.locator(".picker summary").click()
    page.get_by_role("button", name="Triple YAtzee, in pairs").click()
    for number, name in ((3, "Green"), (4, "Gold")):
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    choose(page, "yacht")
    expect(page.locator("[name=pairs]")).to_be_checked()


def test_the_switches_go_along_to_the_house_rules_and_come_back(page):
    page.goto("/new?rules=yamb")
    for _seat in range(3):
        page.get_by_role("button", name="Player here").click()
    switches = [page.get_by_role("switch", name=name) for name in ("from 60", "Play in pairs")]
    for switch in switches:
        switch.check()

    page.get_by_role("main").get_by_role("link", name="House rules").click()
    page.get_by_role("button", name="Save").click()

    for switch in switches:
        expect(switch).to_be_checked()
    expect(page.locator("#seats li")).to_have_count(4)


def test_yambs_two_switches_are_in_plain_view_and_change_the_rules(page, api, opened_game):
    page.goto("/new")
    bonus, product = (page.get_by_role("switch", name=name) for name in ("from 60", "negative"))
    expect(bonus).to_be_hidden()
    choose(page, "jamb-hr")
    expect(bonus).to_be_checked()
    choose(page, "yamb")

    for switch in (bonus, product):
        expect(switch).to_be_in_viewport(ratio=1)
        expect(switch).not_to_be_checked()
        switch.check()
    page.get_by_role("button", name="Start the game").click()

    settings = api.get(f"/api/sheets/{opened_game()['rules']}").json()["settings"]
    assert (settings["bonus.at"], settings["negative_product"]) == (60, False)


def test_a_score_pad_seats_only_the_people_at_the_table(page, opened_game):
    page.goto("/new?against=bot")
    page.get_by_role("switch", name="Score pad").check()
    expect(page.get_by_role("button", name="Bot")).to_be_hidden()
    page.get_by_role("button", name="Player here").click()
    page.keyboard.type("Blue")
    page.keyboard.press("Enter")

    game = opened_game()
    assert game["mode"] == "pad"
    assert [player["name"] for player in game["players"][1:]] == ["Blue"]


def test_a_refused_set_up_says_why_and_keeps_what_was_typed(page):
    page.goto("/new?against=person")
    page.get_by_label("Your name").fill("Red")
    page.get_by_role("textbox", name="Player 2").fill("Red")
    page.get_by_role("button", name="Start the game").click()

    expect(page.get_by_role("alert")).to_contain_text("Red")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_role("textbox", name="Player 2")).to_have_value("Red")


def test_the_seat_with_my_name_is_mine_and_seats_change_places(page, api, opened_game):
    api.patch("/api/me", json={"name": "Red"})
    page.goto("/new?against=person")
    page.get_by_label("Your name").fill("Blue")
    expect(page.locator("#sitting-out")).to_be_visible()
    page.get_by_role("textbox", name="Player 2").fill("Red")
    expect(page.locator("#seats li:has(.me:visible) input")).to_have_value("Red")

    page.get_by_role("button", name="Bot").click()
    for number in (3, 2):
        page.get_by_role("button", name=f"Move Player {number} earlier").click()
    page.get_by_role("button", name="Start the game").click()

    seats = [(each["name"], each["own"]) for each in opened_game()["players"]]
    assert seats == [("Duckling bot", False), ("Blue", False), ("Red", True)]


def test_the_owner_sits_out_changes_their_mind_and_hands_their_seat_over(page, api, opened_game):
    api.patch("/api/me", json={"name": "Red"})
    page.goto("/new?against=person")
    page.get_by_role("textbox", name="Player 2").fill("Green")
    page.get_by_role("button", name="Remove player 1").click()
    page.get_by_role("button", name="Deal me in").click()
    page.get_by_label("Your name").fill("Blue")
    page.reload()
    page.get_by_role("button", name="Deal me in").click()
    page.get_by_role("button", name="Start the game").click()
    game = opened_game()
    assert [(each["name"], each["own"]) for each in game["players"]] == [
        *(("Green", False), ("Blue", False), ("Red", True))
    ]

    def renamed(name, *, still_me):
        page.get_by_role("textbox", name="Your name").fill(name)
        page.get_by_label("It's still me").filter(visible=True).set_checked(still_me)
        with page.expect_response("**/seats/2") as saved:
            page.get_by_role("textbox", name="Your name").press("Enter")
        return saved.value.json()["players"][2]["own"]

    page.get_by_role("button", name="Menu").click()
    assert renamed("Ruby", still_me=True)
    assert not renamed("Grey", still_me=False)


@pytest.mark.parametrize("is_me", [True, False])
def test_a_first_name_in_set_up_is_mine_unless_i_say_that_it_is_not(page, api, opened_game, is_me):
    page.goto("/new?against=person")
    page.get_by_label("Your name").fill("Red")
    expect(page.locator("#naming-me")).to_contain_text("We'll take Red to be you.")
    if not is_me:
        page.get_by_role("button", name="That's not me").click()
    page.get_by_role("button", name="Start the game").click()
    assert opened_game()["players"][0]["own"] == is_me

    api.patch("/api/me", json={"name": "Ruby"})
    page.goto("/new?against=person")

    expect(page.locator("#seats input").first).to_have_value("Ruby" if is_me else "Red")


def test_set_up_remembers_its_players_and_its_sheet_on_the_way_back(page):
    page.goto("/new")
    choose(page, "yamb")
    page.get_by_role("button", name="Player here").click()
    page.keyboard.type("Blue")
    page.get_by_role("main").get_by_role("link", name="Rules", exact=True).click()
    page.wait_for_url("/rules/yamb")

    page.go_back()

    expect(page.get_by_role("textbox", name="Player 2")).to_have_value("Blue")
    expect(page.locator(".picker summary")).to_have_text("Sheet: Yamb")


def test_a_pad_and_its_players_outlast_making_a_sheet_for_it(page):
    page.goto("/new?mode=pad&against=person")
    page.get_by_role("textbox", name="Player 2").fill("Blue")
    page.get_by_role("main").get_by_role("link", name="House rules").click()

    page.get_by_role("button", name="Save").click()

    expect(page.get_by_role("textbox", name="Player 2")).to_have_value("Blue")
    expect(page.locator("[name=pad]")).to_be_checked()


def test_the_pads_set_up_says_so_and_shows_both_seats_on_the_first_screen(page):
    page.goto("/new?rules=yamb&mode=pad&against=person")

    expect(page.get_by_role("heading", level=1)).to_have_text("Score pad")
    last = page.locator("#seats li").last.bounding_box()
    assert last["height"] < 70
    assert last["y"] + last["height"] <= page.locator(".finish").bounding_box()["y"]


def test_back_closes_the_list_of_sheets(page):
    page.goto("/new")
    page.locator(".picker summary").click()
    page.wait_for_function("() => history.state?.dialogs")

    page.evaluate("history.back()")

    expect(page.locator(".picker")).not_to_have_attribute("open", "")
    expect(page.locator("#setup")).to_be_visible()
