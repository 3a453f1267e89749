"""Times the table's movements in Chromium, with the processor slowed four times.

Run it on idle cores: python benchmarks/feel.py [RUNS] [OTHER_CHECKOUT]

The page is 360 × 640, with sound on.

- Frames: those that Chromium's trace says were presented, a second, from the first of a tap's
  movements to the last. "Script" counts `requestAnimationFrame` instead, on another
  tap. That makes work of its own for each frame, and misses those that the compositor makes alone.
- Tap to saved: from a tap until the move is drawn as made, the median of 40 moves of `yamb`, each
  after the last has come to rest. With another checkout, that one's server and site take turns
  with these.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.device import wait_for_coach
from benchmarks.device_rig import in_page
from tests.browser.devices import Devices, chromium
from tests.browser.table.driver import Table
from tests.servers import Server, quick_move
from tests.static_host import StaticHost

ROOT = Path(__file__).parent.parent
SLOWDOWN = 4
SHORT = {"rows": ["chance"], "yatzee_bonus": 0}
DUEL = "rules: stud\nset: rows = ['chance']\nset: yatzee_bonus = 0\nplayers: Blue, Red\n"
NUMBERS = ("ones", "twos", "threes", "fours", "fives", "sixes")


def last_turn(dice):
    turns = "".join(f"12246 score {row}\n{dice} score {row}\n" for row in NUMBERS)
    return f"{DUEL}{turns}12246 score chance\n{dice}"


WRITTEN = {
    "points": ("rules: yamb\n133346", "free:threes"),
    "bonus": (
        "rules: yamb\n666612 score free:sixes\n555512 score free:fives\n444412 score free:fours\n"
        "333312",
        "free:threes",
    ),
    "announcement": ("rules: yamb\n551234 announce fives keep 55 555123", "announce:fives"),
    "lead": (DUEL + "11123 score ones\n12345 score ones\n22134 score twos\n66612", "sixes"),
    "win": (last_turn("66666"), "chance"),
    "loss": (last_turn("11223"), "chance"),
}
ROLLED = {
    "five-alike": lambda dice: max(map(dice.count, dice)) >= 5,
    "straight": lambda dice: {2, 3, 4, 5, 6} <= set(dice),
}


def opened(devices):
    page = devices.open_page(reduced_motion="no-preference")
    page.add_init_script("""localStorage["fivedice.settings"] = '{"sound": true}'""")
    return page


def slowed(table, rate=SLOWDOWN):
    """It first waits for the coach, and taps once so that the browser allows sound."""
    wait_for_coach(table)
    table.page.locator("#prompt").click()
    session = table.page.context.new_cdp_session(table.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    table.page.wait_for_timeout(700)
    return session


def frames(by_script, table, control, moment=None):
    page, session = table.page, slowed(table)
    browser = page.context.browser
    browser.start_tracing(
        categories=["disabled-by-default-devtools.timeline.frame", "blink.user_timing"]
    )
    counted, seen = page.evaluate(in_page.MOVEMENT, [control, by_script])
    events = json.loads(browser.stop_tracing())["traceEvents"]
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    assert moment is None or moment in seen, (moment, seen)
    marks = {each["name"]: each["ts"] for each in events if each["name"] in ("moves", "rests")}
    every = sorted(each["ts"] for each in events if each["name"] == "DrawFrame")
    drawn = [time for time in every if marks["moves"] < time <= marks["rests"]]
    return counted if by_script else 1e6 * (len(drawn) - 1) / (drawn[-1] - drawn[0])


def about_to_set_a_record(page):
    def played(pick, moves):
        table = Table.create(page, "stud", set=SHORT)
        game = table.game
        for _move in range(moves):
            best = game["options"] and pick(game["options"], key=lambda each: each["points"])
            game = table.move({"type": "score", "cell": best["cell"]} if best else quick_move(game))
        return table, game["players"][0]["total"]

    first, _made = played(min, 14)
    total = page.request.get(f"/api/table/{first.id}/best").json()["total"]
    return next(table for table, made in iter(lambda: played(max, 13), None) if made > total).open()


def movements(page, server):
    """Each with a table, what to tap, and the moment to expect. Only a server's roll can be set."""
    yield "roll", (Table.new(page, "yamb"), "#roll")
    yield "roll on jamb-10", (Table.new(page, "jamb-10"), "#roll")
    for moment, suits in ROLLED.items() if server else ():
        table = Table.create(page, "yamb")
        table.choose_salt(server, lambda thrown, suits=suits: suits(thrown(0, 6)))
        yield moment, (table.open(), "#roll", moment)
    for moment, (record, cell) in WRITTEN.items():
        expected = None if moment == "points" else moment
        yield moment, (Table.at(page, record), f"[data-cell='{cell}']", expected)
    yield "record", (about_to_set_a_record(page), ".open", "record")


def tap_to_saved(page):
    table = Table.new(page, "yamb")
    session = slowed(table)
    took = statistics.median(page.evaluate(in_page.MOVES_AT_REST))
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return took


def hosts_of(checkout, folder, stack, browser):
    source = {"PYTHONPATH": str(checkout / "src")}
    build = [sys.executable, "-m", "fivedice", "site", folder / "site"]
    subprocess.run(build, env=os.environ | source, check=True, capture_output=True)
    server = stack.enter_context(Server(folder / "server", env=source))
    site = stack.enter_context(StaticHost(folder / "site"))
    return {
        "server": (opened(Devices(browser, server.url)), server),
        "site": (opened(Devices(browser, site.url, is_a_site=True)), None),
    }


def main(runs, other):
    figures = defaultdict(list)

    def note(name, value):
        figures[name].append(value)
        print(f"  {name}: {value:.1f}", flush=True)

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=chromium(playwright))
        these = hosts_of(ROOT, folder / "this", stack, browser)
        others = other and hosts_of(other, folder / "other", stack, browser)
        for _run in range(runs):
            for host, (page, server) in these.items():
                for measure in ("frames", "script"):
                    for name, scene in movements(page, server):
                        note(f"{host}, {name}, {measure}", frames(measure == "script", *scene))
                note(f"{host}, tap to saved, ms", took := tap_to_saved(page))
                if others:
                    before = tap_to_saved(others[host][0])
                    note(f"{host}, tap to saved, % of the other", 100 * took / before)
    print()
    for name, values in figures.items():
        print(f"{name}: {statistics.median(values):.1f} ({min(values):.1f}–{max(values):.1f})")


if __name__ == "__main__":
    runs, *other = sys.argv[1:] or ["3"]
    main(int(runs), Path(other[0]).resolve() if other else None)
