"""Serves a route: holds its request to the server's limits, and writes its answer."""

from contextlib import nullcontext

import orjson
from starlette import routing
from starlette.requests import Request
from starlette.responses import Response

from fivedice.hosting.routing import Route
from fivedice.pages.visit import Download
from fivedice.rules import TooLarge
from fivedice.web.caller import Caller
from fivedice.web.cookies import may_be_withheld
from fivedice.web.errors import NoCookie
from fivedice.web.files import COMPRESSED


def served(route: Route) -> routing.Route:
    is_a_read, is_a_restore = route.method == "GET", route.takes_a_backup

    async def endpoint(request: Request) -> Response:
        caller = Caller(request)
        allowances, limits = caller.allowances, request.app.state.settings.limits
        with allowances.backups.holding(request) if is_a_restore else nullcontext():
            body = await _body(request, limits.backup_bytes if is_a_restore else limits.body_bytes)
            if not is_a_read and may_be_withheld(request) and not caller.local:
                raise NoCookie
            if route.rationed:
                allowances.new_games.spend(request)
            if is_a_restore:
                allowances.restores.spend(request)
            if route.gives or route.rationed:  # A file or a new game may need the caller's date.
                await caller.follow_zone()
            return response_of(await route.answer(caller, caller.parameters, body), route.status)

    # The answer to a write may hold a secret, such as a recovery key, which its compressed length
    # could give away. A move's is small, and would cost more time than it saved.
    middleware = COMPRESSED if is_a_read else None
    return routing.Route(route.path, endpoint, methods=[route.method], middleware=middleware)


def response_of(answer: object, status: int = 200) -> Response:
    match answer:
        case Response():
            return answer
        case Download(name, media_type, content):
            headers = {"content-disposition": f'attachment; filename="{name}"'} if name else None
            return Response(content, status, headers, media_type)
        case None:
            return Response(status_code=status)
    return Response(orjson.dumps(answer), status, media_type="application/json")


async def _body(request: Request, limit: int) -> bytes:
    """Starlette's own limit would refuse in plain English text, without our code."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise TooLarge(kilobytes=limit // 1024)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise TooLarge(kilobytes=limit // 1024)
    return bytes(body)
