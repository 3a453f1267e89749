"""Lists that come a page at a time, when games were begun at the same instant."""

import pytest

from fivedice.services.games import history
from fivedice.services.rivalry import challenges
from fivedice.table.commands import MarkSent
from tests.seats import RED, play_out, solo

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("length", [1, 2, 3])
async def test_the_history_skips_and_repeats_no_game(tables, clock, length):
    begun = []
    for pause in (0, 0, 0.1234567, 0, 0, 1):
        clock.wait(pause)
        begun.append((clock(), (await solo(tables)).id))

    page = await history.games(tables, RED.id, limit=length)
    listed = list(page.games)
    while page.next:
        page = await history.games(tables, RED.id, before=page.next, limit=length)
        listed += page.games

    assert [game.id for game in listed] == [game_id for _at, game_id in sorted(begun, reverse=True)]


async def test_nor_does_the_list_of_challenges(tables, monkeypatch):
    monkeypatch.setattr(challenges, "_PAGE_LENGTH", 1)
    sent = {(await play_out(tables, await solo(tables))).id for _game in range(2)}
    for game_id in sent:
        await tables.change(game_id, RED.id, MarkSent())

    first = await challenges.listed(tables, RED.id)
    second = await challenges.listed(tables, RED.id, first.next)

    assert {line.game.id for line in (*first.sent, *second.sent)} == sent
    assert second.next is None
