"""Making a move, which is nearly all that a busy server does."""

import re

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from fivedice.errors import FivediceError
from fivedice.tables import play
from fivedice.web.api.bodies import Body, Move, Number
from fivedice.web.api.responses import GAME, game_response
from fivedice.web.dependencies import caller_id, open_tables
from fivedice.web.refusals import malformed, refusal

_ROUTE = "/api/games/{game_id}/moves"
_PATH = re.compile(_ROUTE.format(game_id="([^/]+)"))

router = APIRouter(tags=["games"])


class MoveBody(Body):
    version: Number
    move: Move


@router.post(_ROUTE, **GAME)
async def make_move(request: Request, game_id: str, body: MoveBody) -> Response:
    """409 if `version` is not the current one, 422 if illegal, 403 if not the caller's seat."""
    tables, me = await open_tables(request), await caller_id(request)
    table = await play.move(tables, me, game_id, body.version, body.move.move())
    return game_response(request, table, me)


class MovesFirst:
    """Calls `make_move` directly, since FastAPI's way to a route takes as long as the move."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not found:
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        whole_body = await receive()  # The guards have read it all.
        try:
            response = await make_move(request, found[1], _read(whole_body["body"]))
        except FivediceError as error:
            response = refusal(request, error)
        await response(scope, receive, send)


def _read(body: bytes) -> MoveBody:
    try:
        return MoveBody.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise malformed(first["loc"], first["msg"]) from None
