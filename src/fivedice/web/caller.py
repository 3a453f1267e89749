"""Whoever has sent a request, and what the server has for them. Every route starts from this."""

from functools import cached_property
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from fivedice.coach.asking import asker
from fivedice.services import Player, Tables
from fivedice.services.games.viewing import view_of
from fivedice.services.people import devices, profile
from fivedice.services.player import LOCAL_ID
from fivedice.services.store import Leaderboards
from fivedice.store import SqlStore
from fivedice.table import Table
from fivedice.table.view import GameView
from fivedice.web.addresses import is_local, shared_url
from fivedice.web.limits import address_of
from fivedice.web.middleware.identity import COOKIE, KnownCookies, cookie_of
from fivedice.web.middleware.language import language_of


class Caller:
    """The routes' `Caller`, and the pages' `Visit`."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self._state = connection.app.state
        self.tables: Tables = self._state.tables
        self.store: SqlStore = self._state.store
        self.local = is_local(connection)
        self._id = LOCAL_ID if self.local else None
        # A program that keeps no cookie would be somebody new each time.
        asker.set(connection.cookies.get(COOKIE) or address_of(connection))

    @property
    def leaderboards(self) -> Leaderboards:
        return self.store.leaderboards

    @cached_property
    def language(self) -> str:
        return language_of(self.connection)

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
        me = await devices.identify(self.store.devices, cookie_of(self.connection))
        self._id = me.id
        return me

    async def id(self) -> str:
        """Quicker than `me`, since it seldom needs a read."""
        if self._id is None:
            known: KnownCookies = self._state.known_cookies
            self._id = await known.player_id(self.store.devices, cookie_of(self.connection))
        return self._id

    async def view(self, table: Table, connected: frozenset[str] | None = None) -> GameView:
        if connected is None:
            connected = await self._state.live.presence.at(table.id)
        return view_of(self.tables, table, await self.id(), connected, self.invitation(table))

    def invitation(self, table: Table) -> str | None:
        url = shared_url(self.connection)
        return url and f"{url}/games/{table.id}"


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


async def count_new_game(connection: HTTPConnection) -> None:
    connection.app.state.new_games.spend(address_of(connection))


async def _count_code_attempt(connection: HTTPConnection) -> None:
    connection.app.state.code_attempts.spend(address_of(connection))


Calling = Annotated[Caller, Depends(_caller)]
Rationed = Depends(count_new_game)
CodeAttempt = Depends(_count_code_attempt)
