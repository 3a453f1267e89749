"""The socket that sends a game on connecting, and again after every change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from fivedice.services.errors import NoSuchGame, StorageFailed
from fivedice.web.api.routing import encoded
from fivedice.web.caller import Caller
from fivedice.web.limits import address_of
from fivedice.web.live.watcher import STALLED_AFTER, Watcher

router = APIRouter()

_NO_SUCH_GAME = 4404
_TRY_AGAIN_LATER = 1013


@router.websocket("/api/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str) -> None:
    state = socket.app.state
    with state.sockets.holding(address_of(socket)), suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            caller = Caller(socket)
            async with state.live.watching(game_id, await caller.id()) as watcher:
                await _converse(socket, watcher, caller)
        except NoSuchGame:
            await socket.close(_NO_SUCH_GAME)
        except StorageFailed:
            await socket.close(_TRY_AGAIN_LATER)


async def _converse(socket: WebSocket, watcher: Watcher, caller: Caller) -> None:
    """Until either side ends. A client that stops reading stalls only its own sending task."""
    tasks = [
        asyncio.create_task(_send_games(socket, watcher, caller)),
        asyncio.create_task(_answer_pings(socket)),
    ]
    try:
        while not (watcher.is_stalled() or any(task.done() for task in tasks)):
            await asyncio.wait(tasks, timeout=STALLED_AFTER, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, Exception):
            raise outcome


async def _send_games(socket: WebSocket, watcher: Watcher, caller: Caller) -> None:
    while True:
        await socket.send_text(encoded(await caller.view(*await watcher.next())).decode())


async def _answer_pings(socket: WebSocket) -> None:
    """Scripts in a browser can't see the protocol's own pings, so they send theirs as text."""
    while (message := await socket.receive())["type"] == "websocket.receive":
        if message.get("text") == "ping":
            await socket.send_text("pong")
