"""Works something out once for everybody who wants it, and keeps the most recently used."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, NamedTuple, TypeVar, cast

T = TypeVar("T")

_MOST_MOVES = 20_000


class _Item(NamedTuple):
    weight: int
    outcome: asyncio.Future[Any]


class KeptWork:
    def __init__(self, most_weight: int = _MOST_MOVES) -> None:
        self._most_weight = most_weight
        self._items: OrderedDict[Hashable, _Item] = OrderedDict()

    async def once(self, key: Hashable, weight: int, make: Callable[[], Awaitable[T]]) -> T:
        item = self._items.get(key)
        if item is None or _has_failed(item.outcome):
            item = self._items[key] = _Item(weight, asyncio.ensure_future(make()))
            item.outcome.add_done_callback(lambda _outcome: self._make_room())
        self._items.move_to_end(key)
        # One who stops waiting must not take it away from the rest.
        return cast(T, await asyncio.shield(item.outcome))

    def _make_room(self) -> None:
        """Work in progress stays, as do the newest item and all that fit beside it."""
        room = self._most_weight
        for age, (key, item) in enumerate(reversed(list(self._items.items()))):
            if item.outcome.done():
                room -= item.weight
                if _has_failed(item.outcome) or (age and room < 0):
                    del self._items[key]


def _has_failed(outcome: asyncio.Future[Any]) -> bool:
    return outcome.done() and (outcome.cancelled() or outcome.exception() is not None)
