"""Draws random house rules."""

import random

from fivedice.rules import (
    COLUMN_KINDS,
    COMBINATION_ROWS,
    OPTIONS,
    PRESETS,
    BadRules,
    Rules,
    build_rules,
    row_options,
)


def random_rules(rng: random.Random) -> Rules:
    while True:
        try:
            return build_rules(_random_settings(rng))
        except BadRules:
            continue


def seated(rules: Rules, wanted: int) -> tuple[str, ...]:
    """So many names, or four for pairs."""
    return ("Red", "Blue", "Green", "Gold", "Grey")[: 4 if rules.pairs else wanted]


def _random_settings(rng):
    rows = rng.sample(COMBINATION_ROWS, rng.randint(0, 5))
    settings = {
        "extends": rng.choice(PRESETS),
        "columns": rng.sample(
            list(COLUMN_KINDS), rng.choice([1, 1, 2, 2, 3, 4, len(COLUMN_KINDS)])
        ),
        "rows": rng.choice([[], ["max", "min"]]) + rows,
    }
    if rng.random() < 0.1:  # Or a joker would hardly ever fit.
        column, joker = rng.choice(["free", "x2"]), rng.choice(["joker", "free_joker"])
        rows = [*rows, "yatzee"]
        settings |= {"dice": 5, "columns": [column], "rows": rows, joker: True}
    options = [*OPTIONS.values(), *(each for row in rows for each in row_options(row).values())]
    for option in options:
        if option.key not in settings and rng.random() < 0.4:
            settings[option.key] = _random_value(option, rng)
    return settings


def _random_value(option, rng):
    match option.type:
        case "switch":
            return rng.random() < 0.5
        case "number":
            return rng.randint(option.low, min(option.high, 105))
        case "choice":
            return rng.choice(option.choices)
        case "points":
            return [rng.randint(1, 70) for _roll in range(rng.randint(1, 3))]
        case "steps":
            count = rng.randint(1, 4)
            sums, points = (sorted(rng.sample(range(1, 106), count)) for _both in range(2))
            return list(zip(sums, points, strict=True))
        case "runs":
            return rng.sample(["123", "1234", "3456", "12345", "23456", "13456"], 2)
    return "Ours"
