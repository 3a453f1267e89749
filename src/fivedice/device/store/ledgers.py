"""Players' ledgers, each in one record."""

from collections.abc import Sequence

from fivedice.device.store.records import Change, Records, decoded
from fivedice.table.rivalry.ledgers import Ledger, Postings

PREFIX = "ledger/"


class Ledgers:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def read(self, player_id: str, names: Sequence[str]) -> list[Ledger]:
        stored = await self._records.get([_key(player_id, name) for name in names])
        return [decoded(value) or {} for value in stored]


async def post(change: Change, postings: Postings) -> None:
    keys = {ledger: _key(*ledger) for ledger in postings.ledgers()}
    await change.fetch(list(keys.values()))
    for ledger, key in keys.items():
        if counts := postings.posted(ledger, await change.get(key) or {}):
            change.put(key, counts)
        else:
            change.delete(key)


def _key(player_id: str, name: str) -> str:
    return f"{PREFIX}{player_id}/{name}"
