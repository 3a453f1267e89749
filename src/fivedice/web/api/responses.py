"""Responses that several routes give."""

from typing import Any

import orjson
from fastapi import Request, Response

from fivedice.tables import Table
from fivedice.tables.views import GameView
from fivedice.web.dependencies import game_view

GAME: dict[str, Any] = {"response_model": GameView}
NEW_GAME: dict[str, Any] = {"response_model": GameView, "status_code": 201}
TEXT_BODY: dict[str, Any] = {
    "requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
}


def game_response(request: Request, table: Table, player_id: str, status: int = 200) -> Response:
    """Written out directly: checking our own answer against its model would slow every move."""
    body = orjson.dumps(game_view(request, table, player_id))
    return Response(body, status, media_type="application/json")


def attachment(file_name: str) -> dict[str, str]:
    """Headers for a download. The name must not be anything that a person typed."""
    return {"content-disposition": f'attachment; filename="{file_name}"'}
