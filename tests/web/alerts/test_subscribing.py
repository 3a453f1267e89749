"""Alerts on a real server with two workers."""

import subprocess
import sys
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from tests.push_service import CURVE, decoded, decrypted
from tests.servers import Server, game_for_two, hear, quick_move, refusal, send, wait_for, watch

ALERTS = "/api/me/alerts"


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    with service.game_server(tmp_path_factory.mktemp("alerts"), workers=2) as server:
        yield server
    assert "Traceback" not in server.log


def player(server):
    """Its cookie is for HTTPS, which the proxy would have spoken."""
    client = server.client()
    client.headers["cookie"] = f"fivedice={client.get('/api/me').cookies['fivedice']}"
    return client


def subscribed(client, service, **options):
    inbox = service.inbox(client.get(ALERTS).json()["key"])
    assert client.put(ALERTS, json=inbox.subscription, **options).status_code == 204
    return inbox


def take_turn(client, game):
    for _move in range(2):
        game = send(client, game, quick_move(game)).raise_for_status().json()
    return game


def test_the_stand_in_decrypts_the_example_in_rfc_8291():
    key = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWA"
        "mS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxs"
        "j_Qulcy4a-fN"
    )

    plain = decrypted(body, ec.derive_private_key(key, CURVE), decoded("BTBZMqHH6r4Tts7J_aSIgg"))

    assert plain == b"When I grow up, I want to be a watermelon"


def test_a_hidden_page_is_alerted_and_a_service_that_hangs_holds_up_nothing(server, service):
    red, blue = player(server), player(server)
    game = game_for_two(red, blue)
    blues = subscribed(blue, service, headers={"accept-language": "hr"})
    blues.hangs = True
    with watch(blue, game) as live:
        hear(live)
        live.send("hidden")
        game = take_turn(red, game)
        wait_for(lambda: blues.messages)

    reds, began = subscribed(red, service), time.monotonic()
    take_turn(blue, blue.get(f"/api/games/{game['id']}").json())
    wait_for(lambda: reds.messages)

    assert time.monotonic() - began < 9
    assert (blues.titles, reds.titles) == (["Ti si na redu"], ["Your turn"])
    assert reds.messages[0]["body"] == "YAtzee · Blue"
    assert reds.claims["sub"] == "mailto:webmaster@dice.example.org"


def test_a_device_has_one_subscription_which_it_can_end(server, service):
    red, blue = player(server), player(server)
    subscribed(red, service)
    latest = subscribed(red, service)
    assert red.get(ALERTS).json()["endpoint"] == latest.endpoint

    blue.put(ALERTS, json=latest.subscription)  # The same browser, with its cookies cleared.
    assert red.get(ALERTS).json()["endpoint"] is None
    assert blue.get(ALERTS).json()["endpoint"] == latest.endpoint

    assert blue.delete(ALERTS).status_code == 204
    assert blue.get(ALERTS).json()["endpoint"] is None


def test_a_subscription_that_could_not_be_used_is_refused(server, service):
    red = player(server)
    good = service.inbox("").subscription

    def answer(**change):
        return refusal(red.put(ALERTS, json=good | change))

    assert answer(endpoint=f"http://{service.host}/a") == (422, "unknown-push-service")
    assert answer(endpoint=f"https://127.0.0.1:{server.port}/a") == (422, "unknown-push-service")
    assert answer(keys=good["keys"] | {"p256dh": "B" * 87}) == (422, "bad-subscription")
    assert answer(keys=good["keys"] | {"auth": "short"}) == (422, "malformed")
    assert red.get(ALERTS).json()["endpoint"] is None


def test_without_https_there_are_no_alerts(service, tmp_path):
    with Server(tmp_path, arguments=["--push-hosts", service.host]) as plain:
        red = plain.client()

        assert refusal(red.get(ALERTS)) == (409, "no-alerts")
        assert refusal(red.put(ALERTS, json=service.inbox("").subscription)) == (409, "no-alerts")
        assert "Turn alerts" not in red.get("/me").text
        assert "Turn alerts" in red.get("/me", headers={"x-forwarded-proto": "https"}).text


def test_a_server_starts_without_the_libraries_that_send():
    program = "import sys, fivedice.cli.commands, fivedice.web.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()

    assert not {"cryptography", "httpx", "webpush"} & set(loaded)
