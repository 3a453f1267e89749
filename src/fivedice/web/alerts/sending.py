"""Notes the calls that this process's changes make, and sends those of any process when due.

A move only leaves its table here. All the rest happens once a second, apart from any request.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from fivedice.locale import LANGUAGES, language_tag, speaking
from fivedice.services import Tables
from fivedice.services.errors import NoSuchGame, StorageFailed
from fivedice.services.people import keepsakes
from fivedice.services.people.meetings import company_of
from fivedice.store import Database
from fivedice.store.queries import alerts, subscriptions
from fivedice.store.queries.alerts import Call
from fivedice.store.queries.subscriptions import Keys, Subscription
from fivedice.table import Table
from fivedice.web.alerts.calls import AFTER_LEAVING, calls_of, message
from fivedice.web.alerts.hosts import allowed_host
from fivedice.web.errors import BadSubscription, UnknownPushService

_LOOK_EVERY = 1.0
_AT_ONCE = 100
_DAY = 24 * 60 * 60
_KEPT_FOR = 3 * _DAY
_GONE = (404, 410)

log = logging.getLogger(__name__)


class Alerts:
    def __init__(self, tables: Tables, database: Database, hosts: Sequence[str]) -> None:
        self._tables = tables
        self._reading, self._writing = database.reading, database.writing
        self._hosts = hosts
        self._changed: dict[str, Table] = {}
        self._sending: set[asyncio.Task[None]] = set()
        tables.on_change = self._hear

    async def keys(self) -> Keys:
        """The server's own. They are made when they are first needed, and never again."""
        await asyncio.to_thread(import_module, "fivedice.web.alerts.pushing")
        from fivedice.web.alerts import pushing

        kept = await self._reading(subscriptions.keys)()
        return kept or await self._writing(subscriptions.keep_keys)(pushing.new_keys())

    async def check(self, subscription: Subscription) -> None:
        if (host := allowed_host(subscription.endpoint, self._hosts)) is None:
            raise UnknownPushService
        keys = await self.keys()
        from fivedice.web.alerts import pushing

        try:
            pushing.sealed(keys, subscription, host, {})
        except ValueError:
            raise BadSubscription from None

    async def run(self) -> None:
        with suppress(StorageFailed):
            await self.catch_up()
        async with asyncio.TaskGroup() as tasks:
            while True:
                with suppress(StorageFailed):
                    await self.look(tasks)
                await asyncio.sleep(_LOOK_EVERY)

    async def catch_up(self) -> None:
        """A process may have stopped between a move and its next look."""
        for game_id in await self._reading(alerts.games_changed)(self._tables.now() - _DAY):
            with suppress(NoSuchGame):
                self._hear(await self._tables.peek(game_id))

    async def look(self, tasks: asyncio.TaskGroup) -> None:
        """Those that are due go out as `tasks`, so that a slow service holds up no other."""
        await self._note()
        now, room = self._tables.now(), _AT_ONCE - len(self._sending)
        if await self._reading(alerts.any_to_put_off)(now, AFTER_LEAVING):
            await self._writing(alerts.put_off)(now, AFTER_LEAVING)
        for call in await self._reading(alerts.due)(now, room):
            with suppress(NoSuchGame):
                table = await self._tables.peek(call.game_id)
                if not any(each[:3] == call[:3] for each in calls_of(table)):
                    await self._writing(alerts.drop)(call)
                elif await self._writing(alerts.claim)(call, now):
                    self._sending.add(task := tasks.create_task(self._alert(table, call)))
                    task.add_done_callback(self._sending.discard)

    def _hear(self, table: Table) -> None:
        if self._changed.get(table.id, table).version <= table.version:
            self._changed[table.id] = table

    async def _note(self) -> None:
        changed, self._changed = self._changed, {}
        try:
            if changed and await self._reading(subscriptions.exist)():
                calls = [call for table in changed.values() for call in calls_of(table)]
                if wanted := await self._reading(alerts.wanted)(calls):
                    await self._writing(alerts.note)(wanted)
        except StorageFailed:
            self._changed = changed | self._changed
            raise

    async def _alert(self, table: Table, call: Call) -> None:
        try:
            devices = await self._reading(subscriptions.of_player)(call.player_id)
            chosen = await keepsakes.language_of(self._tables, call.player_id)
            await asyncio.gather(*(self._push(table, call, each, chosen) for each in devices))
        except StorageFailed:
            pass
        except Exception:
            log.exception("Could not send an alert in game %s", table.id)

    async def _push(self, table: Table, call: Call, to: Subscription, chosen: str | None) -> None:
        if (host := allowed_host(to.endpoint, self._hosts)) is None:
            return  # The list has changed.
        keys = await self.keys()
        from fivedice.web.alerts import pushing

        language = chosen if chosen in LANGUAGES else to.language
        player = await self._tables.store.players.find(call.player_id)
        company = await company_of(self._tables, player)
        with speaking(language):
            said = message(table, company) | {"lang": language_tag(language)}
        # A phone that is switched on after the time has run out need not hear of the turn.
        deadline = table.clock.deadline if table.is_turn_of(call.player_id) else None
        seconds = max(0, round(deadline - self._tables.now())) if deadline else _KEPT_FOR
        sealed = await asyncio.to_thread(pushing.sealed, keys, to, host, said, seconds)
        try:
            status = await pushing.post(to.endpoint, sealed, topic=table.id + to.auth)
        except pushing.NoAnswer as error:
            log.warning("The push service at %s did not answer (%s).", host, error)
            return
        if status in _GONE:
            await self._writing(subscriptions.drop)(to.endpoint)
        elif status >= 300:
            log.warning("The push service at %s answered %s.", host, status)
