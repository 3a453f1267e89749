"""What `/openapi.json` leaves out: the pages that people link to, and the socket."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.servers import finish, hear, new_game, watch

PAGES = (
    "/",
    "/challenges",
    "/daily",
    "/drills",
    "/games/{game}",
    "/games/{game}/challenge",
    "/games/{game}/review",
    "/games/{game}/study",
    "/games/{game}/turns",
    "/history",
    "/history.csv",
    "/import",
    "/leaderboard",
    "/manifest.webmanifest",
    "/me",
    "/new",
    "/offline",
    "/people",
    "/rules",
    "/rules/{sheet}",
    "/rules/{sheet}/print",
    "/scores",
    "/service-worker.js",
    "/sheets",
    "/sheets/new",
    "/sheets/{sheet}/edit",
    "/statistics",
    "/study",
    "/tally",
    "/tally.csv",
)


def describe(client):
    game = finish(client, new_game(client, "generala"))
    sheet = client.post("/api/sheets", json={"settings": {"extends": "stud", "rolls": 2}}).json()
    addresses = {}
    for page in PAGES:
        answer = client.get(page.format(game=game["id"], sheet=sheet["id"]), follow_redirects=True)
        addresses[f"GET {page}"] = {"status": answer.status_code}
    return addresses | {"WS /api/games/{game}/live": _socket(client, game)}


def _socket(client, game):
    with watch(client, {"id": "unknown"}) as live, pytest.raises(ConnectionClosed) as closed:
        hear(live)
    with watch(client, game) as live:
        fields = sorted(hear(live))
        live.send("ping")
        while (reply := live.recv(timeout=60)).startswith("{"):
            pass
    return {"fields": fields, "answer to ping": reply, "no such game": closed.value.rcvd.code}
