"""The caller: their name, and taking their games elsewhere."""

from typing import Annotated

from fivedice.hosting.routing import Caller, Routes
from fivedice.pages.visit import Download
from fivedice.services.backups import making, restoring
from fivedice.services.backups.contents import MOST_GAMES
from fivedice.services.checking import Within
from fivedice.services.people import privacy, profile
from fivedice.services.people.profile import Me
from fivedice.services.requests import BackupBody, MeBody
from fivedice.table import zones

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
    """A zip file with a record of each of the caller's games, their sheets and a backup."""
    return await export_with_settings(caller)


@route("POST", "/api/me/export", gives="application/zip")
async def export_with_settings(caller: Caller, body: BackupBody | None = None) -> Download:
    """The same zip file, with a browser's settings in its backup."""
    archive = await privacy.export(caller.tables, await caller.me(), body.settings if body else {})
    return Download("fivedice.zip", "application/zip", archive)


@route("POST", "/api/me/backup", gives="application/gzip")
async def back_up(caller: Caller, body: BackupBody | None = None) -> Download:
    """One file with all that the caller has, which restores on any site or server."""
    file = await making.backup(caller.tables, await caller.me(), body.settings if body else {})
    today = zones.day_at(caller.tables.now())
    return Download(f"fivedice-{today}.jsonl.gz", "application/gzip", file)


@route("POST", "/api/me/restore", takes="application/octet-stream", takes_a_backup=True)
async def restore(
    caller: Caller, body: bytes, *, start: Annotated[int, Within(least=0, most=MOST_GAMES)] = 0
) -> restoring.Restored:
    """Add what the caller lacks from a backup or an export. Send it until `next` is null."""
    return await restoring.restore(caller.tables, await caller.me(), body, start)
