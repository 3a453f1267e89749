import pytest


@pytest.fixture
def api_of(server):
    """Gives a page's player an HTTP client, to set the scene and to see what the page did."""

    def client_for(page):
        page.request.get("/api/me")
        cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
        return server.client(cookies=cookies)

    return client_for


@pytest.fixture
def api(page, api_of):
    return api_of(page)


@pytest.fixture
def opened_game(page, api):
    """Waits for the table to open, and gives its game."""

    def game():
        page.wait_for_url("**/games/*", wait_until="commit")
        return api.get("/api/games/" + page.url.rpartition("/")[2].partition("#")[0]).json()

    return game
