"""Dice that roll, moments, and sound. Unlike the other tests, most of these let things move."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import ME, Table

NEAR_THE_BONUS = "rules: yatzee\n66661 score sixes\n55551 score fives\n44441 score fours\n33312"
SHORT = {"rows": ["chance"], "yatzee_bonus": 0}
LISTEN = """
localStorage["fivedice.settings"] = '{"sound": true, "vibration": true}';
window.notes = [];
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push(pattern.reduce((sum, each) => sum + each));
OscillatorNode.prototype.start = function () { notes.push(this.frequency.value); };
OscillatorNode.prototype.stop = () => {};
"""
# Notes each movement as it starts, and holds it there.
FREEZE = """() => {
  window.moving = [];
  const look = () => {
    for (const each of document.getAnimations()) {
      if (moving.includes(each) || each.effect.target.closest(".shaking")) continue;
      moving.push(each);
      each.pause();
    }
    requestAnimationFrame(look);
  };
  look();
}"""
NO_LONG_TIMERS = """() => {
  const soon = setTimeout;
  setTimeout = (work, delay, ...rest) => (delay > 1000 ? 0 : soon(work, delay, ...rest));
}"""
FACING_THE_PLAYER = """cubes => cubes.map((cube) => {
  const [landing] = cube.getAnimations();
  const { endTime } = landing.effect.getComputedTiming();
  landing.currentTime = endTime - 1;
  const widths = [...cube.querySelectorAll("i")].map((face) => face.getBoundingClientRect());
  const areas = widths.map(({ width, height }) => width * height); // The nearest is the largest.
  return [areas.indexOf(Math.max(...areas)) + 1, endTime];
})"""


@pytest.fixture
def lively(new_page):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(LISTEN)
    return page


def test_cubes_land_on_the_rolled_faces_in_under_half_a_second_and_can_be_tapped_in_the_air(
    lively, server
):
    table = Table.create(lively, "yamb")
    table.choose_salt(server, lambda thrown: len(set(thrown(0, 6))) == 6)
    table.open().page.evaluate(FREEZE)

    table.roll()

    landed = lively.locator(".cube:visible").evaluate_all(FACING_THE_PLAYER)
    assert [face for face, _time in landed] == table.game["dice"]
    assert max(time for _face, time in landed) < 500
    table.dice.nth(2).click()
    assert table.marks == [2]
    expect(lively.locator(".cube:visible")).to_have_count(5)


def test_only_the_thrown_dice_tumble_and_they_go_on_until_the_host_has_rolled(lively):
    table = Table.at(lively, "rules: yamb\n133346")
    lively.route("**/moves", lambda route: None)
    table.dice.nth(1).click()

    table.roll_button.click()

    spins = "cubes => cubes.map(cube => cube.getAnimations()[0].effect.getTiming().iterations)"
    assert lively.locator(".cube:visible").evaluate_all(spins) == [float("inf")] * 5


def test_points_fly_to_their_cell_before_the_phone_turns_to_the_next_player(lively):
    table = Table.new(lively, "yatzee", ME, {"name": "Blue"})
    table.roll()
    lively.evaluate(FREEZE)

    table.write("chance")

    points = lively.locator("#flying-points")
    expect(points).to_have_text(str(table.game["players"][0]["total"]))
    points.evaluate("it => it.getAnimations()[0].currentTime = 400")
    there, cell = points.bounding_box(), lively.locator("[data-cell=chance]").bounding_box()
    assert there["y"] + there["height"] / 2 == pytest.approx(cell["y"] + cell["height"] / 2, abs=2)
    expect(table.prompt).to_contain_text("Your turn, Blue.")
    expect(table.tabs.nth(1)).to_have_attribute("aria-pressed", "true")


def test_a_moment_is_shown_said_heard_and_felt_and_an_undo_takes_its_mark_away(lively):
    table = Table.at(lively, NEAR_THE_BONUS)
    table.write("ones")
    plain = lively.evaluate("buzzes.pop()")
    assert lively.evaluate("notes") == []
    table.undo()

    table.write("threes")

    expect(lively.locator(".moment")).to_have_text("Bonus! +35")
    expect(table.speech).to_contain_text("Bonus! +35")
    assert lively.evaluate("notes.length") > 0
    assert lively.evaluate("buzzes.pop()") > plain
    table.undo()
    expect(lively.locator(".moment")).to_have_count(0)


def test_with_reduced_motion_a_moment_has_a_still_mark(page, server, violations):
    table = Table.create(page, "yatzee")
    table.choose_salt(server, lambda thrown: len(set(thrown(0, 5))) == 1)
    table.open().page.evaluate(NO_LONG_TIMERS)  # So the mark stays for axe.

    table.roll()

    expect(page.locator(".moment")).to_have_text("Five alike!")
    assert page.evaluate("document.getAnimations().length") == 0
    assert violations(page) == []


@pytest.mark.parametrize("mine", ["66666", "11223"])
def test_a_win_rises_and_a_loss_falls(lively, mine):
    rows = ("ones", "twos", "threes", "fours", "fives", "sixes")
    turns = "".join(f"12246 score {row}\n{mine} score {row}\n" for row in rows)
    head = "rules: stud\nset: rows = ['chance']\nset: yatzee_bonus = 0\nplayers: Blue, Red\n"
    table = Table.at(lively, f"{head}{turns}12246 score chance\n{mine}")

    table.write("chance")

    expect(table.result).to_have_attribute("data-moment", "win" if mine == "66666" else "loss")
    expect(table.result).to_be_visible()
    notes = lively.evaluate("notes")
    assert (notes[-1] > notes[0]) == (mine == "66666")


@pytest.mark.parametrize("answer", ["Yes", "No, thanks", "Roll"])
def test_sound_is_offered_once_after_the_first_turn(page, answer):
    table, offer = Table.new(page, "stud"), page.locator("#sound-offer")
    expect(offer).to_be_hidden()
    table.play_turn()
    expect(offer).to_be_visible()

    page.locator("#tray button", has_text=answer).click()

    expect(offer).to_be_hidden()
    table.settle()
    Table.new(page, "stud").play_turn()
    expect(offer).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("switch", name="Sound")).to_be_checked(checked=answer == "Yes")


def test_a_small_cell_is_named_before_it_is_written_even_with_no_roll_left(new_page):
    page = new_page(has_touch=True)
    table = Table.at(page, "rules: jamb-10\n133346 keep 333 333125 keep 333 333126")

    table.cell("free:threes").tap()

    expect(table.prompt).to_have_text("Tap again to write 9 in Threes (Free).")
    assert table.game["players"][0]["cells"] == {}
