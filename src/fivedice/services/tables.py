"""The one way in which tables are read and changed: decide, commit, and only then tell."""

import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from cachetools import LRUCache

from fivedice.errors import FivediceError
from fivedice.game import Correct
from fivedice.services.errors import NoSuchGame
from fivedice.services.store import Store
from fivedice.services.worker import Worker
from fivedice.services.writes import AddGame, AdvanceGame, RemoveGame, Write
from fivedice.table import Command, Table, decide, results
from fivedice.table.commands import MakeMove, TakeBackCorrection

ID = re.compile(r"[0-9a-z-]{1,40}")
_GAMES_KEPT = 5_000
_GAMES_AT_ONCE = 25
_IDLE_SECONDS = 600


class Watcher(Protocol):
    def offer(self, table: Table) -> None:
        """The game as it stands, which may be as it was. This must not wait."""

    def end(self) -> None:
        """The game has been deleted."""


class Tables:
    """A process's view of all the games in a store.

    It keeps recent games in memory, but the store decides: a read checks the version, and a
    write succeeds only on the version that it was decided on. So any number of processes can
    share one store, and any of them can die at any moment.
    """

    def __init__(self, store: Store, worker: Worker, now: Callable[[], float] = time.time) -> None:
        self.store = store
        self.worker = worker
        self.now = now
        self.watchers: dict[str, set[Watcher]] = {}
        self.on_due: Callable[[float], None] | None = None
        """Told when a change here has set a time for a bot or a clock."""
        self.on_unreviewed: Callable[[], None] | None = None
        """Told when a change here has left a game to review."""
        self.on_change: Callable[[Table], None] | None = None
        """Told of each table that is stored here. It must not wait."""
        self._kept: LRUCache[str, Table] = LRUCache(_GAMES_KEPT)

    def kept(self, game_id: str) -> Table | None:
        """The game as this process last saw it."""
        return self._kept.get(game_id)

    async def get(self, game_id: str) -> Table:
        """The game as it stands now."""
        return self._keep(await self.peek(game_id))

    async def peek(self, game_id: str) -> Table:
        """The same, for a game that is not worth keeping in memory."""
        if ID.fullmatch(game_id) and (found := await self._load([game_id])):
            return await self._replayed(found[0])
        self._drop(game_id)
        raise NoSuchGame

    async def add(self, game: AddGame, *also: Write) -> Table:
        await self._store([*also, game])
        return self._announce(game.table)

    async def add_unless_overtaken(self, writes: Sequence[Write]) -> bool:
        """Add games, perhaps in place of others, without keeping them in memory."""
        if not await self._store(writes):
            return False
        for write in writes:
            if isinstance(write, RemoveGame):
                self._drop(write.table.id)
            elif isinstance(write, AddGame) and write.table.due_at and self.on_due:
                self.on_due(write.table.due_at)
        return True

    async def change(self, game_id: str, person: str, command: Command, *also: Write) -> Table:
        """Store what `command` makes of the game, and `also` if that is any change at all.

        It is decided again if somebody else gets in first. A move needs no read when the game is
        in memory. But a refusal, or a decision to change nothing, counts only when it is about
        the game as the store has it.
        """
        table = self.kept(game_id)
        checked = False
        while True:
            if table is None:
                table, checked = await self.get(game_id), True
            try:
                after = await self._decided(table, person, command)
            except FivediceError:
                if checked:
                    raise
                after = table
            if after is table and checked:
                return table
            if after is not table and (stored := await self._commit([(table, after)], also)):
                return self._announce(stored[0])
            table = None

    async def change_each(self, game_ids: Sequence[str], person: str, command: Command) -> None:
        """The same for many games, a few at a time. It replays none that it doesn't have to."""
        for start in range(0, len(game_ids), _GAMES_AT_ONCE):
            tables = [
                table if table.over else await self._replayed(table)
                for table in await self._load(game_ids[start : start + _GAMES_AT_ONCE])
            ]
            decided = ((table, decide(table, person, command, self.now())) for table in tables)
            changes = [(before, after) for before, after in decided if after is not before]
            if changes and (stored := await self._commit(changes)):
                for table in stored:
                    if not table.over or table.id in self._kept or table.id in self.watchers:
                        self._announce(await self._replayed(table))
                continue
            for before, _after in changes:
                with suppress(NoSuchGame):
                    await self.change(before.id, person, command)

    def forget_if_over(self, game_id: str) -> None:
        if (table := self.kept(game_id)) and table.over:
            del self._kept[game_id]

    def forget_all(self) -> None:
        """The store has been emptied."""
        for game_id in {*self._kept, *self.watchers}:
            self._drop(game_id)

    def forget_idle_games(self) -> None:
        long_ago = self.now() - _IDLE_SECONDS
        for table in list(self._kept.values()):
            if table.id not in self.watchers and (table.over or table.updated_at < long_ago):
                del self._kept[table.id]

    async def _decided(self, table: Table, person: str, command: Command) -> Table:
        if isinstance(command, MakeMove) and isinstance(command.move, Correct | TakeBackCorrection):
            # It plays every later entry again.
            return await self.worker.answer(decide, table, person, command, self.now())
        return decide(table, person, command, self.now())

    async def _load(self, game_ids: Sequence[str]) -> list[Table]:
        known = {game_id: self._kept[game_id] for game_id in game_ids if game_id in self._kept}
        return await self.store.games.load(game_ids, known)

    async def _replayed(self, table: Table) -> Table:
        if not table.play.pending:
            return table
        return replace(table, play=await self.worker.answer(table.play.replayed))

    async def _commit(
        self, changes: Sequence[tuple[Table, Table]], also: Sequence[Write] = ()
    ) -> list[Table]:
        """The tables as they were stored, or none if one of them has moved on."""
        writes = [await self._write_for(before, after) for before, after in changes]
        if not await self._store([*writes, *also]):
            return []
        return [
            write.after if isinstance(write, AdvanceGame) else after
            for write, (_before, after) in zip(writes, changes, strict=True)
        ]

    async def _store(self, writes: Sequence[Write]) -> bool:
        if not await self.store.games.commit(writes):
            return False
        games = [write for write in writes if isinstance(write, AddGame | AdvanceGame)]
        if self.on_change:
            for write in games:
                self.on_change(write.table if isinstance(write, AddGame) else write.after)
        if self.on_unreviewed and any(write.to_review for write in games):
            self.on_unreviewed()
        return True

    async def _write_for(self, before: Table, after: Table) -> AdvanceGame | RemoveGame:
        if after.deserted:
            return RemoveGame(before)
        entered = results.entered(before, after)
        for result in entered:
            # After an undo, only the last score can have changed.
            is_new = before.finished_at is None or result.seat == before.game.seat
            if is_new and not after.seats[result.seat].guest:
                best = await self.store.results.own_best(result.player_id, after.rules.fingerprint)
                after = results.with_personal_best(after, result, best)
        return AdvanceGame(before, after, entered, results.withdrawn(before, after))

    def _announce(self, table: Table) -> Table:
        if table.deserted:
            self._drop(table.id)
            return table
        if table.due_at and self.on_due:
            self.on_due(table.due_at)
        self._keep(table)
        return table

    def _keep(self, table: Table) -> Table:
        """Answers can arrive out of order, so keep the newest."""
        if (old := self.kept(table.id)) and old.version >= table.version:
            table = old
        self._kept[table.id] = table
        for watcher in self.watchers.get(table.id, ()):
            watcher.offer(table)
        return table

    def _drop(self, game_id: str) -> None:
        self._kept.pop(game_id, None)
        for watcher in self.watchers.get(game_id, ()):
            watcher.end()
