"""Making and restoring a backup, and handing over a file, on either host."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.device.saved_formats import SAVED, check_history
from tests.web.pages.games import play, save_sheet, start

AN_INSTALLED_IPHONE = """
navigator.standalone = true;
Object.defineProperty(navigator, "maxTouchPoints", {value: 5});
navigator.canShare = () => true;
window.shared = [];
navigator.share = async ({files}) => {
  if (shared.push(files[0].name) === 1) throw new DOMException("Late.", "NotAllowedError");
};
"""


def restore(page, content):
    file = {"name": "backup", "mimeType": "application/gzip", "buffer": content}
    page.get_by_label("Restore").set_input_files(file)
    return page.locator("#restored")


@pytest.mark.both_hosts
def test_a_backup_brings_everything_back_after_deleting_and_twice_changes_nothing(page, api_of):
    api = api_of(page)
    finished = play(api, "stud")
    start(api, save_sheet(api, extends="yamb", name="Ours"))
    page.goto("/me")
    page.get_by_label("Dark").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up").click()
    backup = download.value.path().read_bytes()
    assert download.value.suggested_filename.endswith(".jsonl.gz")
    page.evaluate("localStorage.setItem('another site', 'stays')")

    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Pull up a chair")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "system")
    api = api_of(page)
    assert api.get("/api/games").json()["games"] == []
    assert page.evaluate("localStorage['another site']") == "stays"

    page.goto("/me")
    expect(restore(page, backup)).to_have_text("2 games are restored.")
    expect(page.get_by_role("heading", level=1)).to_have_text("Red")
    expect(page.get_by_label("Dark")).to_be_checked()
    games = api.get("/api/games").json()
    expect(restore(page, backup)).to_have_text(
        "There were no new games in it. 2 were here already."
    )

    assert api.get("/api/games").json() == games
    assert [sheet["name"] for sheet in api.get("/api/sheets").json()["sheets"]] == ["Ours"]
    (score,) = api.get("/api/scores?rules=stud").json()["scores"]
    assert score["total"] == finished["players"][0]["total"]


@pytest.mark.both_hosts
def test_the_saved_backup_and_a_released_export_are_one_history(page, api):
    page.goto("/me")

    expect(restore(page, (SAVED / "backup-1.jsonl.gz").read_bytes())).to_contain_text("restored")
    check_history(api, as_copies=True)
    export = (SAVED / "export-1.zip").read_bytes()
    expect(restore(page, export)).to_contain_text("There were no new games in it")


def test_a_file_that_is_cut_short_is_refused_and_one_bad_game_is_named(page):
    whole = (SAVED / "backup-1.jsonl.gz").read_bytes()
    header, *games = gzip.decompress(whole).splitlines()
    page.goto("/me")

    restore(page, whole[:-20])
    expect(page.locator("#backup").get_by_role("alert")).to_contain_text("damaged or cut short")
    games[1] = json.dumps(json.loads(games[1]) | {"moves": "<b>"}).encode()
    said = restore(page, b"\n".join([header, *games]))

    expect(said).to_contain_text("1 could not be read. Game 2: “<b>” is not a move.")
    expect(page.locator("#backup").get_by_role("alert")).to_be_hidden()


@pytest.mark.both_hosts
@pytest.mark.without_coach
def test_an_installed_iphone_app_shares_a_file_in_place_of_downloading_it(new_page, api_of):
    page = new_page()
    page.add_init_script(AN_INSTALLED_IPHONE)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    game = start(api_of(page))
    page.goto(f"/games/{game['id']}")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Download the record").click()
    page.get_by_role("dialog", name="Your file is ready").get_by_role(
        "button", name="Share"
    ).click()

    page.wait_for_function("() => shared.length === 2")
    assert page.evaluate("shared[1]").endswith(f"{game['id']}.txt")
    assert downloads == []


@pytest.mark.both_hosts
def test_drills_and_a_language_that_0_2_0_left_in_the_browser_are_in_the_backup(new_page, host):
    page = new_page()
    missed = {"position": ".12346", "own": False, "state": "missed", "count": 1, "time": 1.7e12}
    left = json.dumps({"count": 1, "batch": 1, "answers": [missed]})
    page.goto("/import")
    page.evaluate("left => localStorage['fivedice.drills.yatzee'] = left", left)
    if host == "site":
        page.evaluate("""localStorage['fivedice.language'] = '"hr"'""")
    else:
        page.context.add_cookies([{"name": "language", "value": "hr", "url": page.url}])
    page.reload()
    page.wait_for_function("() => !localStorage['fivedice.drills.yatzee']")
    page.goto("/me")
    with page.expect_download() as download:
        page.locator("#export").click()

    other = new_page()
    other.goto("/me")
    said = restore(other, download.value.path().read_bytes())

    expect(other.locator("html")).to_have_attribute("lang", "hr")
    expect(said).to_have_text("U njoj nema novih igara.")
    expect(said).to_be_in_viewport()
    other.goto("/drills?rules=yatzee")
    other.wait_for_url(lambda url: "position=.12346&" in url)
    expect(other.locator("#tally")).to_contain_text("1")
