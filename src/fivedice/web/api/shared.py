"""Serves the routes that every host has. They check their requests, and FastAPI describes them."""

import re
from collections.abc import Callable, Coroutine
from inspect import Parameter, signature
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute

from fivedice.hosting.api.games import make_move
from fivedice.hosting.routing import Route
from fivedice.pages.visit import Download
from fivedice.services.errors import Malformed
from fivedice.text import _
from fivedice.web.api.routing import download_response, view_response
from fivedice.web.caller import Caller, count_new_game
from fivedice.web.limits import address_of

_LABEL = re.compile(r"application/([\w.-]+\+)?json\s*(;|$)", re.IGNORECASE)


def serve(app: FastAPI, route: Route, **described: Any) -> None:
    wants_label = route.takes_json and route.function is not make_move

    async def handle(request: Request) -> Response:
        if route.rationed:
            await count_new_game(request)
        if route.takes_a_backup:
            request.app.state.restores.spend(address_of(request))
        parameters = request.path_params
        if request.scope["query_string"]:
            parameters = {**request.query_params, **parameters}
        body = await request.body()
        if body and wants_label and not _LABEL.match(request.headers.get("content-type", "")):
            raise Malformed.at((), _("Its Content-Type must be application/json."))
        answer = await route.answer(Caller(request), parameters, body)
        if isinstance(answer, Download):
            return download_response(answer)
        if answer is None:
            return Response(status_code=route.status)
        return view_response(answer, route.status)

    class Handled(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            return handle

    if route.gives:
        described["response_class"] = Response
        described["responses"] = {200: _text_or_file(route.gives), **described["responses"]}
    if route.takes:
        body = {"required": True, **_text_or_file(route.takes)}
        described["openapi_extra"] = {"requestBody": body}
    app.router.add_api_route(
        route.path,
        _outline(route),
        methods=[route.method],
        status_code=route.status,
        name=route.function.__name__,
        description=route.function.__doc__,
        route_class_override=Handled,
        **described,
    )


def _text_or_file(media_type: str) -> dict[str, object]:
    return {"content": {media_type: {"schema": {"type": "string"}}}}


def _outline(route: Route) -> Callable[..., None]:
    """A function that is never called, with the parameters and the answer that are described."""
    whole = signature(route.function)
    left_out = {"caller", "body"} if route.takes else {"caller"}

    def outline() -> None: ...

    outline.__signature__ = whole.replace(  # type: ignore[attr-defined]
        parameters=[each for each in whole.parameters.values() if each.name not in left_out],
        return_annotation=Parameter.empty if route.gives else whole.return_annotation,
    )
    return outline
