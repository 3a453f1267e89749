"""The review of a finished game: how much was luck, and which moves cost the rest."""

from itertools import accumulate
from typing import Annotated

from fivedice import coach
from fivedice.pages.looking_back.charts import LineChart
from fivedice.pages.visit import Page, Visit
from fivedice.services import Player
from fivedice.services.checking import Within
from fivedice.services.errors import CoachNotReady, NoSuchRoute
from fivedice.services.games import history
from fivedice.services.insights import reviews
from fivedice.table import Seat
from fivedice.table.names import shown_names


async def review(
    visit: Visit, *, game_id: str, seat: Annotated[int, Within(least=0)] | None = None
) -> Page:
    me = await visit.me()
    table = await history.game_or_copy(visit.tables, me.id, game_id)
    seats = range(len(table.seats))
    if seat is None:
        seat = min(seats, key=lambda number: _distance(table.seats[number], me))
    elif seat not in seats:
        raise NoSuchRoute
    try:
        graded = await reviews.review(visit.tables, table.id)
    except CoachNotReady:
        return Page("pages/review.html", table=table, player=None)

    player = graded.players[seat]
    lost_so_far = accumulate((turn.lost for turn in player.turns), initial=0.0)
    flawless = [sum(pair) for pair in zip(player.outlook, lost_so_far, strict=True)]
    return Page(
        "pages/review.html",
        table=table,
        seat=seat,
        names=shown_names(table.seats),
        exact=graded.exact,
        player=player,
        terms=[coach.rounded(each) for each in graded.players],
        chart=LineChart.of(player.outlook, flawless),
    )


def _distance(seat: Seat, me: Player) -> tuple[bool, ...]:
    """The reader's own seat comes first, then a guest's, then in a record one with their name."""
    is_namesake = seat.name.casefold() == (me.name or "").casefold()
    return not seat.is_own(me.id), seat.player_id != me.id, not is_namesake, seat.bot is not None
