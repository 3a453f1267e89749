"""Kills, second tabs, and storage that is full, refused or from another release."""

import json
import random
import time

import pytest
from playwright.sync_api import expect

from fivedice.device.building.scripts import STATIC
from tests.browser.table.driver import ME, Table
from tests.device.saved_formats import SAVED, check_history
from tests.memory_store import MemoryRecords
from tests.static_host import SUB_PATH, StaticHost

# Plays as fast as the page lets it, and tells of each move once it is shown as made.
PLAY_ON = """async () => {
  for (;;) {
    await new Promise(resume => setTimeout(resume));
    if (document.querySelector(".pending, .shaking")) continue;
    console.log("written", document.querySelectorAll(".written").length);
    (document.querySelector(".open:not([data-column=announce])") ?? roll).click();
  }
}"""
PUT = """async ([name, records]) => {
  const done = asked => new Promise(resolve => (asked.onsuccess = () => resolve(asked.result)));
  const database = await done(indexedDB.open(name));
  const store = database.transaction("records", "readwrite").objectStore("records");
  await Promise.all(Object.entries(records).map(([key, value]) => done(store.put(value, key))));
  database.close();
}"""


@pytest.mark.without_coach
def test_killing_the_browser_in_mid_play_loses_no_move_that_was_shown(phone):
    game_id = Table.new(phone.installed(), "jamb-10").id
    shown, dice = [0], random.Random(1)
    for _kill in range(2):
        page = phone.tab().open(f"/games/{game_id}")
        assert len(Table(page, game_id).game["players"][0]["cells"]) - max(shown) in (0, 1)
        expect(page.locator(".written")).to_have_count(
            len(Table(page, game_id).game["players"][0]["cells"])
        )
        page.on("console", lambda said: shown.extend(map(int, said.text.split()[1:2])))
        page.evaluate(f"void ({PLAY_ON})()")
        wanted = max(shown) + 3
        while max(shown) < wanted:
            page.evaluate("0")
        time.sleep(dice.random() / 100)
        phone.kill()

    kept = Table(phone.tab().open("/"), game_id).game
    assert len(kept["players"][0]["cells"]) >= max(shown) >= 6


@pytest.mark.without_coach
def test_two_tabs_follow_each_other_and_a_race_has_one_winner(phone):
    first = Table.new(phone.installed(), "yatzee", ME)
    second = Table(phone.tab(), first.id).open()
    first.roll()
    expect(second.roll_button).to_contain_text("2 rolls left")
    assert second.faces == first.faces

    at = (time.time() + 0.5) * 1000
    race = "([cell, at]) => setTimeout(() => document.querySelector(cell).click(), at - Date.now())"
    for table, cell in ((first, "ones"), (second, "twos")):
        table.page.evaluate(race, [f"[data-cell={cell}]", at])

    for table in (first, second):
        expect(table.written_cells).to_have_count(1)
        table.settle()
    (cell,) = first.game["players"][0]["cells"]
    assert second.game["players"][0]["cells"].keys() == {cell}
    for table in (first, second):
        expect(table.written_cells).to_have_attribute("data-cell", cell)

    first.page.goto("/me")
    first.page.get_by_role("button", name="Delete everything").click()
    first.page.get_by_role("dialog").get_by_role("button", name="Delete everything").click()
    expect(second.page.get_by_text("There is no such game")).to_be_visible()


@pytest.mark.parametrize(
    ("fault", "said"),
    [("QuotaExceededError", "storage is full"), ("SecurityError", "won't let the game use")],
)
def test_a_move_that_storage_refuses_is_not_shown_as_made_and_can_be_made_later(page, fault, said):
    table = Table.at(page, "rules: yatzee\n23344")
    page.evaluate(
        """name => {
          const {put} = IDBObjectStore.prototype;
          let puts = 0;
          IDBObjectStore.prototype.put = function (...given) {
            if (++puts < 2) return put.apply(this, given);
            IDBObjectStore.prototype.put = put;
            throw new DOMException("No.", name);
          };
        }""",
        fault,
    )

    table.cell("fours").click()

    expect(table.note).to_contain_text(said)
    expect(page.locator(".written")).to_have_count(0)
    table.write("threes")
    assert table.game["players"][0]["cells"] == {"threes": 6}


