"""Refuses what no route should see, and gives every response its security headers."""

from contextlib import ExitStack
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fivedice.errors import FivediceError
from fivedice.hosting.api import topics
from fivedice.rules import TooLarge
from fivedice.services.errors import StorageFailed
from fivedice.web.addresses import arrived_at, host_name, is_local, is_loopback, is_secure
from fivedice.web.errors import ForeignOrigin, NoCookie, UnknownHost
from fivedice.web.limits import AtOnce, TooMany, address_of
from fivedice.web.middleware.identity import Identify, cookie_may_be_withheld
from fivedice.web.offline_game import ADDRESS
from fivedice.web.refusals import refusal
from fivedice.web.settings import Settings

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_SITE_POLICY = _POLICY + "; script-src 'self' 'wasm-unsafe-eval'"
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
_TAKE_A_BACKUP = {route.path for routes in topics() for route in routes if route.takes_a_backup}


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._public_host = urlsplit(settings.public_url or "").hostname
        # Each is in memory until it has been answered.
        self._backups = AtOnce(in_all=16, per_address=4, refusal=TooMany)
        # A server that is open to a network has names that we can't know, unless we are told.
        self._any_host = not is_loopback(settings.host) and not settings.public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = Request(scope, receive) if scope["type"] == "http" else HTTPConnection(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                policy = _SITE_POLICY if scope["path"].startswith(ADDRESS) else _POLICY
                headers.raw.extend([(b"content-security-policy", policy.encode()), *_HEADERS])
                headers.setdefault("cache-control", "no-store")
                if is_secure(connection):
                    headers["strict-transport-security"] = "max-age=31536000"
            await send(message)

        held = ExitStack()
        try:
            self._check_host(connection)
            self._check_origin(connection)
            if not connection.app.state.has_database and not scope["path"].startswith("/static/"):
                raise StorageFailed
            if scope["path"] in _TAKE_A_BACKUP:
                held.enter_context(self._backups.holding(address_of(connection)))
            if isinstance(connection, Request):
                receive = await self._read_body(connection)
                _check_cookie(connection)
        except NoCookie as error:
            # It brings a cookie, with which a real newcomer can ask again.
            await Identify(refusal(connection, error))(scope, receive, send_with_headers)
        except FivediceError as error:
            await refusal(connection, error)(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        else:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        finally:
            held.close()

    def _check_host(self, connection: HTTPConnection) -> None:
        """Another site can point its own name at this computer, and then be the same origin."""
        name = host_name(connection.headers.get("host", ""))
        known = name in (self._public_host, arrived_at(connection)) or is_loopback(name)
        if not known and not self._any_host:
            raise UnknownHost

    def _check_origin(self, connection: HTTPConnection) -> None:
        origin = connection.headers.get("origin")
        if origin is None:
            # Images and scripts that other sites load from here come without an origin.
            elsewhere = connection.headers.get("sec-fetch-site") in ("cross-site", "same-site")
            if elsewhere and connection.headers.get("sec-fetch-mode") in ("no-cors", "cors"):
                raise ForeignOrigin
        elif origin != self._settings.public_url:
            host = connection.headers.get("host", "").lower()
            ours = origin.lower() in (f"http://{host}", f"https://{host}")
            if not ours or (self._public_host and host_name(host) == self._public_host):
                raise ForeignOrigin

    async def _read_body(self, request: Request) -> Receive:
        """Read the body here, where its size can be refused, and hand it on whole."""
        limits, is_backup = self._settings.limits, request.scope["path"] in _TAKE_A_BACKUP
        body = await _at_most(limits.backup_bytes if is_backup else limits.body_bytes, request)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        return receive


def _check_cookie(request: Request) -> None:
    if request.method != "GET" and cookie_may_be_withheld(request) and not is_local(request):
        raise NoCookie


async def _at_most(limit: int, request: Request) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise TooLarge(kilobytes=limit // 1024)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise TooLarge(kilobytes=limit // 1024)
    return bytes(body)
