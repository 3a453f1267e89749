"""Starting, joining and playing a game."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from fivedice.store.games import Mode, Pace, Status
from fivedice.tables import history, opening, play, seating, sheets
from fivedice.web.api.bodies import Body, Number, Salt, Text
from fivedice.web.api.responses import GAME, NEW_GAME, game_response
from fivedice.web.dependencies import (
    Caller,
    CallerId,
    OpenTables,
    Rationed,
    invitation,
)
from fivedice.web.errors import PhoneDoorShut
from fivedice.web.qr import qr_svg

router = APIRouter(prefix="/api/games", tags=["games"])


class SeatBody(Body):
    name: Text | None = None
    bot: Text | None = Field(default=None, description="easy, medium or best")
    open: bool = False
    guest: bool = Field(
        default=False, description="Somebody else, who plays on the caller's device"
    )


class NewGameBody(Body):
    rules: Text = Field(description="A preset's id or a saved sheet's")
    players: list[SeatBody] = Field([SeatBody()], max_length=20)
    set: dict[str, Any] = Field({}, description="House rules, by their keys in a rule file")
    mode: Literal["dice", "pad"] = "dice"
    clock: Number | None = Field(None, description="Seconds for each turn")
    hints: bool = Field(False, description="Allow hints although several people play")
    bot_pace: Pace = "normal"


class JoinBody(Body):
    name: Text | None = None
    salt: Salt | None = None


class SaltBody(Body):
    salt: Salt


class PaceBody(Body):
    bot_pace: Pace


class NameBody(Body):
    name: Text


class ListedPlayer(TypedDict):
    name: str
    total: int
    bot: str | None
    open: bool
    mine: bool
    assisted: bool


class ListedGame(TypedDict):
    id: str
    rules: str
    mode: Mode
    status: Status
    my_turn: bool
    shared: bool
    players: list[ListedPlayer]
    turns_played: int
    turns: int
    created_at: float
    updated_at: float
    finished_at: float | None


class GameList(TypedDict):
    games: list[ListedGame]
    next: float | None


@router.post("", dependencies=[Rationed], **NEW_GAME)
async def new_game(request: Request, body: NewGameBody, me: Caller, tables: OpenTables) -> Response:
    """Named seats belong to the caller. With open seats, the game waits for them to be taken."""
    table = await opening.new_game(
        tables,
        me,
        sheets.amended(await sheets.find(tables, body.rules), body.set),
        [opening.SeatRequest(**seat.model_dump()) for seat in body.players],
        mode=body.mode,
        clock=body.clock,
        hints=body.hints,
        bot_pace=body.bot_pace,
    )
    return game_response(request, table, me.id, 201)


@router.get("", response_model=GameList)
async def my_games(
    me: CallerId,
    tables: OpenTables,
    rules: str | None = None,
    mode: Mode | None = None,
    status: Literal[Status, "open"] | None = None,
    before: Annotated[float | None, Query(allow_inf_nan=False)] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 30,
) -> object:
    """The caller's games, newest first. `open` means waiting or playing."""
    sheet = await sheets.find(tables, rules) if rules else None
    page = await history.games(
        tables, me, rules=sheet, mode=mode, status=status, before=before, limit=limit
    )
    listed = [
        game._asdict() | {"rules": game.rules_id, "players": [p._asdict() for p in game.players]}
        for game in page.games
    ]
    return {"games": listed, "next": page.next}


@router.get("/{game_id}", **GAME)
async def get_game(request: Request, game_id: str, me: CallerId, tables: OpenTables) -> Response:
    return game_response(request, await tables.get(game_id), me)


@router.patch("/{game_id}", **GAME)
async def set_bot_pace(
    request: Request, game_id: str, body: PaceBody, me: Caller, tables: OpenTables
) -> Response:
    table = await seating.set_bot_pace(tables, me, game_id, body.bot_pace)
    return game_response(request, table, me.id)


@router.post("/{game_id}/salt", **GAME)
async def add_salt(
    request: Request, game_id: str, body: SaltBody, me: CallerId, tables: OpenTables
) -> Response:
    """Mix a value of the caller's own into the dice: once, and only before the first roll."""
    return game_response(request, await play.add_salt(tables, me, game_id, body.salt), me)


@router.post("/{game_id}/join", **GAME)
async def join(
    request: Request, game_id: str, me: Caller, tables: OpenTables, body: JoinBody | None = None
) -> Response:
    """Take an open seat. For a caller who has one already, nothing changes."""
    body = body or JoinBody()
    table = await seating.join(tables, me, game_id, body.name, body.salt)
    return game_response(request, table, me.id)


@router.post("/{game_id}/start", **GAME)
async def start(request: Request, game_id: str, me: Caller, tables: OpenTables) -> Response:
    """The host starts without the seats that are still open."""
    return game_response(request, await seating.start(tables, me, game_id), me.id)


@router.post("/{game_id}/leave", **GAME)
async def leave(request: Request, game_id: str, me: Caller, tables: OpenTables) -> Response:
    """A bot plays on for the caller. If no other person is left, the game is abandoned."""
    return game_response(request, await seating.leave(tables, me, game_id), me.id)


@router.post("/{game_id}/abandon", **GAME)
async def abandon(request: Request, game_id: str, me: Caller, tables: OpenTables) -> Response:
    return game_response(request, await seating.abandon(tables, me, game_id), me.id)


@router.post("/{game_id}/rematch", dependencies=[Rationed], **GAME)
async def rematch(request: Request, game_id: str, me: Caller, tables: OpenTables) -> Response:
    """The next game for the same people. Everyone who asks gets the same one."""
    return game_response(request, await opening.rematch(tables, me, game_id), me.id)


@router.patch("/{game_id}/seats/{seat}", **GAME)
async def rename_seat(
    request: Request, game_id: str, seat: int, body: NameBody, me: Caller, tables: OpenTables
) -> Response:
    table = await seating.rename_seat(tables, me, game_id, seat, body.name)
    return game_response(request, table, me.id)


@router.get("/{game_id}/qr.svg", response_class=Response)
async def invitation_qr_code(request: Request, game_id: str, tables: OpenTables) -> Response:
    link = invitation(request, (await tables.get(game_id)).id)
    if link is None:
        raise PhoneDoorShut
    return Response(await tables.think(qr_svg, link), media_type="image/svg+xml")
