"""A cell as people type it: `free:full-house`, `↓ 1`, `Kenta (Ručna)`."""

import re
from collections.abc import Iterator

from fivedice.game.errors import UnknownCell
from fivedice.rules import ROW_KINDS, Rules
from fivedice.rules.errors import excerpt
from fivedice.rules.words import LONGEST_WORDS, column_words, row_words
from fivedice.text import N_

_PART = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+|[0-9]+|[↑↓↕⬆⬇×]+")
_AROUND = " :()[],;.-_"
_MOST_PARTS = 8


def cell_named(rules: Rules, typed: str) -> str | None:
    """The name of the cell that `typed` surely means. It may be in a column that is not played."""
    if (clean := typed.strip()) in rules.cells:
        return clean
    columns = [column.id for column in rules.columns]
    for column_text, row_text in _readings(typed):
        row = row_words().get(row_text)
        if row in rules.row_numbers:
            column = column_words().get(column_text) if column_text else _only(columns)
            if row and column and column in columns:
                return rules.cell_name(column, row)
    return None


def could_be_a_cell(typed: str) -> bool:
    """On any sheet."""
    return any(
        row_words().get(row) and (not column or column_words().get(column))
        for column, row in _readings(typed)
    )


def could_be_an_entry(typed: str) -> bool:
    """A cell and then its points."""
    cell, _space, points = typed.rpartition(" ")
    return points.isdecimal() and could_be_a_cell(cell)


def no_such_cell(rules: Rules, typed: str) -> UnknownCell:
    """Which part of `typed` is at fault, and what may have been meant."""
    typed = typed.strip(" ,;.")
    columns = [column.id for column in rules.columns]
    first = next(column.id for column in rules.columns if column.played)
    if (row := row_words().get(typed)) and row in rules.row_numbers and len(rules.columns) > 1:
        example = rules.cell_name(first, row)
        return UnknownCell(N_("Name the column too, as in {example}."), example=example)
    if (column := column_words().get(typed)) and column in columns:
        example = rules.cell_name(column, rules.rows[0].id)
        return UnknownCell(N_("Name the row too, as in {example}."), example=example)

    error = UnknownCell(cell=excerpt(typed))
    for column_text, row_text in _readings(typed):
        column, row = column_words().get(column_text), row_words().get(row_text)
        if row and column and column not in columns:
            template = N_("This sheet has no column “{column}”.")
            return UnknownCell(template, column=excerpt(column_text))
        if row and row not in rules.row_numbers and (column or not column_text):
            error = UnknownCell(N_("This sheet has no row “{row}”."), row=excerpt(row_text))
            break
    error.suggesting(cell_named(rules, typed) or _nearest_cell(rules, typed))
    return error


def _readings(typed: str) -> Iterator[tuple[str, str]]:
    """Each way to take the words as a column and a row, in either order, or as a row alone."""
    starts = [part.start() for part in _PART.finditer(typed[:LONGEST_WORDS])]
    if len(typed) > LONGEST_WORDS or len(starts) > _MOST_PARTS:
        return
    yield "", typed.strip(_AROUND)
    halves = [(typed[:cut].strip(_AROUND), typed[cut:].strip(_AROUND)) for cut in starts[1:]]
    yield from halves
    yield from ((second, first) for first, second in halves)


def _only(columns: list[str]) -> str | None:
    return columns[0] if len(columns) == 1 else None


def _nearest_cell(rules: Rules, typed: str) -> str | None:
    """Each half is judged by itself, or a right column would make any row seem near."""
    columns = [column.id for column in rules.columns]
    for column_text, row_text in _readings(typed):
        column = column_text and column_words().nearest(column_text, columns)
        if column is not None and (row := _nearest_row(rules, row_text)):
            return f"{column}:{row}" if column else row
    return None


def _nearest_row(rules: Rules, typed: str) -> str | None:
    if (meant := row_words().get(typed)) is None or meant in rules.row_numbers:
        return row_words().nearest(typed, rules.row_numbers)
    # It is another game's row, which this sheet may have under a name of its own.
    groups = ROW_KINDS[meant].groups
    return next((row.id for row in rules.rows if groups and row.kind.groups == groups), None)
