"""The names by which this server is reached, and by whom."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from fivedice.web.settings import LOOPBACK, Settings

_SIGNS_OF_A_PROXY = ("forwarded", "x-forwarded-for", "x-real-ip")


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@lru_cache(maxsize=64)
def host_name(netloc: str) -> str:
    """The name in a `Host` header, without its port or brackets."""
    try:
        return urlsplit(f"//{netloc}").hostname or ""
    except ValueError:
        return ""


def arrived_at(connection: HTTPConnection) -> str:
    """Our own end of the connection, which unlike a header can't be made up."""
    server = connection.scope.get("server")
    return str(server[0]) if server else ""


def is_local(connection: HTTPConnection) -> bool:
    """Whether this comes from the player whose own computer the server runs on."""
    settings: Settings = connection.app.state.settings
    if not settings.local or arrived_at(connection) != LOOPBACK:
        return False
    # A proxy or a tunnel on this computer connects from it too, whoever it speaks for.
    return not any(header in connection.headers for header in _SIGNS_OF_A_PROXY)


def is_a_read(connection: HTTPConnection) -> bool:
    return connection.scope.get("method") in ("GET", "HEAD")


def is_secure(connection: HTTPConnection) -> bool:
    settings: Settings = connection.app.state.settings
    through_tls = (settings.public_url or "").startswith("https:")
    return through_tls or connection.scope["scheme"] in ("https", "wss")


def has_alerts(connection: HTTPConnection) -> bool:
    return bool(connection.app.state.settings.push_hosts) and is_secure(connection)


def shared_url(connection: HTTPConnection) -> str | None:
    """Where other devices can reach this server, if they can."""
    settings: Settings = connection.app.state.settings
    if settings.local:
        url: str | None = connection.app.state.phone.url
        return url
    scheme = "https" if is_secure(connection) else "http"
    return settings.public_url or f"{scheme}://{connection.headers.get('host', '')}"
