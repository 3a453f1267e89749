"""The typed commands that are not moves."""

import re

from fivedice.cli.coach_view import draw_hint, draw_review
from fivedice.cli.console import out
from fivedice.cli.reason_view import say_why
from fivedice.cli.rules_view import draw_rules
from fivedice.cli.sheet_view import draw_sheets
from fivedice.cli.terminal.screen import show_position, show_scores, show_whose_name
from fivedice.cli.terminal.seat import Seat
from fivedice.coach.availability import require_coach
from fivedice.game import Unreadable
from fivedice.rules import load_rules
from fivedice.services.games import renaming, starting
from fivedice.services.insights import hints, reviews
from fivedice.services.people import profile
from fivedice.services.rankings import high_scores
from fivedice.table import Table, records
from fivedice.table.commands import Abandon
from fivedice.text import N_, _

_USUAL_TUTOR = 2.0


async def hint(seat: Seat, words: str) -> None:
    table = seat.table
    advice = await hints.hint(
        seat.tables, seat.me.id, table.id, table.version, wait=True, goal=words or seat.goal
    )
    seat.table = advice.table
    out.print(draw_hint(advice.hint, table.rules))
    await say_why(seat.tables, advice)
    if seat.tutor is None:
        _say_what_help_costs(table)


async def tutor(seat: Seat, words: str) -> None:
    if words.lower() == "off":
        seat.tutor = None
        out.print(_("The tutor is off."))
        return
    if not re.fullmatch(r"(on|[0-9]{1,3}([.,][0-9]+)?)?", words.lower()):
        raise Unreadable(N_("Give the tutor a number of points, or “off”."))
    require_coach()
    was_off = seat.tutor is None
    seat.tutor = float(words.replace(",", ".")) if words[:1].isdigit() else _USUAL_TUTOR
    promise = N_("The tutor will stop you before a move that costs more than {points}.")
    out.print(_(promise, points=f"{seat.tutor:g}"))
    if was_off:
        _say_what_help_costs(seat.table)


def _say_what_help_costs(table: Table) -> None:
    if table.kind.ranked and not table.mover.assisted:
        out.print(
            _("With help, this game stays out of the high scores and your level."), style="dim"
        )


async def review(seat: Seat, _words: str) -> None:
    graded = await reviews.review(seat.tables, seat.table.id, wait=True)
    out.print(draw_review(graded, seat.table.seats))


async def sheets(seat: Seat, _words: str) -> None:
    out.print(draw_sheets(seat.game))


async def rules(seat: Seat, words: str) -> None:
    out.print(draw_rules(load_rules(words) if words else seat.table.rules))


async def record(seat: Seat, _words: str) -> None:
    out.print(records.record_of(seat.table), soft_wrap=True)


async def scores(seat: Seat, _words: str) -> None:
    await show_scores(seat)
    if why_not_here := seat.table.kind.unranked:
        out.print(_(why_not_here), style="dim")


async def reset(seat: Seat, words: str) -> None:
    if words.lower() != "yes":
        out.print(
            _("This clears these high scores, and keeps your games. Type “reset yes” to do it.")
        )
        return
    await high_scores.reset(seat.tables, seat.me.id, seat.table.rules)
    await show_scores(seat)


async def name(seat: Seat, words: str) -> None:
    seat.me = await profile.rename(seat.tables, seat.me, words)
    await seat.catch_up()
    out.print(_("You are now {name}.", name=seat.me.name))


async def rename(seat: Seat, words: str) -> None:
    if not (found := re.fullmatch("([0-9]) (.+)", words)):
        raise Unreadable(N_("Give the player's number and the name: rename 2 Blue."))
    number, table = int(found[1]) - 1, seat.table
    seat.table = await renaming.rename_seat(seat.tables, seat.me, table.id, number, found[2])
    seat.me = await profile.local_player(seat.tables)
    out.print(_("The name is saved."))
    if table.seats[number].is_own(seat.me.id):
        show_whose_name(seat)


async def new(seat: Seat, words: str) -> None:
    if not seat.table.over:
        if words.lower() != "yes":
            out.print(_("You're in the middle of a game. Type “new yes” to give it up."))
            return
        await seat.tables.change(seat.table.id, seat.me.id, Abandon())
    seat.table = await starting.rematch(seat.tables, seat.me, seat.table.id)
    if seat.tutor is not None:
        await tutor(seat, "off")  # Or it would make the next game assisted, unasked.
    await show_position(seat)
