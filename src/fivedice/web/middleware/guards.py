"""Refuses what no route should see, and gives every response its security headers."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fivedice.errors import FivediceError
from fivedice.rules import TooLarge
from fivedice.web.addresses import arrived_at, host_name, is_loopback, is_secure
from fivedice.web.errors import ForeignOrigin, UnknownHost
from fivedice.web.refusals import refusal
from fivedice.web.settings import Settings

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._public_host = urlsplit(settings.public_url or "").hostname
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
                headers.raw.extend(_HEADERS)
                headers.setdefault("cache-control", "no-store")
                if is_secure(connection):
                    headers["strict-transport-security"] = "max-age=31536000"
            await send(message)

        try:
            self._check_host(connection)
            self._check_origin(connection)
            if isinstance(connection, Request):
                receive = await self._read_body(connection)
        except FivediceError as error:
            await refusal(connection, error)(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        else:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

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
        limit = self._settings.limits.body_bytes
        declared = request.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise TooLarge(kilobytes=limit // 1024)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise TooLarge(kilobytes=limit // 1024)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        return receive
