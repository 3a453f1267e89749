"""Bringing other people to a table."""

from fivedice.hosting.routing import Routes, change
from fivedice.pages.shared.qr import qr_svg
from fivedice.pages.visit import Download
from fivedice.services.games import inviting, passing, seating
from fivedice.services.games.inviting import Friends, InviteBody
from fivedice.services.requests import JoinBody
from fivedice.table import commands
from fivedice.table.view import GameView
from fivedice.web.caller import Caller
from fivedice.web.errors import PhoneDoorShut

route = Routes("games")


@route("POST", "/api/games/{game_id}/join")
async def join(caller: Caller, body: JoinBody | None = None, *, game_id: str) -> GameView:
    """Take an open seat, or accept an invitation. For a caller who sits, nothing changes."""
    me, body = await caller.me(), body or JoinBody()
    table = await seating.join(caller.tables, me, game_id, body.name, body.salt, body.pair)
    return await caller.view(table)


@route("POST", "/api/games/{game_id}/start")
async def start(caller: Caller, *, game_id: str) -> GameView:
    """The organiser starts without the seats that nobody has taken. In pairs, bots take them."""
    table = await passing.go_on(caller.tables, await caller.id(), game_id, commands.Start())
    return await caller.view(table)


@route("POST", "/api/games/{game_id}/accept")
async def accept(caller: Caller, *, game_id: str) -> GameView:
    """Say yes to an invitation or a rematch. 409 if it is no longer open."""
    return await caller.view(await inviting.accept(caller.tables, await caller.id(), game_id))


@route("POST", "/api/games/{game_id}/decline")
async def decline(caller: Caller, *, game_id: str) -> GameView:
    """Say no to an invitation or a rematch. For a caller who has accepted, nothing changes."""
    return await change(caller, game_id, commands.Decline())


@route("GET", "/api/friends")
async def friends(caller: Caller) -> Friends:
    """Those that the caller has played with on this server, and those that they have blocked."""
    return await inviting.listed(caller.tables, await caller.me())


@route("PUT", "/api/games/{game_id}/invitations/{friend}", rationed=True)
async def invite(
    caller: Caller, body: InviteBody | None = None, *, game_id: str, friend: str
) -> GameView:
    """The organiser keeps an open seat for a friend."""
    me, pair = await caller.me(), body.pair if body else None
    return await caller.view(await inviting.invite(caller.tables, me, game_id, friend, pair))


@route("DELETE", "/api/games/{game_id}/invitations/{friend}")
async def withdraw(caller: Caller, *, game_id: str, friend: str) -> GameView:
    """The seat is open again, unless they have accepted."""
    return await change(caller, game_id, commands.Withdraw(friend))


@route("POST", "/api/friends/{friend}/game", rationed=True)
async def invite_to_a_new_game(caller: Caller, *, friend: str) -> GameView:
    """For two, like their last. Until they answer, asking again gives the same game."""
    me = await caller.me()
    return await caller.view(await inviting.invite_to_new_game(caller.tables, me, friend))


@route("PUT", "/api/friends/{friend}/block", status=204)
async def block(caller: Caller, *, friend: str) -> None:
    """Decline their invitations and rematches, and hear of no more."""
    await inviting.block(caller.tables, await caller.me(), friend)


@route("DELETE", "/api/friends/{friend}/block", status=204)
async def unblock(caller: Caller, *, friend: str) -> None:
    await inviting.unblock(caller.tables, await caller.me(), friend)


@route("GET", "/api/games/{game_id}/qr.svg", gives="image/svg+xml")
async def invitation_qr_code(caller: Caller, *, game_id: str) -> Download:
    link = caller.invitation(await caller.tables.get(game_id))
    if link is None:
        raise PhoneDoorShut
    return Download(None, "image/svg+xml", await caller.tables.worker.think(qr_svg, link))
