"""When the coach's worker can't start, a page that waits for the coach says so and stops."""

import asyncio

import pytest

from tests.device.local import LocalDevice
from tests.servers import finish, new_game, send
from tests.web.pages.games import challenge_link


class WithoutItsCoach(LocalDevice):
    async def _channel(self, job):
        raise MemoryError


def statistics(client):
    finish(client, new_game(client))
    return "/statistics?rules=yatzee"


def daily_game(client):
    finish(client, client.post("/api/daily", json={"rules": "yatzee"}).json())
    return "/daily?rules=yatzee"


def challenge(client):
    with WithoutItsCoach() as friend:
        link = challenge_link(friend.client, finish(friend.client, new_game(friend.client)))
    game = client.post("/api/challenges", json={"link": link}).json()
    for _roll in range(2):  # Only games that have parted need the coach.
        game = send(client, game, {"type": "roll", "hold": []}).raise_for_status().json()
    finish(client, game)
    return f"/games/{game['id']}/challenge"


@pytest.mark.parametrize("play", [statistics, daily_game, challenge])
def test_a_page_says_that_the_coach_has_failed_and_waits_no_more(play):
    with WithoutItsCoach() as local:
        address = play(local.client)
        local.client.get(address)
        local.run(asyncio.sleep(0))

        page = local.client.get(address).raise_for_status().text

    assert "The coach couldn&#39;t start." in page
    assert "data-pending" not in page
