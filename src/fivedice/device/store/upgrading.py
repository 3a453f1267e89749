"""Brings a store of an earlier format up to date, all or nothing."""

from fivedice.device.store import forms, ledgers
from fivedice.device.store.players import Sheets
from fivedice.device.store.records import FORMAT, Change, Records, changing, decoded
from fivedice.table.rivalry.ledgers import Postings


async def upgrade(records: Records) -> None:
    """Format 1 lacks only what follows from its games: some indexes, and the ledgers."""

    async def rebuild(change: Change) -> None:
        if change.read["format"] in (None, FORMAT):
            return
        sheets, postings = Sheets(records), Postings()
        change.delete(*await change.under(ledgers.PREFIX))
        games = await change.under("game/")
        change.read.update(games)  # So that a move in another tab makes this start again.
        for form in map(decoded, games.values()):
            change.reindex({}, forms.indexes_of(form))
            game = forms.summary_of(form, await sheets.get(form["sheet"]))
            postings.count(game, game.totals)
        await ledgers.post(change, postings)
        change.written["format"] = FORMAT

    await changing(records, rebuild)
