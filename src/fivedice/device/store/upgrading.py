"""Brings a store of an earlier format up to date, all or nothing."""

from contextlib import suppress

from fivedice.device.errors import StorageFull
from fivedice.device.store import forms, ledgers, statistics
from fivedice.device.store.records import FORMAT, Change, Records, changing, decoded
from fivedice.table import KINDS


async def upgrade(records: Records) -> None:
    """An earlier one lacks only what follows from its games, so it can be read without this."""

    async def rebuild(change: Change) -> None:
        if change.read["format"] in (None, FORMAT):
            return
        change.delete(*await change.under("figures/"))
        for form in map(decoded, (await change.under("game/")).values()):
            change.reindex({}, forms.indexes_of(form))
            if form["status"] == "finished" and KINDS[form["mode"]].statistics:
                statistics.ask_for_review(change, form["id"], form["finished_at"])
        await ledgers.count_afresh(change)
        change.written["format"] = FORMAT

    with suppress(StorageFull):  # The next start tries again.
        await changing(records, rebuild)
