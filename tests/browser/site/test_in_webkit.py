"""A whole game in WebKit, the engine of every browser on an iPhone."""

from tests.browser.site.webkit import webkit


def test_a_whole_game_with_its_review_after_the_host_has_stopped(own_host, tmp_path):
    """WebKit's driver keeps no profile, so the page is loaded anew and the browser is not."""
    with webkit(tmp_path) as browser:
        browser.send("url", url=own_host.url + "#/me")
        browser.text("[data-keeping=offline]", "play offline now")
        own_host.stop()
        browser.send("url", url="about:blank")
        browser.send("url", url=own_host.url)

        browser.click("[data-path='/api/games']")
        for turn in range(13):
            browser.click("[data-cell].open")
            browser.text("main:not(:has(.open, .pending))")
            if turn < 12:
                browser.click("#roll")
        browser.text("#luck .sum", "mistakes")
        total = browser.text("#result h2", "points").split()[0]

        browser.send("url", url="about:blank")
        browser.send("url", url=own_host.url + "#/scores")
        assert browser.text(".ranking .points") == total
