"""Games for pages to show."""

import httpx

from tests.servers import finish
from tests.web.pages.markup import parsed, with_id

# Two gross mistakes: it breaks up a large straight, and then wastes five sixes.
BLUNDERS = """
rules: yatzee
players: Red

12345 keep 1 11236 score ones
66666 score chance
22234 keep 222 22266 score twos
33312 score threes
44412 score fours
55512 score fives
66612 score sixes
33345 score three-of-a-kind
44445 score four-of-a-kind
22333 score full-house
12346 score small-straight
23456 score large-straight
12356 score yatzee
"""


def start(client: httpx.Client, rules: str = "yatzee", **options) -> dict:
    return client.post("/api/games", json={"rules": rules, **options}).raise_for_status().json()


def play(client: httpx.Client, rules: str = "yatzee", name: str = "Red") -> dict:
    return finish(client, start(client, rules, players=[{"name": name}]))


def total(game: dict) -> int:
    return game["players"][0]["total"]


def imported(client: httpx.Client, record: str) -> dict:
    return client.post("/api/records", content=record).raise_for_status().json()


def save_sheet(client: httpx.Client, **settings) -> str:
    return client.post("/api/sheets", json={"settings": settings}).raise_for_status().json()["id"]


def challenge_link(client: httpx.Client, game: dict) -> str:
    return with_id(parsed(client.get(f"/games/{game['id']}/challenge").text), "challenge-link").get(
        "value"
    )
