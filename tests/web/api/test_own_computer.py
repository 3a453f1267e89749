import asyncio

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from fivedice.services.player import LOCAL_ID
from fivedice.table.commands import MakeMove, Throw
from fivedice.web.errors import NoHomeNetwork
from fivedice.web.host import open_host
from fivedice.web.serving.phone import home_address
from tests.servers import PHONE_ADDRESS, Server, hear, new_game, refusal, send, wait_for, watch

ROLL = {"type": "roll", "hold": []}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("local"), local=True) as running:
        yield running


def test_the_browser_is_opened_and_every_browser_is_one_player(server):
    wait_for(lambda: f"opened {server.url}" in server.log)

    assert send(
        server.client(),
        new_game(server.client(), mode="pad"),
        {"type": "write", "cell": "ones", "points": 1},
    ).is_success


def test_a_move_in_the_terminal_reaches_the_browser(server):
    browser = server.client()
    game = new_game(browser, players=[{}, {}])
    with (
        watch(browser, game) as live,
        open_host(f"sqlite:///{server.home}/fivedice.db") as host,
    ):
        hear(live)
        roll = host.tables.change(game["id"], LOCAL_ID, MakeMove(game["version"], Throw()))
        rolled = asyncio.run(roll)

        assert hear(live)["dice"] == list(rolled.game.dice)


def test_a_phone_gets_in_only_while_the_switch_is_on_and_is_another_player_until_linked(server):
    computer = server.client()
    phone = server.client(f"http://{PHONE_ADDRESS}:{server.port}")
    game = new_game(computer, players=[{}, {}])
    assert game["invite"] is None
    with pytest.raises(httpx.ConnectError):
        phone.get("/healthz")

    switch = computer.put("/api/phone").json()
    assert (switch["url"], switch["qr"][:18]) == (phone.base_url, "data:image/svg+xml")
    assert computer.get(f"/api/games/{game['id']}").json()["invite"].startswith(switch["url"])
    pretending = {"host": f"127.0.0.1:{server.port}", "x-forwarded-for": "127.0.0.1"}
    assert refusal(phone.delete("/api/phone", headers=pretending)) == (403, "not-own-computer")
    assert refusal(send(phone, game, ROLL)) == (403, "not-seated")

    code = computer.post("/api/me/link-code").json()["code"]
    phone.post("/api/me/link", json={"code": code}).raise_for_status()
    assert send(phone, game, ROLL).is_success

    with watch(phone, game) as live:
        hear(live)
        assert computer.delete("/api/phone").json() == {"on": False, "url": None, "qr": None}
        with pytest.raises(ConnectionClosed):
            live.recv(timeout=10)
    with pytest.raises(httpx.TransportError):
        phone.get("/healthz")

    computer.put("/api/phone")
    assert phone.get("/healthz").is_success
    computer.delete("/api/phone")


def test_the_home_network_is_preferred_and_a_public_address_never_used():
    adapters = [("lo", "127.0.0.1"), ("eth0", "203.0.113.7")]
    with pytest.raises(NoHomeNetwork):
        home_address(adapters)

    adapters += [("docker0", "172.17.0.1"), ("vboxnet0", "192.168.56.1"), ("wlan0", "10.0.0.7")]
    assert home_address(adapters) == "10.0.0.7"
