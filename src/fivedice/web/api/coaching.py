"""Hints, the tutor, reviews and practice."""

from typing import Annotated

from fivedice.services.games import starting
from fivedice.services.insights import hints, reviews
from fivedice.services.requests import HintBody, PracticeBody, TutorBody
from fivedice.table.view import GameView
from fivedice.web.api.routing import api_router, sent
from fivedice.web.caller import Calling, Rationed

router = api_router("/api/games/{game_id}", "coach")


@router.post("/hint")
async def hint(
    caller: Calling, game_id: str, body: Annotated[HintBody, sent(HintBody)]
) -> hints.Hint:
    """The best few moves. The seat is marked assisted, so its result enters no list."""
    advice = await hints.hint(caller.tables, await caller.id(), game_id, body.version)
    return hints.hint_view(advice, await caller.view(advice.table))


@router.post("/tutor")
async def tutor(
    caller: Calling, game_id: str, body: Annotated[TutorBody, sent(TutorBody)]
) -> hints.Tutoring:
    """What a move would lose, without making it. The seat is marked assisted."""
    me, move = await caller.id(), body.move.move()
    verdict = await hints.tutor(caller.tables, me, game_id, body.version, move)
    return hints.tutor_view(verdict, await caller.view(verdict.advice.table), body.threshold)


@router.get("/review")
async def review(caller: Calling, game_id: str) -> reviews.ReviewView:
    """Par, luck and loss in a finished game, with every decision graded."""
    return await reviews.viewed(caller.tables, game_id)


@router.post("/practice", status_code=201, dependencies=[Rationed])
async def practice(
    caller: Calling, game_id: str, body: Annotated[PracticeBody, sent(PracticeBody)]
) -> GameView:
    """Try a position of a finished game again, in a new game that is never ranked."""
    me = await caller.me()
    return await caller.view(await starting.practice(caller.tables, me, game_id, body.position))
