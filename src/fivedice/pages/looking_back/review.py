"""The review of a finished game: how much was luck, and which moves cost the rest."""

from itertools import accumulate
from typing import Annotated

from fivedice import coach
from fivedice.pages.looking_back.charts import LineChart
from fivedice.pages.visit import Page, Visit
from fivedice.services.checking import Within
from fivedice.services.errors import CoachNotReady, NoSuchRoute
from fivedice.services.insights import reviews


async def review(
    visit: Visit, *, game_id: str, seat: Annotated[int, Within(least=0)] | None = None
) -> Page:
    me, table = await visit.me(), await visit.tables.get(game_id)
    seats = range(len(table.seats))
    if seat is None:
        seat = next((number for number in seats if table.seats[number].is_played_by(me.id)), 0)
    elif seat not in seats:
        raise NoSuchRoute
    try:
        graded = await reviews.review(visit.tables, game_id)
    except CoachNotReady:
        return Page("pages/review.html", table=table, player=None)

    player = graded.players[seat]
    lost_so_far = accumulate((turn.lost for turn in player.turns), initial=0.0)
    flawless = [sum(pair) for pair in zip(player.outlook, lost_so_far, strict=True)]
    return Page(
        "pages/review.html",
        table=table,
        seat=seat,
        exact=graded.exact,
        player=player,
        terms=[coach.rounded(each) for each in graded.players],
        chart=LineChart.of(player.outlook, flawless),
    )
