import asyncio
import socket

import httpx
import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed

from fivedice.services.player import LOCAL_ID
from fivedice.table.commands import MakeMove, Throw
from fivedice.web.errors import NoHomeNetwork
from fivedice.web.host import open_host
from fivedice.web.serving.phone import PhoneDoor, home_addresses
from tests.servers import (
    PHONE_ADDRESS,
    SECOND_PHONE_ADDRESS,
    Server,
    hear,
    new_game,
    refusal,
    send,
    wait_for,
    watch,
)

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


@pytest.mark.parametrize(
    "header",
    [{"x-forwarded-for": "127.0.0.1"}, {"forwarded": "for=127.0.0.1"}, {"x-real-ip": "127.0.0.1"}],
)
def test_whoever_comes_through_a_proxy_is_not_the_owner(server, header):
    game, visitor = new_game(server.client()), server.client(headers=header)

    assert refusal(send(visitor, game, ROLL)) == (403, "not-seated")
    assert refusal(visitor.delete("/api/phone")) == (403, "not-own-computer")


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


def test_the_owner_can_move_the_door_to_another_of_the_computers_addresses(server):
    computer = server.client()
    first, second = (
        server.client(f"http://{address}:{server.port}")
        for address in (PHONE_ADDRESS, SECOND_PHONE_ADDRESS)
    )

    def move(client, address):
        return client.put("/api/phone/address", json={"address": address})

    computer.put("/api/phone")
    offered = computer.get("/api/phone/addresses").json()["addresses"]
    assert [each["address"] for each in offered] == [PHONE_ADDRESS, SECOND_PHONE_ADDRESS]
    assert refusal(move(computer, "127.0.0.4")) == (422, "malformed")
    assert refusal(move(first, SECOND_PHONE_ADDRESS)) == (403, "not-own-computer")
    assert refusal(first.get("/api/phone/addresses")) == (403, "not-own-computer")
    with socket.create_server((SECOND_PHONE_ADDRESS, server.port)):
        assert refusal(move(computer, SECOND_PHONE_ADDRESS)) == (409, "port-in-use")
    assert first.get("/healthz").is_success

    assert move(computer, SECOND_PHONE_ADDRESS).json()["url"] == second.base_url
    assert second.get("/healthz").is_success
    with pytest.raises(httpx.TransportError):
        first.get("/healthz")

    computer.delete("/api/phone")
    assert computer.put("/api/phone").json()["url"] == second.base_url
    move(computer, PHONE_ADDRESS)
    computer.delete("/api/phone")


def test_the_home_network_is_preferred_and_a_public_address_never_used(monkeypatch):
    adapters = [("lo", "127.0.0.1"), ("eth0", "203.0.113.7")]
    assert home_addresses(adapters) == []
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    with pytest.raises(NoHomeNetwork):
        asyncio.run(PhoneDoor(None, None).open(0))

    adapters += [("docker0", "172.17.0.1"), ("vboxnet0", "192.168.56.1"), ("wlan0", "10.0.0.7")]
    offered = [each.address for each in home_addresses(adapters)]
    assert offered == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]
