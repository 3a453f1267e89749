"""The pages' own routes for what a newcomer is shown. They are no part of the public API."""

from fivedice.hosting.routing import Caller, Routes
from fivedice.services.learning import guiding
from fivedice.services.learning.newcomers import GuideId
from fivedice.services.people import keepsakes
from fivedice.table.view import GameView

route = Routes("guides", public=False)


@route("POST", "/api/guides/{guide_id}", rationed=True)
async def open_guide(
    caller: Caller, body: guiding.GuideBody | None = None, *, guide_id: GuideId
) -> GameView:
    me, body = await caller.me(), body or guiding.GuideBody()
    return await caller.view(await guiding.opened(caller.tables, me, guide_id, body))


@route("PUT", "/api/learned/{what}", status=204, rationed=True)
async def note_learned(caller: Caller, *, what: keepsakes.Learned) -> None:
    """A first game asks between two rolls, so on a phone it must not wait for the other topics."""
    await keepsakes.add(caller.tables, await caller.me(), keepsakes.Keepsakes(learned=[what]))
