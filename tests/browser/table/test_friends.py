"""Several browsers at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import FRIEND, ME, Table
from tests.servers import PHONE_ADDRESS, Server


def join(page, organiser, name="Blue"):
    table = Table(page, organiser.id).open()
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("button", name="Take a seat").click()
    expect(page.locator("#join")).to_be_hidden()
    return table


def test_two_browsers_finish_a_game_through_a_restart_and_take_a_rematch(new_page, tmp_path):
    with Server(tmp_path) as server:
        red = Table.new(new_page(base_url=server.url), "stud", ME, FRIEND)
        blue = join(new_page(base_url=server.url), red)

        for turn in range(13):
            for table in (red, blue):
                expect(table.page).to_have_title(re.compile("Your turn"))
                table.play_turn()
            if turn == 5:
                server.kill()
                for table in (red, blue):
                    expect(table.page.locator("#offline")).to_be_visible()
                expect(red.written_cells).to_have_count(6)
                server.start()
                for table in (red, blue):
                    expect(table.page.locator("#offline")).to_be_hidden()

        for table in (red, blue):
            expect(table.result).to_contain_text(red.game["winners"][0])
            table.page.get_by_role("button", name="Menu").click()
            table.page.get_by_role("button", name="Are the dice fair?").click()
            verdict = table.page.locator("#fairness-answer")
            expect(verdict).to_contain_text("all 26 rolls")
            expect(verdict).to_contain_text("helped to shuffle")
            table.page.keyboard.press("Escape")
        red.page.get_by_role("button", name="Rematch").click()
        blue.page.get_by_role("button", name="Join the rematch").click()
        for table in (red, blue):
            table.page.wait_for_url(f"/games/{red.game['rematch']}")


def test_the_waiting_room_invites_and_the_organiser_can_start_without_free_seats(page, new_page):
    red = Table.new(page, "yamb", ME, FRIEND, FRIEND)
    expect(page.get_by_role("heading", name="Waiting for 2 players")).to_be_visible()
    expect(page.get_by_role("textbox", name="Link to this game")).to_have_value(page.url)
    code = page.get_by_role("img", name="QR code")
    expect(code).not_to_have_js_property("naturalWidth", 0)

    blue = join(new_page(), red)
    expect(page.locator("#waiting-room li").nth(1)).to_contain_text("Blue")
    expect(blue.page.locator("#start")).to_be_hidden()
    page.get_by_role("button", name="Start without the others").click()

    expect(blue.tabs).to_have_count(2)
    expect(blue.prompt).to_have_text("Red is playing.")
    expect(blue.page).not_to_have_title(re.compile("Your turn"))


def test_a_note_of_whose_turn_it_is_goes_when_the_turn_does(page, new_page):
    red = Table.new(page, "stud", ME, FRIEND)
    blue = join(new_page(), red)
    blue.cell("chance").click()
    expect(blue.note).to_have_text("Red is playing.")

    red.play_turn()

    expect(blue.prompt).to_contain_text("Your turn")
    assert blue.note.is_hidden()


def test_on_ones_own_computer_the_waiting_room_offers_the_home_network(new_page, tmp_path):
    with Server(tmp_path, local=True) as server:
        page = new_page(base_url=server.url)
        red = Table.new(page, "yatzee", ME, FRIEND)

        page.get_by_role("button", name="Play on a phone").click()

        link = page.get_by_role("textbox", name="Link to this game")
        expect(link).to_have_value(re.compile(PHONE_ADDRESS))
        join(new_page(base_url=link.input_value()), red)
        expect(red.tabs.nth(1)).to_contain_text("Blue")


def test_a_watcher_sees_each_roll_and_any_sheet_but_cannot_move(page, new_page):
    red = Table.new(page, "yatzee", ME, {"name": "Blue"})
    watcher = Table(new_page(), red.id).open()

    red.roll()
    expect(watcher.speech).to_contain_text("Red rolls")
    assert watcher.faces == red.faces
    watcher.cell("chance").click()
    expect(watcher.note).to_have_text("You are watching this game.")

    watcher.tabs.nth(1).click()
    red.write("chance")
    expect(watcher.speech).to_contain_text("Red writes")
    expect(watcher.written_cells).to_have_count(0)
    watcher.tabs.first.click()
    expect(watcher.written_cells).to_have_count(1)


def test_closing_the_page_shows_as_not_connected_and_leaving_brings_a_bot(page, new_page):
    red = Table.new(page, "yatzee", ME, FRIEND, bot_pace="fast")
    blue = join(new_page(), red)
    expect(red.tabs.nth(1)).to_have_attribute("data-presence", "connected")

    blue.page.goto("/")
    expect(red.tabs.nth(1)).to_contain_text("not connected")
    blue.open().page.get_by_role("button", name="Menu").click()
    blue.page.get_by_role("button", name="Leave the game").click()
    blue.page.get_by_role("button", name="Leave", exact=True).click()

    expect(red.note).to_have_text("Blue has left. A bot plays on.")
    expect(red.tabs.nth(1)).to_contain_text("left the game")
    red.page.get_by_role("button", name="Menu").click()
    expect(red.page.locator("#leave")).to_have_text("Abandon the game")
    red.page.keyboard.press("Escape")
    red.play_turn()
    expect(red.speech).to_contain_text("Blue writes", timeout=90_000)


def test_a_move_still_goes_through_when_only_a_name_has_changed_meanwhile(new_page):
    page = new_page()
    page.route_web_socket("**/live", lambda socket: None)
    table = Table.at(page, "rules: yatzee\n23344")
    assert page.request.patch(f"/api/games/{table.id}/seats/0", data={"name": "Green"}).ok

    table.cell("fours").click()

    expect(table.written_cells).to_have_text(["8"])


def test_a_move_meant_for_an_older_position_is_not_made(new_page):
    page = new_page()
    page.route_web_socket("**/live", lambda socket: None)
    table = Table.at(page, "rules: yatzee\n23344")
    rolled = table.move({"type": "roll", "hold": []})

    table.cell("fours").click()

    expect(table.note).to_be_visible()
    assert (table.faces, table.game["players"][0]["cells"]) == (rolled["dice"], {})


def test_a_move_whose_answer_is_lost_counts_as_made(page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    table = Table.at(page, "rules: yatzee\n23344")
    page.route("**/moves", lose_the_answer, times=1)

    table.cell("fours").click()

    expect(table.written_cells).to_have_text(["8"])
    table.cell("threes").click()
    expect(table.speech).to_contain_text("Roll the dice first.")
    expect(table.speech).not_to_contain_text("Try again")


def test_the_commitment_is_shown_before_the_first_roll_and_the_secret_is_not(page):
    table = Table.new(page, "yamb")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Are the dice fair?").click()

    expect(page.locator("#fairness-answer")).to_contain_text("So far, yes.")
    expect(page.locator("#commitment")).to_have_text(table.game["commitment"])
    expect(page.locator("#salt")).to_have_text(re.compile("^[0-9a-f]{32}$"))
    expect(page.locator("#secret")).to_have_text("Revealed when the game ends")


@pytest.mark.parametrize("changed", ["nothing", "a roll", "the commitment"])
def test_the_browser_checks_the_dice_for_itself(page, changed):
    def with_another_first_roll(route):
        record = route.fetch().text()
        route.fulfill(body=re.sub(r"(?m)^[1-6]", lambda die: "21"[die[0] == "2"], record, count=1))

    table = Table.new(page, "yatzee")
    table.roll()
    table.dice.first.click()
    table.roll()
    table.open_at_last_turn()
    if changed == "a roll":
        page.route("**/record", with_another_first_roll)
    if changed == "the commitment":
        seen = table.game["commitment"]
        page.evaluate(
            """seen => localStorage["fivedice.games"] =
                 localStorage["fivedice.games"].replaceAll(seen, "0".repeat(64))""",
            seen,
        )

    table.play_turn()

    if changed == "nothing":  # Only a bad verdict comes unasked.
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Are the dice fair?").click()
    verdict = "^Yes.* has checked all 14 rolls" if changed == "nothing" else "^No. These aren't"
    expect(page.locator("#fairness-answer")).to_be_visible()
    expect(page.locator("#fairness-answer")).to_have_text(re.compile(verdict))
