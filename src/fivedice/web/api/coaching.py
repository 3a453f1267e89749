"""Hints, the tutor, reviews and practice."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from fivedice import coach
from fivedice.coach.protocol import RatedMove
from fivedice.game import Keep, move_to_json
from fivedice.tables import coaching, opening
from fivedice.tables.views import GameView
from fivedice.web.api.bodies import Body, Choice, Number
from fivedice.web.api.responses import NEW_GAME, game_response
from fivedice.web.dependencies import Caller, CallerId, OpenTables, Rationed, game_view

router = APIRouter(prefix="/api/games/{game_id}", tags=["coach"])

_MOVES_SHOWN = 5


class HintBody(Body):
    version: Number


class TutorBody(Body):
    version: Number
    move: Choice
    threshold: float = Field(0.0, ge=0, description="Points that may be lost without a word")


class PracticeBody(Body):
    position: Number = Field(description="How many of the game's moves to keep")


class Rated(TypedDict):
    move: dict[str, Any]
    text: str
    expected: float
    lost: float


class Hint(TypedDict):
    game: GameView
    exact: bool
    moves: list[Rated]


class Tutoring(TypedDict):
    game: GameView
    exact: bool
    better: Rated | None
    lost: float


@router.post("/hint")
async def hint(
    request: Request, game_id: str, body: HintBody, me: CallerId, tables: OpenTables
) -> Hint:
    """The best few moves. The seat is marked assisted, so its result enters no list."""
    advice = await coaching.hint(tables, me, game_id, body.version)
    return {
        "game": game_view(request, advice.table, me),
        "exact": advice.exact,
        "moves": [_rated(advice, rated) for rated in advice.moves[:_MOVES_SHOWN]],
    }


@router.post("/tutor")
async def tutor(
    request: Request, game_id: str, body: TutorBody, me: CallerId, tables: OpenTables
) -> Tutoring:
    """What a move would lose, without making it. The seat is marked assisted."""
    advice, lost = await coaching.tutor(tables, me, game_id, body.version, body.move.move())
    return {
        "game": game_view(request, advice.table, me),
        "exact": advice.exact,
        "better": _rated(advice, advice.moves[0]) if lost > body.threshold else None,
        "lost": lost,
    }


@router.get("/review")
async def review(game_id: str, tables: OpenTables) -> dict[str, Any]:
    """Par, luck and loss in a finished game, with every decision graded."""
    graded = await coaching.review(tables, game_id)
    return {"exact": graded.exact, "players": [_player_review(each) for each in graded.players]}


@router.post("/practice", dependencies=[Rationed], **NEW_GAME)
async def practice(
    request: Request, game_id: str, body: PracticeBody, me: Caller, tables: OpenTables
) -> Response:
    """Try a position of a finished game again, in a new game that is never ranked."""
    table = await opening.practice(tables, me, game_id, body.position)
    return game_response(request, table, me.id, 201)


def _rated(advice: coaching.Advice, rated: RatedMove) -> Rated:
    move = rated.move
    return {
        "move": {"type": "roll", "hold": advice.table.game.positions(move)}
        if isinstance(move, Keep)
        else move_to_json(move),
        "text": str(move),
        "expected": rated.expected,
        "lost": advice.moves[0].expected - rated.expected,
    }


def _player_review(player: coach.PlayerReview) -> dict[str, Any]:
    figures = ("name", "total", "par", "luck", "lost", "drift", "ungraded")
    decisions = [
        {
            "turn": decision.turn,
            "position": len(decision.position.history),
            "played": str(decision.played),
            "best": str(decision.best),
            "lost": decision.lost,
        }
        for decision in player.decisions
    ]
    return {name: getattr(player, name) for name in figures} | {"decisions": decisions}
