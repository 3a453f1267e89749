"""The sheets that a page lets a player choose from, by their ids."""

from collections.abc import Mapping
from typing import NamedTuple

from fivedice.rules import PRESETS, Explanation, Rules, about, explain, preset, sheet_title
from fivedice.services import Tables
from fivedice.services.games import sheets

FIRST_SHEET = PRESETS[0]


class Family(NamedTuple):
    """A game at the front of the home page, and the titles of its close variants by their ids."""

    id: str
    explanation: Explanation
    variants: dict[str, str]


def families() -> list[Family]:
    """The featured presets: those without max and min, and those with."""
    found: dict[bool, Family] = {}
    for preset_id in PRESETS:
        if about(preset_id).featured:
            rules = preset(preset_id)
            explanation = explain(rules)
            family = found.setdefault(rules.has_product, Family(preset_id, explanation, {}))
            if family.id != preset_id:
                family.variants[preset_id] = explanation.title
    return list(found.values())


def presets() -> dict[str, Rules]:
    return {preset_id: preset(preset_id) for preset_id in PRESETS}


async def playable(tables: Tables, player_id: str) -> dict[str, Rules]:
    return presets() | await sheets.saved(tables, player_id)


def titles(shelf: Mapping[str, Rules]) -> dict[str, str]:
    """A title for each sheet, numbered where two would read the same."""
    found: dict[str, str] = {}
    for sheet_id, rules in shelf.items():
        title, number = sheet_title(rules), 1
        while title in found.values():
            number += 1
            title = f"{sheet_title(rules)} ({number})"
        found[sheet_id] = title
    return found


def one_for_each_board(shelf: Mapping[str, Rules]) -> dict[str, Rules]:
    """Sheets that play alike share their scores, so only the first of them is kept."""
    first: dict[str, str] = {}
    for sheet_id, rules in shelf.items():
        first.setdefault(rules.fingerprint, sheet_id)
    return {sheet_id: shelf[sheet_id] for sheet_id in first.values()}
