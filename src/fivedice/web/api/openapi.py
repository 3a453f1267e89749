"""Describes routes in OpenAPI. This is all that FastAPI does here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, is_dataclass
from importlib.metadata import version
from inspect import Parameter, signature
from typing import Any

from fastapi import Depends, Response
from fastapi.openapi.utils import get_openapi
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from fivedice.hosting.routing import Route


@dataclass(frozen=True)
class Problem:
    code: str
    message: str


_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing has changed"},
    "503": {"model": Problem, "description": "The database is down or full"},
}


def describe(routes: Iterable[Route]) -> dict[str, Any]:
    return get_openapi(
        title="fivedice",
        summary="Games of YAtzee and Yamb. The first response sets the caller's identity cookie.",
        version=version("fivedice"),
        routes=[_described(route) for route in routes],
    )


def _described(route: Route) -> APIRoute:
    return APIRoute(
        route.path,
        _outline(route),
        methods=[route.method],
        status_code=route.status,
        name=route.function.__name__,
        description=route.function.__doc__,
        tags=[route.topic],
        response_class=Response if route.gives else JSONResponse,
        responses={200: _file(route.gives), **_REFUSALS} if route.gives else _REFUSALS,
        openapi_extra={"requestBody": _file(route.takes, required=True)} if route.takes else None,
    )


def _file(media_type: str, **more: object) -> dict[str, Any]:
    return {**more, "content": {media_type: {"schema": {"type": "string"}}}}


def _outline(route: Route) -> Callable[..., None]:
    """A function that is never called, with the parameters and the answer that are described."""
    whole = signature(route.function)
    left_out = {"caller", "body"} if route.takes else {"caller"}

    def outline() -> None: ...

    outline.__signature__ = whole.replace(  # type: ignore[attr-defined]
        parameters=[
            _spread(each) for each in whole.parameters.values() if each.name not in left_out
        ],
        return_annotation=Parameter.empty if route.gives else whole.return_annotation,
    )
    return outline


def _spread(parameter: Parameter) -> Parameter:
    """A keyword that is a dataclass stands for its fields."""
    is_a_group = parameter.kind is Parameter.KEYWORD_ONLY and is_dataclass(parameter.annotation)
    return parameter.replace(default=Depends()) if is_a_group else parameter
