"""How a game with friends ends, and what comes after it."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import FRIEND, ME, Table
from tests.servers import quick_move, send

SHORT = {"rows": ["chance"], "yatzee_bonus": 0}


@pytest.fixture
def blue(server):
    return server.client()


def with_blue(page, blue, **options):
    table = Table.create(page, "stud", ME, FRIEND, set=SHORT, **options)
    blue.post(f"/api/games/{table.id}/join", json={"name": "Blue"}).raise_for_status()
    return table


def play_out(table, *friends):
    game = table.game
    while not game["finished"]:
        if game["turn"]:
            friend = friends[game["turn"] - 1]
            game = friend.get(f"/api/games/{table.id}").json()
            game = send(friend, game, quick_move(game)).json()
        else:
            game = table.move(quick_move(table.game))


def ended_for_three(page, *friends):
    table = Table.create(page, "stud", ME, FRIEND, FRIEND, set=SHORT)
    for friend, name in zip(friends, ("Blue", "Green"), strict=True):
        friend.post(f"/api/games/{table.id}/join", json={"name": name}).raise_for_status()
    play_out(table, *friends)
    return table.open()


def decline(page):
    page.locator("#result").get_by_role("button", name="Decline").click()
    page.get_by_role("dialog").get_by_role("button", name="Decline").click()
    expect(page.locator("#note")).to_have_text("You said no to the rematch.")


def test_a_leaver_with_the_highest_total_is_not_the_winner(page, api):
    record = "rules: stud\nset: rows = ['chance']\nset: yatzee_bonus = 0\n"
    record += "players: Red, Blue\nleft: Blue\n"
    for row in ("ones", "twos", "threes", "fours", "fives", "sixes", "chance"):
        record += f"11223 score {row}\n66666 score {row}\n"
    game = api.post("/api/records", content=record).raise_for_status().json()

    table = Table(page, game["id"]).open()

    expect(table.result.get_by_role("heading")).to_have_text("Red wins")
    expect(page.locator("#places li")).to_have_text(["1. Red 18", "2. Blue left the game 60"])
    assert game["winners"] == ["Red"]


def test_a_game_that_ended_in_my_absence_is_on_the_home_page_until_i_have_seen_it(page, blue):
    table = with_blue(page, blue)
    play_out(table, blue)

    page.goto("/")
    with page.expect_response("**/seen"):
        page.locator("li", has_text="Ended while").get_by_role("link").click()

    page.goto("/")
    expect(page.get_by_text("Ended while")).to_have_count(0)


@pytest.mark.parametrize("answer", ["Accept", "Decline"])
def test_a_rematch_waits_for_an_answer(page, blue, answer):
    table = with_blue(page, blue, clock=60)
    play_out(table, blue)
    rematch = Table(page, blue.post(f"/api/games/{table.id}/rematch").json()["id"])

    page.goto("/")
    page.get_by_role("link", name="Continue").click()
    expect(page.get_by_role("dialog")).to_contain_text("Blue wants a rematch")
    expect(page.get_by_role("dialog")).to_contain_text("1 minute a turn")
    expect(page.get_by_role("timer")).to_be_hidden()
    page.get_by_role("button", name=answer).click()

    if answer == "Accept":
        expect(page.get_by_role("timer")).to_be_visible()
        assert rematch.game["players"][0]["invited"] is False
    else:
        page.wait_for_url("/")
        expect(rematch.open().result).to_contain_text("Red declined the rematch")


def test_one_who_declines_and_then_asks_reaches_the_friend_who_was_refused(page, blue, opened_game):
    table = with_blue(page, blue)
    play_out(table, blue)
    refused = Table(page, page.request.post(f"/api/games/{table.id}/rematch").json()["id"]).open()
    blue.post(f"/api/games/{refused.id}/leave")
    expect(refused.result).to_contain_text("Blue declined the rematch")
    expect(page.locator("#again")).to_be_hidden()
    expect(refused.result.get_by_role("link", name="New game")).to_be_visible()

    asked = blue.post(f"/api/games/{table.id}/rematch").json()

    expect(refused.note).to_have_text("Blue wants a rematch.")
    page.get_by_role("button", name="Join the rematch").click()
    page.wait_for_url(f"/games/{asked['id']}")
    assert [each["invited"] for each in opened_game()["players"]] == [False, False]


def test_a_rematch_that_is_called_off_is_no_longer_offered(page, blue):
    table = with_blue(page, blue)
    play_out(table, blue)
    asked = blue.post(f"/api/games/{table.id}/rematch").json()
    page.goto("/history")
    expect(page.get_by_role("main").get_by_role("listitem").first).to_contain_text("Rematch?")
    expect(table.open().page.locator("#again")).to_have_text("Join the rematch")

    blue.post(f"/api/games/{asked['id']}/leave")

    expect(table.note).to_have_text("The rematch is off.")
    expect(page.locator("#again")).to_have_text("Rematch")


def test_one_of_three_who_declines_can_only_watch(page, server, blue):
    table = ended_for_three(page, blue, server.client())
    blue.post(f"/api/games/{table.id}/rematch")

    decline(page)

    expect(page.locator("#again")).to_have_text("Watch the rematch")


def test_a_rematch_can_go_on_without_one_who_never_answers(page, server, blue, opened_game):
    ended = ended_for_three(page, blue, server.client())
    page.get_by_role("button", name="Rematch").click()
    page.wait_for_url(lambda url: ended.id not in url)
    table = Table(page, opened_game()["id"]).open()

    page.get_by_role("button", name="Go on without Blue").click()
    page.get_by_role("dialog").get_by_role("button", name="Go on").click()

    expect(table.note).to_have_text("The rematch goes on without Blue.")
    expect(table.tabs.locator(".name")).to_have_text(["Green", "Red"])
    expect(table.roll_button).to_be_visible()


def test_the_pages_limit_the_last_undo(page, api, blue, opened_game):
    page.goto("/new?rules=stud&against=open")
    page.get_by_role("button", name="Move Player 2 earlier").click()
    page.get_by_role("button", name="Start the game").click()
    game = blue.post(f"/api/games/{opened_game()['id']}/join").json()
    while not game["finished"]:
        game = (blue, api)[game["turn"]].get(f"/api/games/{game['id']}").json()
        send((blue, api)[game["turn"]], game, quick_move(game))
        game = api.get(f"/api/games/{game['id']}").json()
    undo = Table(page, game["id"]).result.locator(".undo")
    expect(undo).to_be_visible()
    assert game["undo_until"] == pytest.approx(game["now"] + 60, abs=30)

    blue.post(f"/api/games/{game['id']}/rematch")

    expect(undo).to_be_hidden()
    decline(page)


def test_an_empty_table_starts_only_after_a_question_and_guests_learn_who_closed_it(page, blue):
    own = Table.new(page, "stud", ME, FRIEND)
    page.get_by_role("button", name="Start without the others").click()
    page.get_by_role("button", name="Wait").click()
    assert own.game["status"] == "waiting"

    seats = [{"name": "Blue"}, FRIEND, FRIEND]
    table = Table(
        page, blue.post("/api/games", json={"rules": "stud", "players": seats}).json()["id"]
    )
    table.open().page.get_by_role("textbox", name="Your name").fill("Blue")
    page.get_by_role("button", name="Take a seat").click()
    expect(page.locator("#join")).to_contain_text("for this game only")
    expect(page.locator("#join").get_by_role("alert")).to_contain_text("another name")
    page.get_by_role("textbox", name="Your name").fill("Green")
    page.get_by_role("button", name="Take a seat").click()
    expect(page.locator("#join")).to_be_hidden()
    blue.post(f"/api/games/{table.id}/leave")

    expect(table.result).to_contain_text("Blue closed the waiting room")
    expect(table.result.get_by_role("button")).to_have_count(0)
