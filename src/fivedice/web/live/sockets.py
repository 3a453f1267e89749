"""The socket that sends a game on connecting, and again after every change.

Whatever an open socket holds, the garbage collector has to walk through while every game waits.
So each has two tasks and no timer while it is idle.
"""

import asyncio
from contextlib import suppress

import orjson
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from fivedice.pages.access import check_access
from fivedice.services.errors import MovesHidden, NoSuchGame, StorageFailed
from fivedice.web.caller import Caller
from fivedice.web.live.watcher import Watcher

STALLED_AFTER = 60.0

_MOVES_HIDDEN = 4403
_NO_SUCH_GAME = 4404
_TRY_AGAIN_LATER = 1013


async def _connect(socket: WebSocket) -> None:
    caller = Caller(socket)
    with caller.allowances.sockets.holding(socket), suppress(WebSocketDisconnect):
        await socket.accept()
        await _serve(socket, caller, socket.path_params["game_id"])


ROUTE = WebSocketRoute("/api/games/{game_id}/live", _connect)


async def _serve(socket: WebSocket, caller: Caller, game_id: str) -> None:
    try:
        await check_access(caller, {"game_id": game_id})
        async with socket.app.state.live.watching(game_id, await caller.id()) as watcher:
            listening = asyncio.create_task(_listen(socket, watcher))
            try:
                await send_games(socket, watcher, caller)
            finally:
                listening.cancel()
    except NoSuchGame:
        await socket.close(_NO_SUCH_GAME)
    except MovesHidden:
        await socket.close(_MOVES_HIDDEN)
    except StorageFailed:
        await socket.close(_TRY_AGAIN_LATER)


async def send_games(socket: WebSocket, watcher: Watcher, caller: Caller) -> None:
    """Until the client leaves or stops reading. One that stalls holds up nobody else."""
    with suppress(TimeoutError):
        while sight := await watcher.next():
            game = orjson.dumps(await caller.view(*sight)).decode()
            async with asyncio.timeout(STALLED_AFTER):
                await socket.send_text(game)


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    """Scripts in a browser can't see the protocol's own pings, so they send theirs as text."""
    try:
        with suppress(WebSocketDisconnect):
            while (message := await socket.receive())["type"] == "websocket.receive":
                if (text := message.get("text")) == "ping":
                    await socket.send_text("pong")
                elif text in ("hidden", "visible"):
                    await socket.app.state.live.set_hidden(watcher, text == "hidden")
    finally:
        watcher.stop()
