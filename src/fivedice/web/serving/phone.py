"""Play on a phone: a second door to the same app, on the home network, until it is shut."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from fivedice.web.errors import NoHomeNetwork
from fivedice.web.serving.listening import configure, listen, url_of

# Likeliest first: home routers favour 192.168, VPNs 10, and containers 172.
_PRIVATE = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12"))
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vboxnet", "virtualbox", "vmnet", "vmware", "hyper-v")
_TUNNELS = ("tun", "utun", "tap", "wg", "wireguard")


def home_address(addresses: Iterable[tuple[str, str]]) -> str:
    """The likeliest of these (adapter, address) pairs to be on the Wi-Fi. Never a public one."""
    candidates = [
        (adapter.lower().startswith(_VIRTUAL + _TUNNELS), likelihood, address)
        for adapter, address in addresses
        for likelihood, network in enumerate(_PRIVATE)
        if IPv4Address(address) in network
    ]
    if not candidates:
        raise NoHomeNetwork
    return min(candidates)[-1]


def _own_addresses() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl+C belongs to the first server, which shuts this one down."""
        yield


class PhoneDoor:
    def __init__(self, app: ASGIApp, address: str | None) -> None:
        self.url: str | None = None
        """None while it is shut."""
        self._app = app
        self._address = address
        self._running: tuple[uvicorn.Server, asyncio.Task[None]] | None = None
        self._turning = asyncio.Lock()

    async def open(self, port: int) -> None:
        async with self._turning:
            if self._running:
                return
            address = self._address or home_address(_own_addresses())
            listener = listen(address, port)
            server = _SecondServer(configure(self._app, lifespan="off"))
            self._running = server, asyncio.create_task(server.serve([listener]))
            self.url = url_of(address, listener.getsockname()[1])

    async def shut(self) -> None:
        """Stop listening, and hang up on the devices that are connected."""
        async with self._turning:
            if not self._running:
                return
            server, task = self._running
            self._running = self.url = None
            server.should_exit = True
            await task
