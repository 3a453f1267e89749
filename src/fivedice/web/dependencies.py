"""What routes ask for: the tables, the caller, and a game as that caller sees it."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from fivedice.tables import Player, Table, Tables, players, views
from fivedice.web.addresses import is_local, shared_url
from fivedice.web.identity import KnownCookies, cookie_of
from fivedice.web.limits import address_of

__all__ = [
    "Caller",
    "CallerId",
    "CodeAttempt",
    "OpenTables",
    "Rationed",
    "game_view",
    "invitation",
    "is_local",
]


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