@pytest.mark.without_coach
def test_a_really_full_quota_refuses_a_new_game_but_can_be_read_and_freed(phone):
    page = phone.tab().open("/import")
    page.evaluate(PUT, [f"fivedice {SUB_PATH}", json.loads((SAVED / "store-2.json").read_bytes())])
    quota = {"origin": phone.site.removesuffix(SUB_PATH), "quotaSize": 1}
    phone.switch_off()  # Chromium remembers for a while that there was room.
    page = phone.tab()
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)

    page.open("/").get_by_role("button", name="Play Yamb", exact=True).click()

    expect(page.locator("#notice")).to_contain_text("storage is full")
    check_history(api := page.api(), as_copies=False)
    assert "Žuti" in api.get("/tally.csv?rules=stud").text
    for game in api.get("/api/games?rules=stud&status=finished").json()["games"]:
        api.delete(f"/api/games/{game['id']}").raise_for_status()
    assert "Žuti" not in api.get("/tally.csv?rules=stud").text
    api.delete("/api/scores?rules=yatzee").raise_for_status()
    assert api.get("/api/scores?rules=yatzee").json()["scores"] == []
    api.delete("/api/me").raise_for_status()
    assert api.get("/api/games").json()["games"] == []


def test_the_saved_store_opens_whole_in_indexeddb_and_a_newer_one_is_left_alone(new_page):
    page = new_page().open("/import")
    name = f"fivedice {SUB_PATH}"
    page.evaluate(PUT, [name, json.loads((SAVED / "store-1.json").read_text("utf-8"))])
    check_history(page.api(), as_copies=False)

    page.evaluate(PUT, [name, {"format": "99"}])
    assert "A newer release" in page.api().post("/api/games", json={"rules": "yamb"}).text
    expect(page.open("/history").get_by_role("main")).to_contain_text("A newer release")


def test_indexeddb_answers_as_the_dictionary_that_the_stores_contract_runs_on(browser):
    dice, memory = random.Random(2), MemoryRecords()
    keys = [f"{part}/{number}" for part in ("a", "a-b", "č") for number in range(4)]

    def some():
        return {key: dice.choice([None, "1", "ž"]) for key in dice.sample(keys, dice.randint(1, 2))}

    def call():
        scan = [*dice.choices([*keys, "a/", "a/\uffff"], k=2), dice.choice([None, 1, 3])]
        return dice.choice(
            [
                ("get", [dice.sample(keys, 3)]),
                ("scan", [*scan, dice.random() < 0.5]),
                *[("write", [some(), some()])] * 2,
            ]
        )

    def answer(method, given):
        with pytest.raises(StopIteration) as done:
            getattr(memory, method)(*given).send(None)
        return json.loads(json.dumps(done.value.value))

    calls = [*(call() for _call in range(400)), ("clear", []), ("get", [keys])]
    with StaticHost(STATIC) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url + "shell.css")
        answers = page.evaluate(
            """async calls => {
              const records = new (await import("./records.js")).Records("test"), answers = [];
              for (const [method, given] of calls) answers.push(await records[method](...given));
              return answers;
            }""",
            [list(each) for each in calls],
        )

    assert answers == [answer(*each) for each in calls]
    assert answers.count(True) > 20 < answers.count(False)


@pytest.mark.parametrize("agrees", [False, True])
@pytest.mark.without_coach
def test_storage_that_may_be_erased_is_warned_of_once_with_a_way_out(new_page, agrees, violations):
    page = new_page()
    page.add_init_script(f"navigator.storage.persist = async () => {json.dumps(agrees)}")
    warning = page.locator("[data-keeping=warning]")
    expect(page.goto("/").locator("[data-keeping=warning]")).to_be_hidden()

    Table.new(page, "yamb")
    page.goto("/")

    expect(warning).to_be_visible(visible=not agrees)
    if not agrees:
        page.evaluate(
            """dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
                 {prompt: () => (window.prompted = true)}))"""
        )
        assert violations(page) == []
        warning.get_by_role("button", name="Install").click()
        assert page.evaluate("prompted")
        warning.get_by_role("link", name="Backup").click()
        expect(page.get_by_role("button", name="Back up", exact=True)).to_be_in_viewport()
        page.goto("/")
        expect(warning).to_be_hidden()
    page.goto("/me")
    expect(page.get_by_text("has agreed to keep" if agrees else "may erase them")).to_be_visible()
