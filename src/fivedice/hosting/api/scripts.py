"""Routes for the pages' own scripts. They are no part of the public API."""

from collections.abc import Mapping

from fivedice.coach import read_goal
from fivedice.hosting.routing import Caller, Routes, change
from fivedice.pages.house_rules import page as house_rules
from fivedice.services.games import pad, passing
from fivedice.services.insights import reviews
from fivedice.services.rankings import high_scores
from fivedice.services.rankings.views import OwnBest
from fivedice.services.requests import Correct, PreviewBody
from fivedice.table.commands import Chase, PassOver, SeeEnding
from fivedice.table.view import GameView

route = Routes("scripts", public=False)


@route("GET", "/api/table/{game_id}/entries/{turn}")
async def pad_choices(caller: Caller, *, game_id: str, turn: int) -> Mapping[str, pad.Choices]:
    return await pad.choices(caller.tables, game_id, turn)


@route("POST", "/api/table/{game_id}/trial")
async def pad_trial(caller: Caller, body: Correct, *, game_id: str) -> pad.Trial:
    return await pad.trial(caller.tables, game_id, body.move())


@route("POST", "/api/table/{game_id}/seen")
async def see_ending(caller: Caller, *, game_id: str) -> GameView:
    return await change(caller, game_id, SeeEnding())


@route("POST", "/api/table/{game_id}/pass-over/{version}")
async def pass_over(caller: Caller, *, game_id: str, version: int) -> GameView:
    table = await passing.go_on(caller.tables, await caller.id(), game_id, PassOver(version))
    return await caller.view(table)


@route("POST", "/api/table/{game_id}/heard")
async def hear_of(caller: Caller, *, game_id: str) -> passing.Heard:
    return await passing.hear_of(caller.tables, await caller.id(), game_id)


@route("GET", "/api/table/{game_id}/luck")
async def luck(caller: Caller, *, game_id: str) -> reviews.Luck:
    return await reviews.luck(caller.tables, game_id)


@route("POST", "/api/table/{game_id}/goal/{goal}")
async def chase(caller: Caller, *, game_id: str, goal: str) -> GameView:
    return await change(caller, game_id, Chase(str(read_goal(goal))))


@route("GET", "/api/table/{game_id}/best")
async def own_best(caller: Caller, *, game_id: str) -> OwnBest:
    rules = (await caller.tables.get(game_id)).rules
    return await high_scores.own_best(caller.tables, await caller.id(), rules)


@route("POST", "/api/sheets/preview")
async def preview(
    caller: Caller, body: PreviewBody
) -> house_rules.SheetPreview | house_rules.SheetProblem:
    return house_rules.preview(body, caller.language)
