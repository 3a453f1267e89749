"""Refuses combinations of house rules that make no sense or could leave a turn with no cell."""

from fivedice.rules.columns import ANNOUNCE, DIRECTED
from fivedice.rules.definition import Rules
from fivedice.rules.errors import BadRules
from fivedice.rules.rows import HIGH_RUN, NUMBER_ROWS, PRODUCT_ROWS, SCORING_DICE
from fivedice.text import N_, Label

MOST_COMBINATIONS = 10
"""Each one more doubles the exact solver's time and memory."""
MOST_ROWS = len(NUMBER_ROWS) + len(PRODUCT_ROWS) + MOST_COMBINATIONS


def check(rules: Rules) -> None:
    _check_rows(rules)
    _check_columns(rules)
    _check_product(rules)
    _check_five_alike(rules)
    _check_jokers(rules)
    if rules.dice > SCORING_DICE and not rules.has_product:
        raise BadRules("dice", N_("Six dice need a Yamb sheet, with the max and min rows."))


def _check_rows(rules: Rules) -> None:
    ids = [row.id for row in rules.rows]
    listed = tuple(row for row in ids if row in PRODUCT_ROWS)
    expected = tuple(ids[rules.first_combination - len(PRODUCT_ROWS) : rules.first_combination])
    if listed and not listed == expected == PRODUCT_ROWS:
        raise BadRules("rows", N_("The max and min rows go together, straight after the numbers."))
    if len(rules.combinations) > MOST_COMBINATIONS:
        template = N_("A sheet can have at most {limit} combination rows.")
        raise BadRules("rows", template, limit=MOST_COMBINATIONS)
    for row in rules.combinations:
        if row.counts == "none" and not all(row.points):
            template = N_("The row would score nothing: give it points, or let its dice count.")
            raise BadRules(f"row.{row.id}.points", template)
        if row.high_extra and HIGH_RUN not in row.runs:
            raise BadRules(f"row.{row.id}.high_extra", N_("23456 is not one of this row's runs."))


def _check_columns(rules: Rules) -> None:
    if not any(column.played for column in rules.columns):
        raise BadRules("columns", N_("A sheet needs at least one column that is played."))
    if DIRECTED in rules.columns and ANNOUNCE not in rules.columns:
        raise BadRules("columns", N_("The directed column needs the announce column."))
    for column in rules.columns:
        if column.needs_product and not rules.has_product:
            template = N_("The {column} column needs the max and min rows.")
            raise BadRules("columns", template, column=Label(column.label))


def _check_product(rules: Rules) -> None:
    if rules.product_points and not rules.has_product:
        raise BadRules("product.points", N_("This needs the max and min rows."))
    if rules.product_points and not rules.product_at:
        raise BadRules("product.at", N_("Say from which product its bonus is paid, such as 60."))


def _check_five_alike(rules: Rules) -> None:
    if sum(row.kind.is_five_alike for row in rules.rows) > 1:
        raise BadRules("rows", N_("A sheet can have only one row for five alike."))
    for key in ("yatzee_bonus", "joker", "free_joker"):
        wanted = getattr(rules, key)
        if wanted and rules.five_alike_row is None:
            raise BadRules(key, N_("This needs a row for five alike."))
        if wanted and rules.dice > SCORING_DICE:
            raise BadRules(key, N_("This is played with five dice only."))


def _check_jokers(rules: Rules) -> None:
    if rules.joker and rules.free_joker:
        raise BadRules("free_joker", N_("A sheet has one joker. Turn the forced one off."))
    is_plain = len(rules.columns) == 1 and rules.columns[0].is_free and not rules.has_product
    if (rules.joker or rules.free_joker) and not is_plain:
        template = N_("A joker needs a single free column, without max and min.")
        raise BadRules("joker" if rules.joker else "free_joker", template)
