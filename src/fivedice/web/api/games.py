"""Starting, joining and playing a game."""

from typing import Annotated, Literal

from fastapi import Query, Response

from fivedice.services.games import history, seating, sheets, starting
from fivedice.services.games.history import GameList
from fivedice.services.requests import JoinBody, NameBody, NewGameBody, PaceBody, SaltBody
from fivedice.table import KINDS, Mode, Status, commands
from fivedice.table.view import GameView
from fivedice.web.api.routing import api_router, sent
from fivedice.web.caller import Calling, Rationed
from fivedice.web.errors import PhoneDoorShut
from fivedice.web.qr import qr_svg

router = api_router("/api/games", "games")


@router.post("", status_code=201, dependencies=[Rationed])
async def new_game(caller: Calling, body: Annotated[NewGameBody, sent(NewGameBody)]) -> GameView:
    """Named seats belong to the caller. With open seats, the game waits for them to be taken."""
    return await caller.view(await starting.requested_game(caller.tables, await caller.me(), body))


@router.get("")
async def my_games(
    caller: Calling,
    rules: str | None = None,
    mode: Mode | None = None,
    status: Literal[Status, "open"] | None = None,
    before: Annotated[float | None, Query(allow_inf_nan=False)] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 30,
) -> GameList:
    """The caller's games, newest first. `open` means waiting or playing."""
    return await history.games(
        caller.tables,
        await caller.id(),
        rules=await sheets.find(caller.tables, rules) if rules else None,
        kind=KINDS[mode] if mode else None,
        status=status,
        before=before,
        limit=limit,
    )


@router.get("/{game_id}")
async def get_game(caller: Calling, game_id: str) -> GameView:
    return await caller.view(await caller.tables.get(game_id))


@router.patch("/{game_id}")
async def set_bot_pace(
    caller: Calling, game_id: str, body: Annotated[PaceBody, sent(PaceBody)]
) -> GameView:
    return await caller.change(game_id, commands.SetBotPace(body.bot_pace))


@router.post("/{game_id}/salt")
async def add_salt(
    caller: Calling, game_id: str, body: Annotated[SaltBody, sent(SaltBody)]
) -> GameView:
    """Mix a value of the caller's own into the dice: once, and only before the first roll."""
    return await caller.change(game_id, commands.AddSalt(body.salt))


@router.post("/{game_id}/join")
async def join(
    caller: Calling, game_id: str, body: Annotated[JoinBody, sent(JoinBody)] | None = None
) -> GameView:
    """Take an open seat. For a caller who has one already, nothing changes."""
    me, body = await caller.me(), body or JoinBody()
    return await caller.view(await seating.join(caller.tables, me, game_id, body.name, body.salt))


@router.post("/{game_id}/start")
async def start(caller: Calling, game_id: str) -> GameView:
    """The host starts without the seats that are still open."""
    return await caller.change(game_id, commands.Start())


@router.post("/{game_id}/leave")
async def leave(caller: Calling, game_id: str) -> GameView:
    """A bot plays on for the caller. If no other person is left, the game is abandoned."""
    return await caller.change(game_id, commands.Leave())


@router.post("/{game_id}/abandon")
async def abandon(caller: Calling, game_id: str) -> GameView:
    return await caller.change(game_id, commands.Abandon())


@router.post("/{game_id}/rematch", dependencies=[Rationed])
async def rematch(caller: Calling, game_id: str) -> GameView:
    """The next game for the same people. Everyone who asks gets the same one."""
    return await caller.view(await starting.rematch(caller.tables, await caller.me(), game_id))


@router.patch("/{game_id}/seats/{seat}")
async def rename_seat(
    caller: Calling, game_id: str, seat: int, body: Annotated[NameBody, sent(NameBody)]
) -> GameView:
    me = await caller.me()
    return await caller.view(await seating.rename_seat(caller.tables, me, game_id, seat, body.name))


@router.get("/{game_id}/qr.svg", response_class=Response)
async def invitation_qr_code(caller: Calling, game_id: str) -> Response:
    link = caller.invitation(await caller.tables.get(game_id))
    if link is None:
        raise PhoneDoorShut
    return Response(await caller.tables.worker.think(qr_svg, link), media_type="image/svg+xml")
