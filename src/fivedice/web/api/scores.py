"""Leaderboards."""

from fivedice.services.games import sheets
from fivedice.services.rankings import leaderboards
from fivedice.services.rankings.views import Leaderboard, Period
from fivedice.web.api.routing import api_router
from fivedice.web.caller import Calling

router = api_router("/api", "scores")


@router.get("/leaderboard")
async def leaderboard(caller: Calling, rules: str, period: Period = "all") -> Leaderboard:
    """The best fifty players in a calendar period of UTC, and the caller's own rank."""
    me, sheet = await caller.id(), await sheets.find(caller.tables, rules)
    return await leaderboards.leaderboard(caller.tables, caller.leaderboards, me, sheet, period)
