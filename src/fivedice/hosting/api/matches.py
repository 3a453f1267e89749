"""Matches by link, for the pages' own scripts. Their links are opened as challenges are."""

from dataclasses import dataclass

from fivedice.hosting.routing import Caller, Routes
from fivedice.services.games import sheets
from fivedice.services.requests import MatchBody
from fivedice.services.rivalry import matches
from fivedice.table.rivalry.rounds import Round
from fivedice.table.view import GameView

route = Routes("matches", public=False)


@dataclass(frozen=True)
class NewMatch:
    id: str


@route("POST", "/api/matches", status=201, rationed=True)
async def start_match(caller: Caller, body: MatchBody) -> NewMatch:
    rules = await sheets.find(caller.tables, body.rules)
    return NewMatch((await matches.start(caller.tables, await caller.me(), rules)).match)


@route("POST", "/api/matches/{match_id}/games/{number}", rationed=True)
async def play_in_match(caller: Caller, *, match_id: str, number: int) -> GameView:
    place = Round(match_id, number)
    return await caller.view(await matches.play(caller.tables, await caller.me(), place))


@route("POST", "/api/matches/{match_id}/ended", status=204)
async def end_match(caller: Caller, *, match_id: str) -> None:
    await matches.put_away(caller.tables, await caller.me(), match_id)


@route("DELETE", "/api/matches/{match_id}/ended", status=204)
async def resume_match(caller: Caller, *, match_id: str) -> None:
    await matches.put_away(caller.tables, await caller.me(), match_id, away=False)
