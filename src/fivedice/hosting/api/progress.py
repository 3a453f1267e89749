"""Learn's own route. It is no part of the public API."""

from fivedice.hosting.routing import Caller, Routes
from fivedice.services.games import sheets
from fivedice.services.learning import progress

route = Routes("progress", public=False)


@route("POST", "/api/progress/{rules_id}", status=204)
async def catch_up(caller: Caller, *, rules_id: str) -> None:
    """Reviews some of the games that the level lacks, ahead of all that wait."""
    rules = await sheets.find(caller.tables, rules_id)
    await progress.of_player(caller.tables, await caller.id(), rules, catch_up=True)
