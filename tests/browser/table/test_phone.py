"""The table as an app: installed, light, quick on a slow link, and patient without one."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import Table
from tests.servers import Server, wait_for

KEPT = "async path => Boolean(await caches.match(path, {ignoreVary: true}))"


def test_the_browser_reads_a_manifest_with_all_that_installing_needs(page):
    Table.new(page, "yamb")

    read = page.context.new_cdp_session(page).send("Page.getAppManifest")

    manifest = json.loads(read["data"])
    assert read["errors"] == []
    assert [manifest[key] for key in ("name", "start_url", "display")] == [
        "fivedice",
        "/",
        "standalone",
    ]
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        width = int.from_bytes(page.request.get(icon["src"]).body()[16:20])
        assert icon["sizes"] == f"{width}x{width}"


def test_the_first_load_is_under_150_kb_and_all_from_this_server(new_page, server):
    page = new_page(locale="hr")
    Table.new(page, "jamb-10", *({"name": name} for name in "ABCDE"))

    loads = page.evaluate(
        """() => ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
             .map(load => [load.name, load.transferSize])"""
    )

    assert all(address.startswith(server.url) and size for address, size in loads)
    print(f"First load: {sum(size for _address, size in loads)} bytes in {len(loads)} requests")
    assert sum(size for _address, size in loads) < 150_000


@pytest.mark.parametrize(
    ("control", "feedback"),
    [
        ("dice-tray button", "dice-tray [aria-pressed=true]"),
        ("#roll", ".shaking"),
        ("[data-cell='free:threes']", ".written"),
        ("[data-cell='announce:threes']", ".pending"),
    ],
)
def test_a_tap_shows_by_the_next_frame_while_the_server_is_silent(page, control, feedback):
    Table.at(page, "rules: yamb\n133346")
    page.route("**/moves", lambda route: None)

    before, after = page.evaluate(
        """async ([control, feedback]) => {
          const before = document.querySelectorAll(feedback).length;
          document.querySelector(control).click();
          await new Promise(requestAnimationFrame);
          return [before, document.querySelectorAll(feedback).length];
        }""",
        [control, feedback],
    )

    assert before == 0 < after


def test_a_move_that_gets_no_answer_is_taken_off_the_sheet_and_says_so(page):
    table = Table.at(page, "rules: yatzee\n23344")
    page.route("**/moves", lambda route: route.abort(), times=1)

    table.cell("fours").click()

    expect(table.note).to_contain_text("The server can't be reached.")
    expect(page.locator(".written")).to_have_count(0)
    table.write("threes")


def test_a_socket_that_falls_silent_is_replaced(new_page):
    page = new_page()
    sockets = []
    page.clock.install()
    page.route_web_socket("**/live", lambda socket: sockets.append(socket))
    table = Table.at(page, "rules: yatzee\n23344")
    wait_for(lambda: page.evaluate("0") or sockets)
    page.route_web_socket("**/live", lambda socket: socket.connect_to_server())
    table.move({"type": "score", "cell": "fours"})
    expect(table.written_cells).to_have_count(0)

    page.clock.run_for(7000)

    expect(table.written_cells).to_have_text(["8"])


def test_without_the_server_a_reload_shows_the_last_position_and_resumes(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = new_page(base_url=server.url, service_workers="allow")
        table = Table.new(page, "yamb")
        wait_for(lambda: page.evaluate(KEPT, f"/games/{table.id}"))
        table.play_turn()
        table.roll()
        faces = table.faces
        server.kill()

        page.reload()
        expect(page.locator("#offline")).to_contain_text("No connection.")
        expect(table.written_cells).to_have_count(1)
        assert table.faces == faces
        other = page.context.new_page()
        other.goto("/scores")
        expect(other.get_by_role("heading")).to_have_text("No connection")

        server.start()
        expect(page.locator("#offline")).to_be_hidden()
        expect(other.get_by_role("heading", name="No connection")).to_be_hidden()
        table.roll()


def test_an_upgrade_leaves_no_stale_scripts(new_page, tmp_path):
    """Not even in a page that stays open. The new release has one more line in a module."""
    (tmp_path / "release").mkdir()
    with Server(tmp_path, env={"PYTHONPATH": str(tmp_path / "release")}) as server:
        page = new_page(base_url=server.url, service_workers="allow")
        table = Table.new(page, "yamb")
        wait_for(lambda: page.evaluate(KEPT, f"/games/{table.id}"))
        old_caches = set(page.evaluate("caches.keys()"))
        server.kill()
        (tmp_path / "release" / "sitecustomize.py").write_text(
            "import pathlib, shutil\n"
            "new = pathlib.Path(__file__).with_name('static')\n"
            "from fivedice.pages import assets\n"
            "assets.FOLDER = shutil.copytree(assets.FOLDER, new)\n"
            "with (assets.FOLDER / 'table/core/words.js').open('a') as script:\n"
            "    script.write('document.documentElement.dataset.upgraded = `yes`;')\n"
        )
        server.start()

        expect(page.locator("html")).to_have_attribute("data-upgraded", "yes")
        wait_for(lambda: not old_caches & set(page.evaluate("caches.keys()")))


SPIES = """
window.used = [];
navigator.vibrate = () => used.push("vibration");
AudioBufferSourceNode.prototype.start = () => used.push("sound");
navigator.wakeLock.request = async () => {
  used.push("awake");
  return {release: () => used.push("asleep")};
};
"""


def test_sound_and_vibration_are_off_until_chosen_and_the_screen_stays_awake_in_a_game(new_page):
    page = new_page()
    page.add_init_script(SPIES)
    table = Table.new(page, "stud")
    table.play_turn()
    assert page.evaluate("used") == ["awake"]

    table.set("sound")
    table.set("vibration")
    table.open_at_last_turn().play_turn()

    expect(table.result).to_be_visible()
    assert set(page.evaluate("used")) == {"awake", "sound", "vibration", "asleep"}


WAKE_LOCK_AS_IN_SAFARI = """
window.locks = [];
let isTapped = false;
addEventListener("click", () => (isTapped = true), true);
navigator.wakeLock.request = async () => {
  window.wasAsked = true;
  if (!isTapped) throw new DOMException("", "NotAllowedError");
  locks.push({release() {}});
  return locks.at(-1);
};
"""


def test_a_wake_lock_that_is_refused_or_taken_back_is_asked_for_again(new_page):
    page = new_page()
    page.add_init_script(WAKE_LOCK_AS_IN_SAFARI)
    Table.new(page, "stud")
    wait_for(lambda: page.evaluate("window.wasAsked"))
    assert page.evaluate("locks.length") == 0

    for _tap in range(2):
        page.evaluate("document.body.click()")
        assert page.evaluate("locks.length") == 1

    page.evaluate("locks[0].onrelease()")
    assert page.evaluate("locks.length") == 2


def test_on_plain_http_what_needs_https_is_simply_absent(new_page):
    page = new_page()
    page.add_init_script(
        """for (const name of ["wakeLock", "clipboard", "serviceWorker", "share"]) {
             delete Navigator.prototype[name];
           }
           delete Crypto.prototype.subtle;
           delete Crypto.prototype.randomUUID;"""
    )
    table = Table.create(page, "stud").open_at_last_turn()
    table.play_turn()

    page.get_by_role("button", name="Menu").click()
    page.locator("#open-fairness").click()
    expect(page.locator("#fairness-answer")).to_contain_text(
        "Yes. These are the dice that were sealed"
    )
    page.keyboard.press("Escape")
    expect(page.locator("#fairness")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("switch", name="Keep the screen awake")).to_be_hidden()
    page.get_by_role("button", name="Share the link").click()
    expect(page.get_by_role("textbox", name="Link to this game")).to_have_value(page.url)
    expect(page.get_by_role("button", name="Copy the link")).to_be_hidden()
