"""How the server's own routes take the services' requests and give their views."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import orjson
from fastapi import APIRouter, Response
from fastapi.routing import APIRoute
from pydantic import PlainValidator

from fivedice.pages.visit import Download
from fivedice.services.checking import checked


def sent(kind: type) -> PlainValidator:
    """For a body's `Annotated` type: the services check it, and FastAPI only describes it."""
    return PlainValidator(lambda body: checked(kind, body), json_schema_input_type=kind)


def view_response(view: object, status: int = 200) -> Response:
    return Response(orjson.dumps(view), status, media_type="application/json")


def download_response(file: Download) -> Response:
    headers = {"content-disposition": f'attachment; filename="{file.file_name}"'}
    return Response(file.content, 200, headers if file.file_name else None, file.media_type)


def api_router(prefix: str, tag: str) -> APIRouter:
    return APIRouter(prefix=prefix, tags=[tag], route_class=_AnswersWithAView)


class _AnswersWithAView(APIRoute):
    """A view is written out as on any other host, and FastAPI only describes it."""

    def __init__(self, path: str, endpoint: Callable[..., Awaitable[object]], **options: Any):
        @wraps(endpoint)
        async def answer(**arguments: object) -> object:
            view = await endpoint(**arguments)
            if view is None or isinstance(view, Response):
                return view
            return view_response(view, self.status_code or 200)

        super().__init__(path, answer, **options)
