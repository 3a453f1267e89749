"""Making a move, which is nearly all that a busy server does."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from fivedice.services.checking import checked, parsed
from fivedice.services.requests import MoveBody
from fivedice.table.commands import MakeMove
from fivedice.table.view import GameView
from fivedice.web.api.routing import view_response
from fivedice.web.caller import Caller, Calling

PATH = "/api/games/{game_id}/moves"


async def make_move(caller: Calling, game_id: str, body: MoveBody) -> GameView:
    """409 if `version` is not the current one, 422 if illegal, 403 if not the caller's seat."""
    return await caller.change(game_id, MakeMove(body.version, body.move.move()))


class MoveRoute(APIRoute):
    """Finds `make_move` its arguments, which takes FastAPI as long as the move takes the table.

    The body is read as JSON whatever its content type.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            body = checked(MoveBody, parsed(await request.body()))
            game = await make_move(Caller(request), request.path_params["game_id"], body)
            return view_response(game)

        return handle
