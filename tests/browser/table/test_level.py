"""The levels in a result, which come after it is shown."""

from playwright.sync_api import expect

from tests.browser.legibility import illegible
from tests.browser.table.driver import ME, Table
from tests.browser.table.test_result import OVERFLOW, SHORT
from tests.servers import finish, new_game, send, wait_for


def test_levels_fill_in_without_moving_anything_and_go_with_an_undo(new_page, api_of, violations):
    page, held = new_page(locale="hr"), []
    page.route("**/level", lambda route: held.append(route))
    table = Table.create(page, "yamb", ME, {"name": "Blue"}).open_at_last_turn()
    rows, own = page.locator("#places [data-side]"), page.locator("#own-level")

    def boxes():
        return [page.locator(each).bounding_box() for each in ("#again", "#places", "#level")]

    with page.expect_request("**/level", timeout=90_000):
        finish(api_of(page), table.game)
    expect(page.locator("#luck .sum")).to_be_visible()
    before = boxes()
    page.unroute("**/level")

    expect(own).to_contain_text("≈", timeout=60_000)
    expect(rows).to_contain_text(["razina", "razina"])
    assert boxes() == before
    assert (page.evaluate(OVERFLOW), illegible(page), violations(page)) == ([0] * 4, [], [])

    table.press(table.undo_button)
    expect(own).to_have_count(0)
    finish(api_of(page), table.game)
    expect(own).to_be_visible(timeout=60_000)
    expect(rows).to_contain_text(["razina", "razina"])


def test_an_assisted_result_says_so_once_and_has_each_level_under_its_name(page, api):
    game = new_game(api, "stud", [ME, {"bot": "easy"}], set=SHORT)
    game = send(api, game, {"type": "roll"}).json()
    address = f"/api/games/{game['id']}"
    wait_for(lambda: api.post(f"{address}/hint", json={"version": game["version"]}).is_success, 180)
    finish(api, api.get(address).json())

    table = Table(page, game["id"]).open()

    expect(page.locator("#places .who [data-side]")).to_contain_text(["level", "level"])
    expect(table.result).to_contain_text("stays out of the high scores and your level")
    assert table.result.inner_text().lower().count("with help") == 1
