"""Serves the routes that every host has. They check their requests, and FastAPI describes them."""

from collections.abc import Callable, Coroutine
from inspect import Parameter, signature
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute

from fivedice.hosting.routing import Route
from fivedice.pages.visit import Download
from fivedice.web.api.routing import download_response, view_response
from fivedice.web.caller import Caller, count_new_game


def serve(app: FastAPI, route: Route, **described: Any) -> None:
    async def handle(request: Request) -> Response:
        if route.rationed:
            await count_new_game(request)
        parameters = request.path_params
        if request.scope["query_string"]:
            parameters = {**request.query_params, **parameters}
        answer = await route.answer(Caller(request), parameters, await request.body())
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
