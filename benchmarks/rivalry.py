"""Times the tally, the calendar and Learn beside the history page, with 5,000 games of each kind.

Run it on idle cores: python benchmarks/rivalry.py [GAMES]

One player has that many four-player games of `yatzee` on the pad, three a day, among a family of
six. Another has that many daily games of `yatzee`, in one unbroken streak up to yesterday. Each is
restored on a server with SQLite, and on the site in Chromium. A figure is the median time until the
host has given the page's markup, with the pages asked for in turn.
"""

import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

from fivedice import load_rules
from fivedice.device.building import build_site
from fivedice.game import Game, Score, Write
from fivedice.game.tokens import write_tokens
from fivedice.services.backups import lines
from fivedice.services.backups.contents import Copy, Header, as_settings
from fivedice.services.stored.form import FORMAT
from fivedice.table import KINDS, Seat
from fivedice.table.rivalry import days
from fivedice.table.table import Source
from tests.browser.devices import Devices, chromium
from tests.browser.site.test_nothing_is_lost import PUT
from tests.device.local import LocalDevice
from tests.servers import Server
from tests.static_host import SUB_PATH, StaticHost

YATZEE = load_rules("yatzee")
FAMILY = ["Mum", "Dad", "Gran", "Ivo", "Mia"]
ME = Seat("Ana", named=True, player_id="me")
ROUNDS = 30
NOW = datetime.now(UTC)


def copied(number, kind, seats, game, at, **facts):
    facts |= {"id": f"game{number}", "kind": KINDS[kind], "status": "finished", "seats": seats}
    facts |= dict.fromkeys(("created_at", "updated_at"), at.timestamp())
    return Copy(**facts, rules=as_settings(YATZEE), moves=write_tokens(game.history))


def family_game(number, rng):
    seats = [ME, *(Seat(name, True, "me", guest=True) for name in rng.sample(FAMILY, 3))]
    game = Game.new(YATZEE, [seat.name for seat in seats])
    while not game.finished:
        cell, points, extra = rng.choice(game.possible_entries(game.open_cells[0].name))
        game = game.apply(Write(cell, points, bool(extra)))
    return copied(number, "pad", seats, game, NOW - timedelta(hours=8 * number))


def daily_game(number, _rng):
    begun, game = NOW - timedelta(number + 1), Game.new(YATZEE)
    seed = days.seed_for(YATZEE, begun.date())
    while not game.finished:
        game = game.apply(game.roll((), seed.faces(game)))
        game = game.apply(Score(max(game.options, key=lambda option: option.points).cell))
    return copied(number, "daily", [ME], game, begun, source=Source(date=str(begun.date())))


def backup_of(make, count):
    rng = random.Random(0)
    parts = [Header("backup", FORMAT, count, "Ana"), *(make(n, rng) for n in range(count))]
    return lines.packed(map(lines.line_of, parts))


def restore(client, file):
    start = 0
    while start is not None:
        report = client.post(f"/api/me/restore?start={start}", content=file, timeout=60).json()
        assert not report["refused"], report
        start = report["next"]


def report(host, client, addresses):
    times = {address: [] for address in ("/history", *addresses)}
    for _round in range(ROUNDS):
        for address, taken in times.items():
            start = time.perf_counter()
            client.get(address).raise_for_status()
            taken.append(1000 * (time.perf_counter() - start))
    history = statistics.median(times["/history"])
    for address, taken in times.items():
        median = statistics.median(taken)
        print(f"{host:7} {address:20} {median:6.1f} ms  {median / history:.2f}×", flush=True)


def main(count=5_000):
    histories = {
        family_game: ["/tally", "/tally?period=month"],
        daily_game: ["/daily", "/", "/learn"],
    }
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        build_site(site := Path(name, "site"))
        browser = playwright.chromium.launch(executable_path=chromium(playwright))
        for make, addresses in histories.items():
            file = backup_of(make, count)
            with Server(Path(tempfile.mkdtemp(dir=name))) as server:
                restore(client := server.client(), file)
                report("server", client, addresses)
            # Restoring natively takes a fraction of the time, and gives the same records.
            with ThreadPoolExecutor(1) as apart, StaticHost(site) as host:
                records = apart.submit(records_of, file).result()
                page = Devices(browser, host.url, is_a_site=True).open_page().open("/import")
                page.evaluate(PUT, [f"fivedice {SUB_PATH}", records])
                report("site", page.api(), addresses)
                page.close()


def records_of(file):
    """It needs an event loop, and so a thread apart from Playwright's."""
    with LocalDevice() as local:
        restore(local.client, file)
        return local.records.stored


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
