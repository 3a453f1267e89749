"""The study page of a game: step through it, with the coach once it is over."""

from bisect import bisect_left
from typing import Annotated, Literal

from fivedice import coach
from fivedice.coach.availability import has_coach
from fivedice.game.positions import position_of
from fivedice.pages.shared.studying.diagram import Diagram, ShortText, coached, with_try
from fivedice.pages.shared.studying.links import link_to
from fivedice.pages.study.steps import Step, played_at, position_at, steps_of
from fivedice.pages.study.summary import Scale, Summary
from fivedice.pages.visit import Page, Visit
from fivedice.services import Player, Tables
from fivedice.services.checking import Within
from fivedice.services.errors import CoachNotReady, NoSuchRoute
from fivedice.services.games import history
from fivedice.services.insights import levels, reviews
from fivedice.services.insights.coaches import CoachFailed
from fivedice.services.learning import progress
from fivedice.table import Seat, Table
from fivedice.table.names import as_shown
from fivedice.table.sheet_ids import public_id

_FromOne = Annotated[int, Within(least=1)]


async def study(
    visit: Visit,
    *,
    game_id: str,
    seat: Annotated[int, Within(least=0)] | None = None,
    step: _FromOne | None = None,
    turn: _FromOne | None = None,
    move: ShortText = "",
    goal: ShortText | None = None,
    part: Literal["diagram"] | None = None,
) -> Page:
    tables, me = visit.tables, await visit.me()
    table = await history.game_or_copy(tables, me.id, game_id)
    game, seats = as_shown(table), range(len(table.seats))
    is_seat_asked = seat is not None
    if seat is None:
        seat = min(seats, key=lambda number: _distance(table.seats[number], me))
    elif seat not in seats:
        raise NoSuchRoute
    asked = coach.read_goal(goal or coach.usual_goal(len(seats))) if goal is not None else None
    terms = reviews.terms_of(game, table.seats, asked)
    wanted = terms.goal
    steps, summary, is_pending = steps_of(game), None, False
    if table.over and game.rolls_made and has_coach() and not part:
        try:
            summary = Summary(await reviews.as_far_as_it_went(tables, table, wanted), seat, steps)
        except CoachNotReady as error:
            is_pending = not isinstance(error, CoachFailed)  # The diagram says if it has.

    if step is None and turn is not None:
        step = bisect_left(steps, Step(turn - 1, 0)) + 1
    elif step is None and table.status == "abandoned" and not is_seat_asked:
        step = len(steps)
    elif step is None and summary and summary.mistakes:
        step = summary.number_of(summary.mistakes[0])
    elif step is None:
        step = bisect_left(steps, Step(seat, 0)) + 1
    number = min(step, len(steps))
    here = steps[number - 1]
    position = position_at(game, here)
    diagram = Diagram(position, wanted, *played_at(game, here))
    is_entry = number < len(steps) and not position.dice
    # While a game goes on, the coach's word on it would be a hint that marks nobody.
    if table.over and not is_entry:
        diagram = await coached(tables, with_try(diagram, move), terms.chased[position.seat])

    return Page(
        "study/step.html" if part else "study/page.html",
        table=table,
        game=game,
        rules_id=public_id(game.rules),
        seat=seat,
        goal=wanted,
        number=number,
        count=len(steps),
        diagram=diagram,
        entry=position.turns[-1] if is_entry else None,
        link=table.over and position.dice and link_to(game.rules, position_of(position), wanted),
        site=visit.shared_site,
        is_pending=is_pending,
        summary=summary,
        scale=await _scale(tables, me, table, seat) if summary and game.finished else None,
        is_overruled=wanted == "win"
        and [game.players[at] for at in terms.winners or ()] != [*game.winners],
    )


async def _scale(tables: Tables, me: Player, table: Table, number: int) -> Scale | None:
    """By the game's own goals, as everywhere else, whichever one is being tried here."""
    if (played := (await levels.of_game(tables, table))[number]) is None:
        return None
    seat = table.seats[number]
    if seat.bot or (seat.player_id and not seat.is_own(me.id)):
        return Scale(played, None)
    own = await progress.of_player(tables, me.id, table.rules, catch_up=True)
    return Scale(played, own.level)


def _distance(seat: Seat, me: Player) -> tuple[bool, ...]:
    """The reader's own seat comes first, then a guest's, then in a record one with their name."""
    is_namesake = seat.name.casefold() == (me.name or "").casefold()
    return not seat.is_own(me.id), seat.player_id != me.id, not is_namesake, seat.bot is not None
