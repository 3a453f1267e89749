"""The ids by which rules are known: a preset's own, or a hash of a house sheet's settings."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache, lru_cache

from fivedice.rules import PRESETS, Rules, build_rules, preset, settings_of
from fivedice.store.sheets import Settings

# The house rule that most tables play has an id and a leaderboard, as the presets do.
_COMMON = {"yamb-60": {"extends": "yamb", "bonus.at": 60}}
_SHEETS_KEPT = 500
_built: dict[str, Rules] = {}


@cache
def ranked_sheets() -> Mapping[str, Rules]:
    """The sheets that have a leaderboard, each variant after its preset."""
    sheets = {}
    for preset_id in PRESETS:
        sheets[preset_id] = preset(preset_id)
        for rules_id, settings in _COMMON.items():
            if settings["extends"] == preset_id:
                sheets[rules_id] = build_rules(settings)
    return sheets


def has_leaderboard(board: str) -> bool:
    return any(rules.fingerprint == board for rules in ranked_sheets().values())


@lru_cache(maxsize=_SHEETS_KEPT)
def content_id(rules: Rules) -> str:
    text = json.dumps(settings_of(rules), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def known_as(rules: Rules, sheet_id: str) -> str:
    """The id to show for rules that are stored under `sheet_id`."""
    return next((name for name, each in ranked_sheets().items() if each == rules), sheet_id)


def stored_rules(sheet_id: str, settings: Settings) -> Rules:
    """Games on one sheet share one `Rules`, with all that it has worked out."""
    if (rules := _built.get(sheet_id)) is None:
        if len(_built) >= _SHEETS_KEPT:
            _built.clear()
        rules = _built[sheet_id] = build_rules(settings)
    return rules


def by_id(stored: Mapping[str, Settings]) -> dict[str, Rules]:
    built = {sheet_id: stored_rules(sheet_id, settings) for sheet_id, settings in stored.items()}
    return {known_as(rules, sheet_id): rules for sheet_id, rules in built.items()}
