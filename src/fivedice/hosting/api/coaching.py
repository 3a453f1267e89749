"""Hints, the tutor, their reasons, reviews and practice."""

from fivedice.hosting.routing import Caller, Routes
from fivedice.services.games import starting
from fivedice.services.insights import hints, reviews
from fivedice.services.requests import HintBody, PracticeBody, ReasonBody, TutorBody
from fivedice.table.view import GameView

route = Routes("coach")


@route("POST", "/api/games/{game_id}/hint")
async def hint(caller: Caller, body: HintBody, *, game_id: str) -> hints.Hint:
    """The best few moves. The seat is marked assisted, so its result enters no list."""
    advice = await hints.hint(
        caller.tables, await caller.id(), game_id, body.version, goal=body.goal
    )
    return hints.hint_view(advice, await caller.view(advice.table))


@route("POST", "/api/games/{game_id}/tutor")
async def tutor(caller: Caller, body: TutorBody, *, game_id: str) -> hints.Tutoring:
    """What a move would lose, without making it. The seat is marked assisted."""
    me, move = await caller.id(), body.move.move()
    verdict = await hints.tutor(caller.tables, me, game_id, body.version, move, goal=body.goal)
    return hints.tutor_view(verdict, await caller.view(verdict.advice.table), body.threshold)


@route("POST", "/api/games/{game_id}/reason")
async def reason(caller: Caller, body: ReasonBody, *, game_id: str) -> hints.Reasoning:
    """Why the best move is best, in words. The seat is marked assisted."""
    from fivedice.services.insights import telling  # A phone's first hint doesn't wait for it.

    tables, me, own = caller.tables, await caller.id(), None
    if body.move:
        move = body.move.move()
        advice, own = await hints.tutor(tables, me, game_id, body.version, move, goal=body.goal)
    else:
        advice = await hints.hint(tables, me, game_id, body.version, goal=body.goal)
    told = await telling.reason(tables, advice, own, caller.language)
    return hints.Reasoning(await caller.view(advice.table), told)


@route("GET", "/api/games/{game_id}/review")
async def review(caller: Caller, *, game_id: str) -> reviews.ReviewView:
    """Par, luck and loss in a finished game, with every decision graded."""
    return await reviews.viewed(caller.tables, game_id)


@route("POST", "/api/games/{game_id}/practice", status=201, rationed=True)
async def practice(caller: Caller, body: PracticeBody, *, game_id: str) -> GameView:
    """Try a position of a finished game again, in a new game that is never ranked."""
    me = await caller.me()
    return await caller.view(await starting.practice(caller.tables, me, game_id, body.position))
