"""A daily game's result in a few lines. They say nothing of what was rolled or written."""

from collections.abc import Callable, Sequence

from fivedice.coach.reviews import SMALLEST_MISTAKE
from fivedice.rules import sheet_title
from fivedice.services.rivalry.verdicts import Verdict
from fivedice.table import Table, zones
from fivedice.table.rivalry import days
from fivedice.text import _, ngettext

_SQUARES = ((SMALLEST_MISTAKE, "🟩"), (2.0, "🟨"), (float("inf"), "🟥"))
"""For a turn that lost less than so many points."""
_LONGEST_ROW = 13


def text_of(
    table: Table, verdict: Verdict | None, streak: int, now: float, decimal: Callable[[float], str]
) -> str:
    day = days.day_of(table)
    lines = [f"fivedice · {sheet_title(table.rules)} · {day}"]
    lines += [ngettext("{count} point", "{count} points", table.game.totals[0])]
    if verdict:
        lost, total = decimal(verdict.lost), verdict.bot_total
        lines += [_("Mistakes cost {lost} · the best bot got {total}", lost=lost, total=total)]
        lines += _squares(verdict.by_turn)
    if streak and days.is_on_time(table) and (zones.day_at(now) - day).days <= 1:
        lines += [ngettext("{count} day in a row", "{count} days in a row", streak)]
    return "\n".join(lines)


def _squares(losses: Sequence[float]) -> list[str]:
    squares = [next(sign for below, sign in _SQUARES if lost < below) for lost in losses]
    width = len(squares) if len(squares) <= _LONGEST_ROW else _LONGEST_ROW - 1
    return ["".join(squares[start : start + width]) for start in range(0, len(squares), width)]
