"""Names and deletions reach each game by the same way as a move."""

import pytest

from fivedice.game import Game
from fivedice.services import tables as tables_module
from fivedice.services.errors import NoSuchGame, StorageFailed
from fivedice.services.games import seating, starting
from fivedice.services.people import privacy, profile
from fivedice.table.commands import Throw
from fivedice.table.setup import SeatWish
from tests.seats import BLUE, OPEN, RED, SHORT, move, play_out, solo

pytestmark = pytest.mark.anyio

NAMED = RED._replace(name="Red")


class Seen(list):
    offer = list.append

    def end(self):
        self.append(None)

    __hash__ = object.__hash__


def before_the_first_commit(monkeypatch, tables, interruption):
    commit = tables.store.games.commit

    async def interrupted(writes):
        monkeypatch.setattr(tables.store.games, "commit", commit)
        await interruption()
        return await commit(writes)

    monkeypatch.setattr(tables.store.games, "commit", interrupted)


async def test_a_watcher_is_told_of_a_new_name_and_of_a_deletion(tables):
    table = await play_out(tables, await solo(tables))
    tables.watchers[table.id] = {seen := Seen()}

    await profile.rename(tables, NAMED, "Crimson")
    await privacy.delete(tables, RED)

    renamed, ended = seen
    assert (renamed.version, renamed.game.players, ended) == (table.version + 1, ("Crimson",), None)


async def test_a_move_that_comes_in_during_a_rename_is_kept(tables, elsewhere, monkeypatch):
    busy, quiet = await solo(tables), await solo(tables)
    before_the_first_commit(monkeypatch, tables, lambda: move(elsewhere, busy, Throw()))

    await profile.rename(tables, NAMED, "Crimson")

    busy, quiet = await elsewhere.get(busy.id), await elsewhere.get(quiet.id)
    assert (busy.game.players, quiet.game.players) == (("Crimson",), ("Crimson",))
    assert busy.game.dice


async def test_a_game_that_is_joined_during_a_deletion_stays_for_the_guest(
    tables, elsewhere, monkeypatch
):
    table = await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), OPEN])
    alone = await solo(tables)
    before_the_first_commit(monkeypatch, tables, lambda: seating.join(elsewhere, BLUE, table.id))

    await privacy.delete(tables, RED)

    kept = await elsewhere.get(table.id)
    assert (kept.people, kept.bot_to_move) == ({BLUE.id}, True)
    assert kept.game.players == ("Player 1", "Player 2")
    with pytest.raises(NoSuchGame):
        await elsewhere.get(alone.id)


async def test_a_rename_that_is_cut_short_is_finished_by_asking_again(tables, monkeypatch):
    monkeypatch.setattr(tables_module, "_GAMES_AT_ONCE", 1)
    games = [await solo(tables) for _game in range(2)]

    async def fail():
        raise StorageFailed

    async def fail_next_time():
        before_the_first_commit(monkeypatch, tables, fail)

    before_the_first_commit(monkeypatch, tables, fail_next_time)
    with pytest.raises(StorageFailed):
        await profile.rename(tables, NAMED, "Crimson")
    await profile.rename(tables, await tables.store.players.find(RED.id), "Crimson")

    assert [(await tables.get(each.id)).game.players for each in games] == [("Crimson",)] * 2


async def test_finished_games_are_renamed_and_deleted_without_a_replay(
    tables, elsewhere, monkeypatch
):
    table = await play_out(tables, await solo(tables))
    with monkeypatch.context() as patch:
        patch.delattr(Game, "apply")
        await profile.rename(elsewhere, NAMED, "Crimson")
    assert (await tables.get(table.id)).game == table.game.renamed(["Crimson"])

    monkeypatch.delattr(Game, "apply")
    await privacy.delete(elsewhere, RED)
    assert await tables.store.games.ids_of(RED.id) == []
