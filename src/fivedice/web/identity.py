"""The cookie that says who is calling."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fivedice.tables import credentials
from fivedice.web.addresses import is_secure

COOKIE = "fivedice"
_LIFE = 400 * 24 * 60 * 60  # The longest that browsers allow.
_KEY = "fivedice.cookie"


def cookie_of(connection: HTTPConnection) -> str:
    return str(connection.scope[_KEY].value)


def replace_cookie(connection: HTTPConnection, value: str) -> None:
    """Answer this request with another identity."""
    connection.scope[_KEY].value = value


class _Cookie:
    def __init__(self, value: str) -> None:
        self.value = value


class Identify:
    """Gives a new client its cookie, and renews an old one's whenever it looks at something."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Static files may be kept by a shared cache, which must never keep a cookie.
        if scope["type"] == "lifespan" or scope["path"].startswith("/static/"):
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        sent = connection.cookies.get(COOKIE, "")
        cookie = _Cookie(sent if credentials.is_cookie(sent) else credentials.new_cookie())
        scope[_KEY] = cookie

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                shared = "public" in headers.get("cache-control", "")
                if not shared and (cookie.value != sent or scope["method"] == "GET"):
                    headers.append("set-cookie", _header(cookie.value, is_secure(connection)))
            await send(message)

        await self._app(scope, receive, send_with_cookie)


def _header(value: str, secure: bool) -> str:
    header = f"{COOKIE}={value}; Max-Age={_LIFE}; Path=/; HttpOnly; SameSite=Lax"
    return f"{header}; Secure" if secure else header
