"""Brings a store of an earlier format up to date. Until there is room, it is read as it is."""

from contextlib import suppress

from fivedice.device.errors import StorageFull
from fivedice.device.store import forms, players, statistics
from fivedice.device.store.records import EARLIER, FORMAT, Change, Records, changing, last_part
from fivedice.services.stored import earlier
from fivedice.services.stored.form import form_of

_LAST_WITH_OTHER_FIGURES = 2


async def upgrade(records: Records) -> None:
    """In two steps, so that a start on full storage stops before it reads any game."""
    with suppress(StorageFull):  # The next start tries again.
        if await changing(records, _begin):
            await changing(records, _rewrite)


async def _begin(change: Change) -> bool:
    """The new format shuts older tabs out."""
    if is_earlier := await change.get("format") not in (None, FORMAT):
        change.put("format", FORMAT)
    return is_earlier or await change.get(EARLIER) is not None


async def _rewrite(change: Change) -> None:
    """All or nothing."""
    if (written_as := await change.get(EARLIER)) is None:
        return
    is_reviewed = written_as > _LAST_WITH_OTHER_FIGURES
    stored = await change.under("game/")
    change.read.update(stored)  # So that a move in another tab makes this start again.
    change.delete("counted", *await change.under("ledger/"))  # The tally's, up to format 5.
    for game in await forms.summaries_in(change.records, stored.values()):
        change.put(f"game/{game.id}", form_of(game))
        change.reindex({}, forms.indexes_of(game))
        if not is_reviewed and game.status == "finished" and game.kind.statistics:
            statistics.ask_for_review(change, game)
    if not is_reviewed:
        change.delete(*await change.under("figures/"))
    await change.fetch(results := list(await change.under("result/")))
    for key in results:
        if result := await change.get(key):
            change.put(key, earlier.browsers_result(result))
    for player_id in map(last_part, await change.under("player/")):
        if document := await players.document_in(change, player_id):
            change.put(f"document/{player_id}", document)
        player = await change.get(f"player/{player_id}")
        change.put(f"player/{player_id}", earlier.browsers_player(player))
    change.delete(EARLIER)
