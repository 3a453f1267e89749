"""The caller: their name, and taking their games elsewhere."""

from fivedice.hosting.caller import Caller
from fivedice.hosting.routing import Routes
from fivedice.pages.visit import Download
from fivedice.services.people import privacy, profile
from fivedice.services.people.profile import Me
from fivedice.services.requests import MeBody

route = Routes("me")


@route("GET", "/api/me")
async def get_me(caller: Caller) -> Me:
    return profile.view_of(await caller.me(), local=caller.local)


@route("PATCH", "/api/me", rationed=True)
async def change_me(caller: Caller, body: MeBody) -> Me:
    me = await profile.change(caller.tables, await caller.me(), body)
    return profile.view_of(me, local=caller.local)


@route("GET", "/api/me/export", gives="application/zip")
async def export(caller: Caller) -> Download:
    """A zip file with a record of each of the caller's games, and their saved sheets."""
    archive = await privacy.export(caller.tables, await caller.me())
    return Download("fivedice.zip", "application/zip", archive)
