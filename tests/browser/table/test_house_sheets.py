"""Rules that only some tables play, at the table."""

from playwright.sync_api import expect

from tests.browser.table.driver import FRIEND, ME, Table
from tests.servers import quick_move

FOUR = [{"name": name} for name in ("Red", "Blue", "Green", "Gold")]
SHORT_YAMB = {
    "dice": 5,
    "columns": ["two-rolls"],
    "rows": ["max", "min"],
    "bonus.steps": [[20, 30], [31, 40]],
    "product.at": 60,
    "product.points": 40,
}
IN_PAIRS = {**SHORT_YAMB, "pairs": True}


def write(table, **points):
    for cell, number in points.items():
        table.move({"type": "write", "cell": cell, "points": number})


def test_the_sums_tell_of_the_next_step_and_of_the_products_bonus(page):
    table = Table.create(page, "yamb", mode="pad", set=SHORT_YAMB)
    write(table, sixes=18, ones=4, max=27, min=8)
    table.open()

    expect(table.sum("upper", "two-rolls").locator("*")).to_have_text(["52", "9 to +40"])
    expect(table.sum("product", "two-rolls").locator("*")).to_have_text(["116", "with 40"])
    write(table, fives=10)
    table.open()
    expect(table.sum("upper", "two-rolls").locator("*")).to_have_text(["72", "with 40"])


def test_a_rising_bonus_lists_its_steps_and_narrow_columns_say_which_is_next(page):
    table = Table.create(page, "jamb-10", mode="pad", set={"bonus.steps": [[20, 30], [31, 40]]})
    write(table, **{"free:sixes": 24})
    table.open()

    expect(page.locator(".bonus-steps")).to_have_text("Bonus: +30 from 20, +40 from 31")
    expect(page.locator("[data-needs=free] *")).to_have_text(["7", "+40"])
    expect(page.locator("[data-needs=down] *")).to_have_text(["20", "+30"])
    expect(page.locator("[data-needs=down] small")).to_be_in_viewport()


def test_a_game_in_pairs_is_played_to_the_pairs_result(page):
    table = Table.new(page, "yamb", *FOUR, set=IN_PAIRS)
    expect(page.locator("#pairs p")).to_have_text(["Red & Green 0", "Blue & Gold 0"])

    for _turn in range(4 * 8):
        table.play_turn()

    game = table.game
    first, second = sorted(game["pairs"], key=lambda pair: pair["place"])
    totals = [game["players"][seat]["total"] for seat in first["seats"]]
    assert sum(totals) == first["total"] >= second["total"]
    assert set(first["label"].split(" & ")) <= set(game["winners"])
    expect(page.locator("#places .name")).to_have_text([first["label"], second["label"]])
    expect(table.result.locator("h2")).to_contain_text(first["label"])
    expect(page.locator("#pairs")).to_contain_text(str(abs(first["total"])))


def test_friends_choose_their_pair_and_hear_who_declines_the_rematch(new_page):
    seats = ME, FRIEND, FRIEND, {"name": "Gold", "guest": True}
    red = Table.new(new_page(), "yamb", *seats, set=IN_PAIRS)
    blue, green = (Table(new_page(), red.id).open() for _friend in range(2))

    blue.page.get_by_role("textbox", name="Your name").fill("Blue")
    blue.page.keyboard.press("Enter")
    expect(blue.page.get_by_role("button", name="Join pair 1")).to_be_focused()
    blue.page.get_by_role("button", name="Join pair 1").click()
    expect(red.page.locator("#waiting-room .name")).to_have_text(
        ["Red", "Blue", "Free seat", "Gold"]
    )
    expect(green.page.locator("#join button:visible")).to_have_text(["Join pair 2"])
    green.page.get_by_role("textbox", name="Your name").fill("Green")
    green.page.keyboard.press("Enter")
    expect(red.page.locator("#pairs p")).to_have_text(["Red & Blue 0", "Green & Gold 0"])

    while not (game := red.game)["finished"]:
        mover = (red, green, blue, red)[game["turn"]]
        mover.move(quick_move(mover.game))
    red.page.get_by_role("button", name="Rematch").click()
    red.page.wait_for_url(lambda address: red.id not in address)
    expect(red.page.locator("#pairs")).to_be_visible()
    blue.page.request.post(f"/api/games/{red.game['rematch']}/leave")

    expect(red.page.locator("#note")).to_contain_text("Blue has declined. A bot takes that seat.")
