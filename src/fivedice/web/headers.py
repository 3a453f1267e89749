"""A request's headers and cookies, read once for all the layers that look at them."""

from starlette.requests import HTTPConnection, cookie_parser

_HEADERS = "fivedice.headers"
_COOKIES = "fivedice.cookies"


def header(connection: HTTPConnection, name: bytes) -> str | None:
    """The first header of that name, which must be in lower case."""
    scope = connection.scope
    if _HEADERS not in scope:
        scope[_HEADERS] = dict(reversed(scope["headers"]))
    value: bytes | None = scope[_HEADERS].get(name)
    return None if value is None else value.decode("latin-1")


def sent_cookie(connection: HTTPConnection, name: str) -> str:
    scope = connection.scope
    if _COOKIES not in scope:
        # A proxy that speaks HTTP/2 may pass each cookie on as a header of its own.
        lines = b"; ".join([value for key, value in scope["headers"] if key == b"cookie"])
        scope[_COOKIES] = cookie_parser(lines.decode("latin-1"))
    return str(scope[_COOKIES].get(name, ""))
