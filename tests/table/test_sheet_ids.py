import random

import pytest

from fivedice.rules import build_rules, preset, settings, settings_of
from fivedice.table.sheet_ids import content_id, public_id
from tests.house_rules import random_rules

OURS = build_rules({"extends": "yamb", "name": "Ours", "rolls": 4})


@pytest.mark.parametrize("key", ["wild_ones", "bonus.each", "row.poker.doubled"])
def test_a_new_option_changes_an_id_only_where_it_is_on(key, monkeypatch):
    def id_with(value):
        monkeypatch.setattr(settings, "settings_of", lambda its: settings_of(its) | {key: value})
        return content_id.__wrapped__(OURS)

    saved = content_id(OURS)

    assert [id_with(off) for off in (False, 0, [], "")] == [saved] * 4
    assert id_with(True) != saved


def test_rules_that_are_stored_and_built_again_keep_their_id():
    rng = random.Random(1)
    for rules in (random_rules(rng) for _sheet in range(300)):
        assert content_id.__wrapped__(build_rules(settings_of(rules))) == content_id(rules)


def test_a_preset_is_known_by_its_name_and_any_other_sheet_by_its_content():
    assert [public_id(preset("yamb")), public_id(OURS)] == ["yamb", content_id(OURS)]
