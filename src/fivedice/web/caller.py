"""Whoever has sent a request, and what the server has for them. Every route starts from this."""

from collections.abc import Mapping
from contextlib import suppress

from starlette.requests import HTTPConnection

from fivedice.coach.asking import asker
from fivedice.services import Player, Tables
from fivedice.services.errors import StorageFailed
from fivedice.services.games.viewing import view_of
from fivedice.services.people import credentials, devices, keepsakes, profile
from fivedice.services.player import LOCAL_ID
from fivedice.services.store import Filter, Leaderboards
from fivedice.store import SqlStore
from fivedice.store.databases.reserve import frees_space
from fivedice.table import Table
from fivedice.table.view import GameView
from fivedice.web import time_zones
from fivedice.web.addresses import is_a_read, is_local, shared_url
from fivedice.web.cookies import IDENTITY, ZONE, Jar, language_of
from fivedice.web.limits import Allowances, address_of


class Caller:
    """The routes' `Caller`, and the pages' `Visit`."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self._state = connection.app.state
        self.tables: Tables = self._state.tables
        self.store: SqlStore = self._state.store
        self.allowances: Allowances = self._state.allowances
        self.jar: Jar = connection["jar"]
        self.local = is_local(connection)
        self._id = LOCAL_ID if self.local else None
        # A program that keeps no cookie would be somebody new each time.
        asker.set(connection.cookies.get(IDENTITY) or address_of(connection))
        time_zones.go_by(connection.cookies.get(ZONE))
        frees_space.set(connection.get("method") == "DELETE")  # That must work on a full disk.

    @property
    def parameters(self) -> Mapping[str, str]:
        in_path = self.connection.path_params
        if not self.connection["query_string"]:
            return in_path
        return {**self.connection.query_params, **in_path}

    @property
    def leaderboards(self) -> Leaderboards:
        return self.store.leaderboards

    @property
    def language(self) -> str:
        return self.jar.language or language_of(self.connection)

    @property
    def site(self) -> str:
        return str(self.connection.base_url)

    @property
    def shared_site(self) -> str:
        url = shared_url(self.connection)
        return f"{url}/" if url else self.site

    async def me(self) -> Player:
        if self.local:
            return await profile.local_player(self.tables)
        me = await devices.identify(self.store.devices, self.jar.identity)
        self._id = me.id
        return me

    async def id(self) -> str:
        """Quicker than `me`, since it seldom needs a read."""
        if self._id is None:
            known, key = self._state.known_cookies, credentials.cookie_hash(self.jar.identity)
            if (player_id := known.get(key)) is None:
                player_id = known[key] = (await self.me()).id
            self._id = str(player_id)
        return self._id

    async def follow_zone(self, named: str | None = None) -> None:
        """Go by the caller's time zone, and keep it as the player's last known one.

        A look keeps only what is news from this device, or two in different zones would take turns
        to write. It keeps nothing about somebody who has nothing here.
        """
        given, heard = (
            time_zones.given(named, self.connection.cookies.get(ZONE)),
            self.jar.zone_heard,
        )
        insists = bool(named) and not is_a_read(self.connection)
        time_zones.go_by(given, heard)
        if given and given == heard and not insists:
            return
        with suppress(StorageFailed):  # Some pages open without the store.
            document = await self.store.players.document(await self.id())
            kept = document.get("time_zone")
            time_zones.go_by(given, kept, heard)
            if given and given != (kept or "UTC"):
                if insists or document or await self._has_played():
                    await keepsakes.note_time_zone(self.tables, await self.me(), given)
                elif not named:
                    return  # It is still news once they have played.
            self.jar.zone_heard = given or heard

    async def _has_played(self) -> bool:
        return bool(await self.store.games.newest(await self.id(), Filter(), 1))

    def become(self, cookie: str) -> None:
        """Answer this request with another identity."""
        self.jar.identity = cookie
        self._state.known_cookies.clear()

    async def view(self, table: Table, connected: frozenset[str] | None = None) -> GameView:
        if connected is None:
            connected = await self._state.live.presence.at(table.id)
        return view_of(self.tables, table, await self.id(), connected, self.invitation(table))

    def invitation(self, table: Table) -> str | None:
        url = shared_url(self.connection)
        return url and f"{url}/games/{table.id}"
