"""The result: one screen, the way to the sheet and back, and its picture."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LANDSCAPE, PHONE
from tests.browser.legibility import illegible
from tests.browser.table.driver import ME, Table
from tests.servers import finish, new_game, send

SHORT = {"rows": ["chance"], "yatzee_bonus": 0}
LONG_NAMES = [{"name": f"{letter}leksandra Karađorđević"} for letter in "ABCDEFGH"]
OVERFLOW = """() => [document.documentElement, document.querySelector("#result")]
  .flatMap((it) => [it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth])"""


def keep_score(api, game):
    while not game["finished"]:
        option = game["options"][0]
        move = {"type": "write", "cell": option["cell"], "points": option["possible"][1]}
        game = send(api, game, move).raise_for_status().json()
    return game


@pytest.mark.parametrize(
    ("players", "mode"), [(1, "dice"), (2, "dice"), (3, "dice"), (5, "dice"), (8, "pad")]
)
def test_a_rematchs_result_needs_no_scrolling(new_page, api_of, players, mode):
    page = new_page(locale="hr")
    api, play = api_of(page), keep_score if mode == "pad" else finish
    first = play(api, new_game(api, "stud", LONG_NAMES[:players], set=SHORT, mode=mode))
    game = play(api, api.post(f"/api/games/{first['id']}/rematch").json())
    Table(page, game["id"]).open()
    expect(page.locator("#praise")).to_be_visible(timeout=180_000)
    expect(page.locator("#level .figures")).to_have_count(int(mode == "dice"), timeout=60_000)
    expect(page.locator("#series")).to_have_count(int(players > 1))
    inks = {name["name"]: str(seat) for seat, name in enumerate(LONG_NAMES)}
    for row in page.locator("#places li").all():
        assert row.get_attribute("data-seat") == inks[row.locator(".name").text_content()]

    for size in (PHONE, LANDSCAPE):
        page.set_viewport_size(size)
        assert page.evaluate(OVERFLOW) == [0] * 4
        assert illegible(page) == []


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_a_pad_is_corrected_after_its_end_and_shared_as_a_picture(page, api, violations):
    game = keep_score(api, new_game(api, "stud", [ME, {"name": "Blue"}], set=SHORT, mode="pad"))
    table = Table(page, game["id"]).open()
    expect(table.result.get_by_role("heading")).to_have_text("A draw")
    expect(page.locator("#luck")).to_have_text("Red's best entry was 6 in Sixes.")

    page.get_by_role("button", name="See the sheet").click()
    table.cell("sixes").click()
    page.locator("#entry-points").get_by_role("button", name="24", exact=True).click()
    page.locator("#entry-write").click()
    expect(table.cell("sixes")).to_have_text("24")
    page.get_by_role("button", name="See the result").click()
    page.wait_for_function("() => !history.state?.dialogs")  # Its step is taken back.
    page.get_by_role("button", name="See the sheet").click()
    expect(table.cell("sixes")).to_be_visible()
    page.evaluate("history.back()")

    expect(table.result.get_by_role("heading")).to_have_text("Red wins")
    page.evaluate("""() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.drawn = [];
      CanvasRenderingContext2D.prototype.fillText = function (...all) {
        drawn.push(all[0]);
        fillText.apply(this, all);
      };
    }""")
    page.get_by_role("button", name="Share", exact=True).click()
    assert violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    drawn = " ".join(page.evaluate("drawn"))
    red, blue = (player["total"] for player in table.game["players"])
    assert "Sixes 24 6" in drawn
    assert f"Total Red {red} Blue {blue}" in drawn


def test_a_phone_that_can_share_files_is_handed_the_picture(new_page):
    page = new_page()
    page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async it => shared = it"
    )
    Table.create(page, "stud").open_at_last_turn().play_turn()

    page.get_by_role("button", name="Share", exact=True).click()
    page.get_by_role("button", name="Share the picture").click()

    page.wait_for_function("() => window.shared?.files[0].size > 10_000")


def test_a_dialog_that_has_scrolled_keeps_its_way_out_in_view(page):
    page.set_viewport_size({"width": 360, "height": 320})
    Table.create(page, "stud").open_at_last_turn().play_turn()
    page.get_by_role("button", name="Share", exact=True).click()
    dialog = page.get_by_role("dialog")

    assert dialog.evaluate("it => (it.scrollTo(0, it.scrollHeight), it.scrollTop)") > 0

    expect(dialog.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)


def test_a_first_game_is_no_record_but_beating_it_is(page, api):
    def played(pick):
        game = new_game(api, "stud", [ME], set=SHORT)
        while not game["finished"]:
            best = game["options"] and pick(game["options"], key=lambda option: option["points"])
            move = {"type": "score", "cell": best["cell"]} if best else {"type": "roll"}
            game = send(api, game, move).json()
        Table(page, game["id"]).open()
        return game["players"][0]["total"]

    first = played(min)
    expect(page.locator("#personal-best")).to_be_hidden()

    while played(max) <= first:
        expect(page.locator("#personal-best")).to_be_hidden()

    expect(page.locator("#personal-best")).to_have_text("A new personal best!")


def test_a_result_prints_as_its_sheet_and_an_undo_elsewhere_closes_its_picture(page):
    table = Table.create(page, "stud").open_at_last_turn()
    table.play_turn()
    page.emulate_media(media="print")
    expect(table.cell("chance")).to_be_visible()
    expect(page.locator("#result, #tray").locator("visible=true")).to_have_count(0)
    page.emulate_media(media="screen")
    page.get_by_role("button", name="Share", exact=True).click()
    expect(page.locator("#picture")).to_be_visible()

    table.move({"type": "undo"})

    expect(page.locator("#picture")).to_be_hidden()
