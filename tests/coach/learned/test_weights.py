import io
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from fivedice.coach import coach_for
from fivedice.coach.learned import learned_coach, library, weights_file
from fivedice.coach.learned.trained import Recipe, Trained
from fivedice.coach.learned.training.borrowing import nearest
from fivedice.coach.learned.training.recipes import full_recipe
from fivedice.coach.learned.weights_file import SHIPPED, BadWeights, shipped, shipped_for
from fivedice.coach.steps import finished
from fivedice.game import Game
from fivedice.rules import preset
from tests.coach.learned.positions import (
    LEARNED_PRESETS,
    house,
    rolled,
    scrambled,
    scrambled_coach,
    shipped_coach,
)

YAMB = (SHIPPED / "yamb.npz").read_bytes()


def par(coach):
    return coach.before_turn(Game.new(coach.rules))


def with_arrays(**changes):
    with np.load(io.BytesIO(YAMB)) as archive:
        arrays = dict(archive) | changes
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    return content.getvalue()


@pytest.fixture
def own_file():
    """Where weights for a sheet that no other test uses would be saved."""
    rules = house("yamb-5-dice", columns=["free"], rows=["max", "min"])
    path = library.own_path(rules)
    path.parent.mkdir(parents=True, exist_ok=True)
    yield rules, path
    path.unlink(missing_ok=True)


@pytest.mark.parametrize("rules", [*map(preset, LEARNED_PRESETS), house("yamb", bonus={"at": 60})])
def test_weights_ship_with_the_recipe_that_train_follows(rules):
    assert full_recipe(rules) == shipped_for(rules).recipe


def test_each_shipped_file_is_under_a_megabyte_and_is_written_back_unchanged():
    for name, trained in shipped().items():
        content = (SHIPPED / f"{name}.npz").read_bytes()
        assert len(content) < 10**6
        assert weights_file.to_bytes(trained) == content


def test_the_order_of_the_columns_changes_nothing():
    backwards = house("yamb", columns=["announce", "up", "free", "down"])
    usual, reordered = (
        rolled(rolled(Game.new(rules), "112346"), "1155", keep="11")
        for rules in (preset("yamb"), backwards)
    )
    usual, reordered = (
        rolled(game.apply(shipped_coach("yamb").rate(game.stopped())[0].move), "225556")
        for game in (usual, reordered)
    )
    rated = dict(shipped_coach("yamb").rate(usual))

    assert dict(finished(learned_coach(backwards)).rate(reordered)) == rated
    assert dict(shipped_coach("yamb").rate(reordered)) == rated


class _Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_a_file_of_weights_cannot_run_code(tmp_path):
    trap = _Trap(tmp_path / "sprung")

    for content in (pickle.dumps(trap), with_arrays(mixer=np.array([trap]))):
        with pytest.raises(BadWeights):
            weights_file.from_bytes(content)
    assert not trap.path.exists()


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"", id="empty"),
        pytest.param(YAMB[:5000], id="cut short"),
        pytest.param(YAMB[:9000] + b"\0\1" + YAMB[9002:], id="two bytes changed"),
        pytest.param(with_arrays(mixer=np.zeros((3, 3), np.float32)), id="a wrong shape"),
        pytest.param(with_arrays(mixer_bias=np.full((1, 32), np.nan, np.float32)), id="NaN"),
        pytest.param(with_arrays(padding=np.zeros(10**6)), id="huge when unpacked"),
        pytest.param(with_arrays(about=np.frombuffer(b'{"format": 2}', np.uint8)), id="newer"),
    ],
)
def test_damaged_weights_are_refused(content):
    with pytest.raises(BadWeights):
        weights_file.from_bytes(content)


def test_trained_weights_are_picked_up_by_a_running_program(own_file):
    rules, path = own_file
    practised = par(coach_for(rules))

    weights_file.write(Trained(rules, Recipe(games=1), scrambled(rules)), path)

    assert par(coach_for(rules)) == par(scrambled_coach(rules)) != practised


@pytest.mark.parametrize(
    ("content", "cause"), [(b"PK", "damaged"), (YAMB, "another sheet")], ids=len
)
def test_a_useless_file_is_passed_over_with_a_warning(own_file, content, cause, caplog):
    rules, path = own_file
    practised = par(finished(learned_coach(rules)))

    path.write_bytes(content)

    assert par(finished(learned_coach(rules))) == practised
    assert cause in caplog.text
    assert str(path) in caplog.text


@pytest.mark.parametrize(
    ("rules", "lender"),
    [
        (house("yamb", bonus={"at": 60}, negative_product=False), "yamb-bonus-60"),
        (house("yamb", dice=5, rolls=2), "yamb-5-dice"),
        (replace(preset("jamb-10"), columns=preset("jamb-10").columns[:-1]), "jamb-10"),
    ],
)
def test_a_house_sheet_borrows_from_the_sheet_most_like_it(rules, lender):
    assert nearest(rules, shipped()) == lender


def test_a_house_sheet_that_plays_like_a_preset_is_as_strong_at_once():
    almost_yamb = finished(learned_coach(house("yamb", row={"yamb": {"points": 51}})))

    assert almost_yamb.strength(150, seed=1) > shipped_coach("yamb").strength(150, seed=1) - 1


def test_a_sheet_unlike_any_preset_gets_a_sensible_coach_at_once():
    coach = finished(learned_coach(house("yatzee", columns=["down", "free", "up"])))
    strength = coach.strength(300, seed=1)

    assert strength > 0.98 * 738  # What a trained bot makes of this sheet.
    assert par(coach) == pytest.approx(strength, rel=0.02)


def test_a_sheet_with_shipped_weights_plays_without_the_code_that_trains():
    shipped_coach("yamb")  # So that the other process finds its code compiled.
    check = (
        "import sys, fivedice.coach; fivedice.coach.coach_for(fivedice.load_rules('yamb'));"
        "print({'fivedice.coach.learned.training', 'threadpoolctl'} & set(sys.modules))"
    )
    result = subprocess.run([sys.executable, "-c", check], capture_output=True, check=True)
    assert result.stdout.strip() == b"set()"
