"""Inviting a friend without a link, and telling whoever is left out."""

from playwright.sync_api import expect

from tests.browser.table.driver import FRIEND, ME, Table
from tests.browser.table.test_endings import ended_for_three, play_out, with_blue


def test_a_friend_who_is_invited_declines_and_then_accepts(page, new_page, violations):
    blue = new_page()
    met = Table.create(page, "stud", ME, FRIEND)
    blue.request.post(f"/api/games/{met.id}/join", data={"name": "Blue"})
    red = Table.new(page, "yamb", ME, FRIEND, clock=3600)

    page.get_by_role("button", name="Invite Blue").click()
    expect(page.locator("#waiting-room li").last).to_contain_text("invited")
    Table(blue, red.id).open()
    expect(blue.locator("#waiting-room")).to_contain_text("Red has kept a seat for you.")
    expect(blue.locator("#terms")).to_have_text("1 hour a turn")
    assert violations(blue) == []
    blue.get_by_role("button", name="Decline").click()
    blue.get_by_role("dialog").get_by_role("button", name="Decline").click()
    blue.wait_for_url("/")

    expect(page.locator("#invitations")).to_contain_text("Blue can't play this time.")
    assert violations(page) == []
    with page.expect_response("**/invitations/*"):
        page.get_by_role("button", name="Invite Blue").click()
    blue.goto("/friends")
    assert violations(blue) == []
    blue.get_by_role("button", name="Accept").click()
    blue.wait_for_url(f"/games/{red.id}")
    expect(red.prompt).to_contain_text("Your turn")


def test_a_double_tap_invites_and_does_not_take_it_back(new_page, server):
    page = new_page(has_touch=True)
    met = Table.create(page, "stud", ME, FRIEND)
    server.client().post(f"/api/games/{met.id}/join", json={"name": "Blue"})
    table = Table.new(page, "yamb", ME, FRIEND)
    box = page.get_by_role("button", name="Invite Blue").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    methods = []
    page.on("request", lambda sent: "/invitations/" in sent.url and methods.append(sent.method))

    page.touchscreen.tap(*middle)
    page.wait_for_timeout(150)
    page.touchscreen.tap(*middle)

    expect(page.get_by_role("button", name="Take back the invitation")).to_be_visible()
    assert (methods, table.game["players"][1]["invited"]) == (["PUT"], True)


def test_a_withdrawn_invitation_leaves_the_page_once_it_is_refused(page, server):
    met, blue = Table.create(page, "stud", ME, FRIEND), server.client()
    blue.post(f"/api/games/{met.id}/join", json={"name": "Blue"})
    (red,) = blue.get("/api/friends").json()["friends"]
    game = blue.post(f"/api/friends/{red['id']}/game").json()
    page.goto("/friends")
    blue.delete(f"/api/games/{game['id']}/invitations/{red['id']}").raise_for_status()

    page.get_by_role("button", name="Accept").click()

    expect(page.locator("#notice")).to_have_text("That invitation is no longer open.")
    expect(page.get_by_role("button", name="Accept")).to_have_count(0)


def test_whoever_loses_the_last_seat_is_told(page, server):
    red, blue = server.client(), server.client()
    game = red.post("/api/games", json={"rules": "stud", "players": [ME, FRIEND]}).json()
    table = Table(page, game["id"]).open()

    blue.post(f"/api/games/{table.id}/join")

    expect(table.note).to_have_text("Somebody else got the last seat. You can still watch.")


def test_whoever_is_passed_over_with_the_table_open_is_told_there_and_not_again(page, server):
    blue, green = server.client(), server.client()
    ended = ended_for_three(page, blue, green)
    blue.post(f"/api/games/{ended.id}/rematch")
    table = Table(page, green.post(f"/api/games/{ended.id}/rematch").json()["id"]).open()
    expect(page.get_by_role("dialog")).to_contain_text("No clock.")

    blue.post(f"/api/table/{table.id}/pass-over/{table.game['version']}").raise_for_status()

    expect(table.note).to_have_text("The others have gone on without you.")
    page.goto("/")
    expect(page.get_by_text("went on without you")).to_have_count(0)


def test_a_watcher_follows_the_rematch_from_the_result(page, new_page, server):
    blue = server.client()
    ended = with_blue(page, blue)
    play_out(ended, blue)
    watcher = Table(new_page(), ended.id).open().page

    rematch = blue.post(f"/api/games/{ended.id}/rematch").json()

    watcher.get_by_role("button", name="Watch the rematch").click()
    watcher.wait_for_url(f"/games/{rematch['id']}")
