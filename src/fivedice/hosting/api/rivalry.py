"""Challenges and the people at one's table, for the pages' own scripts."""

from fivedice.hosting.routing import Caller, Routes, change
from fivedice.pages.challenges.page import Offered, offer
from fivedice.pages.people.page import dialog
from fivedice.services.people import companions
from fivedice.services.requests import ChallengeBody, NameBody, PersonBody, RenameBody
from fivedice.services.rivalry import challenges
from fivedice.table.commands import MarkSent
from fivedice.table.view import GameView

route = Routes("rivalry", public=False)


@route("POST", "/api/challenges/offer")
async def read_challenge(caller: Caller, body: ChallengeBody) -> Offered:
    return await offer(caller, body.link)


@route("POST", "/api/challenges", rationed=True)
async def accept_challenge(caller: Caller, body: ChallengeBody) -> GameView:
    return await caller.view(await challenges.accept(caller.tables, await caller.me(), body.link))


@route("POST", "/api/table/{game_id}/sent")
async def list_challenge(caller: Caller, *, game_id: str) -> GameView:
    return await change(caller, game_id, MarkSent())


@route("DELETE", "/api/table/{game_id}/sent")
async def unlist_challenge(caller: Caller, *, game_id: str) -> GameView:
    return await change(caller, game_id, MarkSent(sent=False))


@route("POST", "/api/people", status=204, rationed=True)
async def remember_person(caller: Caller, body: NameBody) -> None:
    await companions.remember(caller.tables, await caller.me(), body.name)


@route("POST", "/api/people/dialog")
async def draw_person(caller: Caller, body: NameBody) -> str:
    return await dialog(caller, body.name)


@route("POST", "/api/people/rename", status=204, rationed=True)
async def rename_person(caller: Caller, body: RenameBody) -> None:
    me = await caller.me()
    await companions.rename(caller.tables, me, body.name, body.new_name, merge=body.merge)


@route("POST", "/api/people/me", status=204, rationed=True)
async def merge_into_me(caller: Caller, body: PersonBody) -> None:
    await companions.merge_into_me(caller.tables, await caller.me(), body.who)


@route("POST", "/api/people/separate", status=204)
async def separate_person(caller: Caller, body: PersonBody) -> None:
    await companions.separate(caller.tables, await caller.me(), body.who)


@route("POST", "/api/people/remove", status=204)
async def remove_person(caller: Caller, body: NameBody) -> None:
    await companions.remove(caller.tables, await caller.me(), body.name)
