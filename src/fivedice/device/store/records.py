"""Text under ordered keys, and changes to it that two tabs can safely race for."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from fivedice.device.errors import NewerStore, StorageFull

T = TypeVar("T")

FORMAT = 7
"""Of the whole store. The games in it have the format of their form."""
EARLIER = "earlier-format"
_AFTER_ALL = "\uffff"


class Records(Protocol):
    """Each method raises `StorageFailed` when it can't."""

    async def get(self, keys: Sequence[str]) -> list[str | None]: ...

    async def scan(
        self, first: str, end: str, limit: int | None, backwards: bool
    ) -> list[tuple[str, str]]:
        """The keys from `first` and before `end`, in order, with their values."""

    async def write(
        self, expected: Mapping[str, str | None], changes: Mapping[str, str | None]
    ) -> bool:
        """All or nothing, durably, and only if `expected` still stands. None is no record."""

    async def clear(self) -> None: ...


class Change:
    """Gathers writes, which hold only if all that was read for them still stands."""

    def __init__(self, records: Records) -> None:
        self.records = records
        self.read: dict[str, str | None] = {}
        self.written: dict[str, str | None] = {}
        self._spared: set[str] = set()

    async def fetch(self, keys: Sequence[str]) -> None:
        if unread := [key for key in keys if key not in self.read]:
            self.read.update(zip(unread, await self.records.get(unread), strict=True))

    async def get(self, key: str) -> Any:
        if key not in self.written:
            await self.fetch([key])
        return decoded(self.written[key] if key in self.written else self.read[key])

    async def under(self, prefix: str, limit: int | None = None) -> dict[str, str]:
        """As this change leaves them. What another adds meanwhile goes unnoticed."""
        own = {key: value for key, value in self.written.items() if key.startswith(prefix)}
        stored = await under(self.records, prefix, limit and limit + len(own))
        merged = sorted((dict(stored) | own).items())
        return {key: value for key, value in merged if value is not None}

    def put(self, key: str, value: object) -> None:
        self.written[key] = json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    def put_if_room(self, key: str, value: object) -> None:
        """Full storage still takes deletions, so a change that can spare its puts is made."""
        self.put(key, value)
        self._spared.add(key)

    def delete(self, *keys: str) -> None:
        self.written.update(dict.fromkeys(keys))

    def reindex(self, old: Mapping[str, object], new: Mapping[str, object]) -> None:
        self.delete(*old.keys() - new.keys())
        for key, value in new.items():
            if key not in old or old[key] != value:
                self.put(key, value)

    async def commit(self) -> bool:
        try:
            return await self.records.write(self.read, self.written)
        except StorageFull:
            puts = {key for key, value in self.written.items() if value is not None}
            if not puts or puts - self._spared:
                raise
            return await self.records.write(self.read, dict.fromkeys(self.written.keys() - puts))


async def changing(
    records: Records, work: Callable[[Change], Awaitable[T]], reading: Sequence[str] = ()
) -> T:
    """Do `work`, again if another tab gets in first. Naming what it is `reading` saves a wait."""
    while True:
        change = Change(records)
        await change.fetch(["format", EARLIER, *reading])
        stored = await change.get("format")
        if stored not in (None, *range(1, FORMAT + 1)):
            raise NewerStore
        outcome = await work(change)
        if not change.written:
            return outcome
        if stored != FORMAT:
            # With the first record in this format, so that an older tab never meets one.
            change.put_if_room("format", FORMAT)
            if stored is not None:
                change.put_if_room(EARLIER, await change.get(EARLIER) or stored)
        if await change.commit():
            return outcome


async def under(records: Records, prefix: str, limit: int | None = None) -> list[tuple[str, str]]:
    return await records.scan(prefix, end_of(prefix), limit, False)


async def one(records: Records, key: str) -> Any:
    return decoded((await records.get([key]))[0])


async def each_distinct(records: Records, prefix: str) -> list[tuple[str, str]]:
    """The first record for each value of the key's next part, without reading the others."""
    found, first = [], prefix
    while batch := await records.scan(first, end_of(prefix), 1, False):
        found += batch
        first = end_of(prefix + batch[0][0].removeprefix(prefix).partition("/")[0] + "/")
    return found


def end_of(prefix: str) -> str:
    return prefix + _AFTER_ALL


def decoded(value: str | None) -> Any:
    return None if value is None else json.loads(value)


def time_key(seconds: float) -> str:
    """Text that sorts as times do."""
    return f"{min(max(seconds, 0), 2**34):019.7f}"


def last_part(key: str) -> str:
    return key.rpartition("/")[2]
