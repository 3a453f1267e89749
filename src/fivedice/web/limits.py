"""Counts what each address does, so that one visitor can't use up a server."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import HTTPConnection

from fivedice.errors import FivediceError
from fivedice.text import N_

_HOUR = 3600.0
_ADDRESSES_REMEMBERED = 100_000


class TooMany(FivediceError):
    code = "too-many-requests"
    template = N_("That is too many in a short time. Wait a little, then try again.")


class TooManySockets(TooMany):
    code = "too-many-sockets"
    template = N_("Too many games are open at once. Close some, then try again.")


def address_of(connection: HTTPConnection) -> str:
    """Who is counted. An IPv6 household has a whole /64, and is counted as one."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


class HourlyAllowance:
    """Each address may spend an hour's worth at once, and earns it back evenly."""

    def __init__(self, per_hour: int, now: Callable[[], float] = time.monotonic) -> None:
        self._per_hour = per_hour
        self._now = now
        self._spent: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str) -> None:
        now = self._now()
        spent, at = self._spent.get(address, (0.0, now))
        spent = max(0.0, spent - (now - at) * self._per_hour / _HOUR) + 1
        if spent > self._per_hour:
            raise TooMany(retry_after=(spent - self._per_hour) * _HOUR / self._per_hour)
        self._spent[address] = (spent, now)
        self._spent.move_to_end(address)
        if len(self._spent) > _ADDRESSES_REMEMBERED:
            self._spent.popitem(last=False)


class AtOnce:
    """How many of something may be open together."""

    def __init__(self, in_all: int, per_address: int, refusal: type[TooMany]) -> None:
        self._refusal = refusal
        self._room = in_all
        self._per_address = per_address
        self._open: Counter[str] = Counter()

    @contextmanager
    def holding(self, address: str) -> Iterator[None]:
        if not self._room or self._open[address] >= self._per_address:
            raise self._refusal
        self._room -= 1
        self._open[address] += 1
        try:
            yield
        finally:
            self._room += 1
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]
