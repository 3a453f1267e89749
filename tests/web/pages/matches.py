"""Matches for pages to show."""

import httpx

from tests.servers import finish
from tests.web.pages.markup import parsed, with_id


def start_match(client: httpx.Client, name: str, rules: str = "stud") -> str:
    client.patch("/api/me", json={"name": name})
    return client.post("/api/matches", json={"rules": rules}).raise_for_status().json()["id"]


def play_round(client: httpx.Client, match: str, number: int) -> dict:
    game = client.post(f"/api/matches/{match}/games/{number}").raise_for_status().json()
    return finish(client, game)


def match_link(client: httpx.Client, match: str, query: str = "") -> str:
    return with_id(parsed(client.get(f"/matches/{match}{query}").text), "match-link").get("value")


def open_link(client: httpx.Client, link: str) -> dict:
    return client.post("/api/challenges", json={"link": link}).raise_for_status().json()


def a_round(sender: httpx.Client, taker: httpx.Client, name: str = "Blue") -> str:
    """Both have finished game 1, and the taker has yet to send it."""
    match = start_match(sender, name)
    play_round(sender, match, 1)
    finish(taker, open_link(taker, match_link(sender, match)))
    return match
