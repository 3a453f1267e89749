"""`serve --site`: the server's pages offer the site, and its finished games come home."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Devices
from tests.browser.site_page import START_MS, SitePage
from tests.browser.table.driver import Table
from tests.servers import Server, wait_for

pytestmark = pytest.mark.site

IS_KEPT = "async path => Boolean(await caches.match(path, {ignoreVary: true}))"


def test_a_game_played_while_the_server_is_away_joins_its_history_once(
    browser, site_folder, tmp_path, violations
):
    with Server(tmp_path, arguments=["--site", site_folder]) as server:
        devices = Devices(browser, server.url)
        page = devices.open_page(service_workers="allow")
        page.request.patch("/api/me", data={"name": "Red"})
        page.goto("/")
        for path in ("/", "/offline-game/complete"):
            wait_for(lambda: page.evaluate(IS_KEPT, path), 90)  # noqa: B023
        offer = page.get_by_role("link", name="Play offline")
        expect(offer).to_be_hidden()
        online = Table.new(page, "yamb")

        server.kill()
        expect(offer).to_be_visible()
        page.goto("/scores")
        expect(offer).to_be_visible()
        page.goto("/")
        expect(offer).to_be_visible()
        assert violations(page) == []
        offer.click()
        expect(page.get_by_role("link", name="Pass the phone")).to_be_visible(timeout=START_MS)

        away = SitePage.of(page.context.new_page(), f"{server.url}/offline-game/")
        page.close()
        table = Table.create(away, "stud").open_at_last_turn()
        table.play_turn()
        expect(table.tabs).to_contain_text("Red")
        total = table.game["players"][0]["total"]
        Table.new(away, "yatzee").play_turn()
        page = away.context.new_page()
        away.close()

        def listed():
            return page.request.get("/api/games?rules=stud").json()["games"]

        server.start()
        page.goto("/history")
        expect(page.locator(".games li")).to_have_count(2)

        # Writing the last score again sends the game again, and adds no second one.
        away = SitePage.of(page.context.new_page(), f"{server.url}/offline-game/")
        table = Table(away, table.id).open()
        table.undo()
        table.press(table.open_cells)
        Table.create(away, "generala").open_at_last_turn().play_turn()
        expect(away.locator("#shell-notice")).to_contain_text("now in your history")
        assert len(page.request.get("/api/games").json()["games"]) == 3

        (game,) = listed()
        assert [(each["name"], each["total"]) for each in game["players"]] == [("Red", total)]
        (score,) = page.request.get("/api/scores?rules=stud").json()["scores"]
        assert score["total"] == total
        assert page.request.get("/api/leaderboard?rules=stud").json()["scores"] == []
        page.goto("/statistics?rules=stud")
        expect(page.locator("#best")).to_have_text(str(total))
        assert online.id in page.request.get("/api/games").text()

        page.goto("/me")
        page.get_by_role("button", name="Delete me").click()
        page.get_by_role("dialog").get_by_role("button", name="Delete me").click()
        expect(page.get_by_text("Pull up a chair")).to_be_visible()
        assert away.api().get("/api/games").json()["games"] == []
        devices.close()
        assert devices.take_faults() == []
