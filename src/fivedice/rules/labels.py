"""What people see a sheet's parts called, in their language."""

from typing import Literal, NamedTuple

from fivedice.rules.columns import COLUMN_KINDS
from fivedice.rules.definition import Rules
from fivedice.rules.rows import FACES, ROW_KINDS, Row
from fivedice.text import _


class Line(NamedTuple):
    """One line of a drawn sheet. A sum's `id` is the field of `Sums` that it shows."""

    kind: Literal["row", "sum"]
    id: str
    label: str
    short: str


def row_label(row: str) -> str:
    return _(ROW_KINDS[row].label)


def column_label(column: str) -> str:
    return _(COLUMN_KINDS[column].label)


def cell_label(cell: str) -> str:
    """`free:full-house` is "Full house (Free)"."""
    column, _colon, row = cell.rpartition(":")
    return f"{row_label(row)} ({column_label(column)})" if column else row_label(row)


def layout(rules: Rules) -> list[Line]:
    """The sheet's lines from top to bottom, as the page, the terminal and the printer draw it."""
    lines = [_row_line(row) for row in rules.rows[: len(FACES)]]
    if rules.has_product:
        lines.append(Line("sum", "upper", _("Numbers and bonus"), _("Sum")))
        lines += map(_row_line, rules.rows[len(FACES) : rules.first_combination])
        lines.append(Line("sum", "product", _("(Max − min) × ones"), _("Product")))
    elif rules.bonus_points:
        lines.append(Line("sum", "numbers", _("Numbers"), _("Sum")))
        lines.append(Line("sum", "bonus", _("Bonus"), _("Bonus")))
    lines += map(_row_line, rules.combinations)
    if rules.has_product and rules.combinations:
        lines.append(Line("sum", "combinations", _("Combinations"), _("Sum")))
    if rules.yatzee_bonus:
        lines.append(Line("sum", "extra", _("Bonus YAtzee"), _("Extra")))
    return [*lines, Line("sum", "total", _("Total"), _("Total"))]


def _row_line(row: Row) -> Line:
    return Line("row", row.id, _(row.kind.label), _(row.kind.short))
