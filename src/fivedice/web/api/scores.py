"""High scores and leaderboards."""

from fivedice.services.games import sheets
from fivedice.services.rankings import high_scores, leaderboards
from fivedice.services.rankings.views import HighScores, Leaderboard, Period
from fivedice.web.api.routing import api_router
from fivedice.web.caller import Calling

router = api_router("/api", "scores")


@router.get("/scores")
async def top_five(caller: Calling, rules: str) -> HighScores:
    """The best five on one sheet, of the caller and their guests."""
    sheet = await sheets.find(caller.tables, rules)
    return HighScores(await high_scores.top_five(caller.tables, await caller.id(), sheet))


@router.delete("/scores")
async def reset(caller: Calling, rules: str) -> HighScores:
    """Empty that one list. The games and the leaderboard stay as they are."""
    sheet = await sheets.find(caller.tables, rules)
    await high_scores.reset(caller.tables, await caller.id(), sheet)
    return HighScores([])


@router.get("/leaderboard")
async def leaderboard(caller: Calling, rules: str, period: Period = "all") -> Leaderboard:
    """The best fifty players in a calendar period of UTC, and the caller's own rank."""
    me, sheet = await caller.id(), await sheets.find(caller.tables, rules)
    return await leaderboards.leaderboard(caller.tables, caller.leaderboards, me, sheet, period)
