"""The pages' own routes for a player's keepsakes. They are no part of the public API."""

from typing import Annotated

from fivedice.hosting.routing import Caller, Routes
from fivedice.locale import LANGUAGES
from fivedice.services.checking import Within
from fivedice.services.learning import drilling
from fivedice.services.learning.drill_progress import DrillProgress
from fivedice.services.learning.drilling import AnswerBody, NextDrill, NextDrillBody, ToComeBack
from fivedice.services.people import keepsakes

route = Routes("keepsakes", public=False)

Language = Annotated[str, Within(pattern="|".join(LANGUAGES))]


@route("POST", "/api/drills/{rules_id}/next")
async def next_drill(caller: Caller, body: NextDrillBody, *, rules_id: str) -> NextDrill:
    return await drilling.next_drill(caller.tables, await caller.me(), rules_id, body)


@route("POST", "/api/drills/{rules_id}/answers", rationed=True)
async def note_answer(caller: Caller, body: AnswerBody, *, rules_id: str) -> ToComeBack:
    return await drilling.note_answer(caller.tables, await caller.me(), rules_id, body)


@route("POST", "/api/drills", status=204, rationed=True)
async def add_progress(caller: Caller, body: DrillProgress) -> None:
    """Releases up to 0.2.0 kept it in the browser."""
    await keepsakes.add(caller.tables, await caller.me(), keepsakes.Keepsakes(drills=[body]))


@route("PUT", "/api/language/{language}", status=204, rationed=True)
async def choose_language(caller: Caller, *, language: Language) -> None:
    await keepsakes.choose_language(caller.tables, await caller.me(), language)


@route("DELETE", "/api/key-offer", status=204, rationed=True)
async def decline_a_key(caller: Caller) -> None:
    await keepsakes.add(caller.tables, await caller.me(), keepsakes.Keepsakes(declined_a_key=True))
