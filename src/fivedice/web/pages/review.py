"""The review of a finished game: how much was luck, and which moves cost the rest."""

from itertools import accumulate
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from fivedice import coach
from fivedice.tables import coaching
from fivedice.tables.errors import CoachNotReady
from fivedice.web.dependencies import Caller, OpenTables
from fivedice.web.pages.charts import LineChart
from fivedice.web.pages.rendering import render

router = APIRouter()


@router.get("/games/{game_id}/review")
async def review(
    request: Request,
    me: Caller,
    tables: OpenTables,
    game_id: str,
    seat: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    table = await tables.get(game_id)
    seats = range(len(table.seats))
    if seat is None:
        seat = next((number for number in seats if table.is_mine(number, me.id)), 0)
    elif seat not in seats:
        raise HTTPException(404)
    try:
        graded = await coaching.review(tables, game_id)
    except CoachNotReady:
        return render(request, "pages/review.html", table=table, player=None)

    player = graded.players[seat]
    lost_so_far = accumulate((turn.lost for turn in player.turns), initial=0.0)
    flawless = [sum(pair) for pair in zip(player.outlook, lost_so_far, strict=True)]
    return render(
        request,
        "pages/review.html",
        table=table,
        seat=seat,
        exact=graded.exact,
        player=player,
        terms=[coach.rounded(each) for each in graded.players],
        chart=LineChart.of(player.outlook, flawless),
    )
