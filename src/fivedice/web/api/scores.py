"""High scores and leaderboards."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from fivedice.tables import scores, sheets
from fivedice.web.dependencies import CallerId, OpenTables

router = APIRouter(prefix="/api", tags=["scores"])


class HighScore(TypedDict):
    name: str
    total: int
    game: str
    date: float


class HighScores(TypedDict):
    scores: list[HighScore]


class Ranked(HighScore):
    rank: int
    mine: bool


class Leaderboard(TypedDict):
    scores: list[Ranked]
    own: Ranked | None
    players: int


@router.get("/scores", response_model=HighScores)
async def top_five(rules: str, me: CallerId, tables: OpenTables) -> object:
    """The best five on one sheet, of the caller and their guests."""
    best = await scores.top_five(tables, me, await sheets.find(tables, rules))
    return {"scores": [score._asdict() for score in best]}


@router.delete("/scores", response_model=HighScores)
async def reset(rules: str, me: CallerId, tables: OpenTables) -> object:
    """Empty that one list. The games and the leaderboard stay as they are."""
    await scores.reset(tables, me, await sheets.find(tables, rules))
    return {"scores": []}


@router.get("/leaderboard", response_model=Leaderboard)
async def leaderboard(
    rules: str, me: CallerId, tables: OpenTables, period: scores.Period = "all"
) -> object:
    """The best fifty players in a calendar period of UTC, and the caller's own rank."""
    board = await scores.leaderboard(tables, me, await sheets.find(tables, rules), period)
    return {
        "scores": [row._asdict() for row in board.scores],
        "own": board.own and board.own._asdict(),
        "players": board.players,
    }
