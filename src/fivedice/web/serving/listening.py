"""Opens a port and sets uvicorn up to serve it."""

import errno
import os
import socket
from typing import Any

import uvicorn

from fivedice.web.addresses import is_loopback
from fivedice.web.errors import CannotListen, PortInUse
from fivedice.web.serving.protocol import BoundedHttp

_LARGEST_SOCKET_MESSAGE = 1024
_SHUTDOWN_WAIT = 3


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    listener = None
    try:
        # On this computer alone, prefer IPv4, which is where a client of `localhost` ends up.
        wanted = socket.AF_INET if is_loopback(host) and ":" not in host else socket.AF_UNSPEC
        found = socket.getaddrinfo(host, port, wanted, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        family, kind, protocol, _name, address = found[0]
        # asyncio turns Nagle's delay off only on sockets that name their protocol.
        listener = socket.socket(family, kind, protocol)
        if os.name != "nt":  # There it would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except (OSError, UnicodeError) as error:
        if listener is not None:
            listener.close()
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise PortInUse(port=port, url=url_of(host, port)) from None
        cause = getattr(error, "strerror", None) or error
        raise CannotListen(address=url_of(host, port), cause=cause) from None
    return listener


def configure(app: Any, trusted_proxies: str | None = None, **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=trusted_proxies,
        http=BoundedHttp,
        ws="websockets-sansio",
        ws_max_size=_LARGEST_SOCKET_MESSAGE,
        # A compressor for each socket would take more memory than everything else together.
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SHUTDOWN_WAIT,
        **options,
    )
