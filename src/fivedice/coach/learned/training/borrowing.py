"""A head start for a sheet that has no weights: those of the most similar sheet that has."""

from collections.abc import Mapping

import numpy as np

from fivedice.coach.learned.encoding import columns_of, feature_names
from fivedice.coach.learned.matrices import Weights, untrained
from fivedice.coach.learned.trained import Trained
from fivedice.rules import Rules


def nearest(rules: Rules, lenders: Mapping[str, Trained]) -> str:
    return min(sorted(lenders), key=lambda name: distance(rules, lenders[name].rules))


def distance(ours: Rules, theirs: Rules) -> float:
    """Roughly how differently two sheets play. One column more or less counts as 1."""
    columns = set(ours.columns) ^ set(theirs.columns)
    rows = set(ours.row_numbers) ^ set(theirs.row_numbers)
    rescored = {row.id for row in set(ours.rows) ^ set(theirs.rows)} - rows
    details = (
        "last_turn_rolls",
        "bonus_at",
        "bonus_points",
        "negative_product",
        "yatzee_bonus",
        "reroll_hand",
        "reroll_announce",
        "reroll_straight",
        "reroll_write",
    )
    return (
        2 * (abs(ours.dice - theirs.dice) + abs(ours.rolls - theirs.rolls))
        + len(columns)
        + 0.5 * len(rows)
        + 0.1 * len(rescored)
        + 0.05 * sum(getattr(ours, name) != getattr(theirs, name) for name in details)
    )


def borrowed(rules: Rules, lender: Trained, random: np.random.Generator) -> Weights:
    """The lender's weights, matched up by the names of columns and features.

    A column or a feature that the lender lacks starts with no effect.
    """
    weights = lender.weights | {
        name: matrix for name, matrix in untrained(rules, random).items() if "tower" in name
    }
    their_columns = columns_of(lender.rules)
    for number, column in enumerate(columns_of(rules)):
        if column not in their_columns:
            weights["tower_out"][number] = 0
            continue
        theirs = their_columns.index(column)
        weights["tower_out"][number] = lender.weights["tower_out"][theirs]
        lent = dict(
            zip(
                feature_names(lender.rules, column),
                lender.weights["tower_in"][theirs],
                strict=False,
            )
        )
        for feature, name in enumerate(feature_names(rules, column)):
            weights["tower_in"][number, feature] = lent.get(name, 0)
    return weights
