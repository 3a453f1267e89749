"""Making a move, which is nearly all that a busy server does."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError

from fivedice.tables import play
from fivedice.web.api.bodies import Body, Move, Number
from fivedice.web.api.responses import GAME, game_response
from fivedice.web.dependencies import caller_id, open_tables


class MoveBody(Body):
    version: Number
    move: Move


class _Direct(APIRoute):
    """Passes the arguments by hand, since FastAPI's general way takes as long as the move."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            try:
                body = MoveBody.model_validate_json(await request.body())
            except ValidationError as error:
                faults = [{**each, "loc": ("body", *each["loc"])} for each in error.errors()]
                raise RequestValidationError(faults) from None
            return await make_move(request, request.path_params["game_id"], body)

        return handle


router = APIRouter(tags=["games"], route_class=_Direct)


@router.post("/api/games/{game_id}/moves", **GAME)
async def make_move(request: Request, game_id: str, body: MoveBody) -> Response:
    """409 if `version` is not the current one, 422 if illegal, 403 if not the caller's seat."""
    tables, me = await open_tables(request), await caller_id(request)
    table = await play.move(tables, me, game_id, body.version, body.move.move())
    return game_response(request, table, me)
