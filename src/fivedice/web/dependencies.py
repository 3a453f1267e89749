"""What routes ask for: the tables, the caller, and a game as that caller sees it."""

import time
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from fivedice.tables import Player, Table, Tables, credentials, players, views
from fivedice.web.addresses import is_local, shared_url
from fivedice.web.identity import cookie_of
from fivedice.web.limits import address_of

__all__ = [
    "Caller",
    "CallerId",
    "CodeAttempt",
    "KnownCookies",
    "OpenTables",
    "Rationed",
    "game_view",
    "invitation",
    "is_local",
]

_FORGET_EVERY = 60.0


class KnownCookies:
    """Whose each cookie is, so that a move needs no read to find out.

    A cookie never passes from one player to another; it can only stop being anybody's. Another
    process goes on honouring such a cookie for at most a minute.
    """

    def __init__(self) -> None:
        self._players: dict[str, tuple[str, float]] = {}
        self._swept = time.monotonic()

    async def player_id(self, tables: Tables, cookie: str) -> str:
        key, now = credentials.cookie_hash(cookie), time.monotonic()
        if now - self._swept > _FORGET_EVERY:
            self._players = {each: known for each, known in self._players.items() if known[1] > now}
            self._swept = now
        player_id, until = self._players.get(key, ("", now))
        if until <= now:
            player_id = (await players.identify(tables, cookie)).id
            self._players[key] = player_id, now + _FORGET_EVERY
        return player_id

    def forget_all(self) -> None:
        self._players.clear()


async def open_tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


async def caller(connection: HTTPConnection) -> Player:
    tables = await open_tables(connection)
    if is_local(connection):
        return await players.local_player(tables)
    return await players.identify(tables, cookie_of(connection))


async def caller_id(connection: HTTPConnection) -> str:
    if is_local(connection):
        return players.LOCAL_ID
    known: KnownCookies = connection.app.state.known_cookies
    return await known.player_id(await open_tables(connection), cookie_of(connection))


async def _count_new_game(connection: HTTPConnection) -> None:
    connection.app.state.new_games.spend(address_of(connection))


async def _count_code_attempt(connection: HTTPConnection) -> None:
    connection.app.state.code_attempts.spend(address_of(connection))


OpenTables = Annotated[Tables, Depends(open_tables)]
Caller = Annotated[Player, Depends(caller)]
CallerId = Annotated[str, Depends(caller_id)]
Rationed = Depends(_count_new_game)
CodeAttempt = Depends(_count_code_attempt)


def invitation(connection: HTTPConnection, game_id: str) -> str | None:
    url = shared_url(connection)
    return url and f"{url}/games/{game_id}"


def game_view(connection: HTTPConnection, table: Table, player_id: str) -> views.GameView:
    now = connection.app.state.tables.now()
    return views.game_view(table, player_id, now, invitation(connection, table.id))
