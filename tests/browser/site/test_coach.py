"""The coach in a browser is the server's."""

import pickle
import random
import time
from operator import methodcaller

import pytest

from fivedice import coach
from fivedice.device.coaching import CoachElsewhere, packed
from fivedice.game import write_record
from fivedice.rules import PRESETS, build_rules, preset
from tests.browser.site_page import DO_JOB
from tests.browser.table.driver import Table
from tests.servers import wait_for
from tests.support import random_game, random_step

HOUSE_SHEETS = {
    "announced": {"extends": "yatzee", "columns": ["announce"], "rows": ["chance", "yatzee"]},
    "four rolls": {"extends": "yatzy", "rolls": 4, "rows": ["one-pair", "chance"], "bonus.at": 50},
    "bonus from 60": {"extends": "yamb", "bonus.at": 60},
    "reordered": {"extends": "yamb", "columns": ["announce", "up", "free", "down"]},
}
SHEETS = {name: preset(name) for name in PRESETS}
SHEETS |= {name: build_rules(settings) for name, settings in HOUSE_SHEETS.items()}


def hints_on(api, rules, positions, goal="mean"):
    """The device's hint and the native one, at random moments of a random game."""
    dice, game = random.Random(7), random_game(rules, turns=0)
    rolled = []
    while not game.finished:
        game = random_step(game, dice)
        if game.dice and not game.turn.stopped:
            rolled.append(game.history)
    history = game.history
    played = api.post("/api/records", content=write_record(game)).raise_for_status().json()
    standing = [len(moves) for moves in rolled if history[: len(moves)] == moves]
    for position in [*dice.sample(standing, positions - 1), standing[-1]]:
        table = api.post(f"/api/games/{played['id']}/practice", json={"position": position}).json()
        address = f"/api/games/{table['id']}"
        wait_for(lambda: time.sleep(0.05) or api.get(address).json()["coach"]["ready"], 300)  # noqa: B023
        hint = api.post(f"{address}/hint", json={"version": table["version"], "goal": goal})
        there = game.after(0)
        for move in history[:position]:
            there = there.apply(move)
        yield hint.raise_for_status().json(), coach.hint(coach.coach_for(rules), there, goal)


@pytest.mark.parametrize("sheet", SHEETS)
def test_its_hints_equal_the_native_ones(api, sheet):
    for on_device, native in hints_on(api, SHEETS[sheet], positions=8):
        values = {str(rated.move): rated.expected for rated in native.moves}
        assert on_device["exact"] == native.exact
        for rated, best in zip(on_device["moves"], native.moves[:5], strict=True):
            assert rated["expected"] == pytest.approx(best.expected, abs=0.001)
            assert rated["expected"] == pytest.approx(values[rated["text"]], abs=0.001)


@pytest.mark.parametrize(("sheet", "goal"), [("generala", 45), ("yamb", 400)])
def test_its_chances_equal_the_native_ones(api, sheet, goal):
    pairs = list(hints_on(api, SHEETS[sheet], positions=6, goal=goal))

    assert any(0 < native.moves[0].chance < 1 for _on_device, native in pairs)
    for on_device, native in pairs:
        assert on_device["exact"] == native.exact
        assert on_device["moves"][0]["chance"] == pytest.approx(native.moves[0].chance, abs=2e-4)


def test_it_practises_a_yamb_sheet_that_has_no_weights_to_a_servers_strength(page, api):
    """Practice magnifies the last digit of each sum, so the two networks are alike, not equal."""
    rules = build_rules({"extends": "yamb-5-dice", "columns": ["free", "hand"]})
    next(hints_on(api, preset("yamb"), positions=1))
    (worker,) = (each for each in page.workers if each.url.endswith("coach.js"))
    strength = methodcaller("strength", games=300, seed=1)
    job = packed((strength, (CoachElsewhere(rules),)))

    on_device = pickle.loads(bytes(worker.evaluate(DO_JOB, list(job))))

    assert on_device == pytest.approx(strength(coach.coach_for(rules)), rel=0.01)


def test_a_reason_loads_no_services_beside_the_coach(new_page, api_of):
    """They would take a phone's memory twice."""
    page = new_page()
    api = api_of(page)
    table = Table.at(page, "rules: generala\n13346").game
    address = f"/api/games/{table['id']}"
    wait_for(lambda: time.sleep(0.05) or api.get(address).json()["coach"]["ready"], 300)
    assert api.post(f"{address}/reason", json={"version": table["version"]}).json()["reason"]

    (worker,) = (each for each in page.workers if each.url.endswith("coach.js"))
    job = packed((eval, ("list(__import__('sys').modules)", {})))
    loaded = pickle.loads(bytes(worker.evaluate(DO_JOB, list(job))))

    assert "fivedice.coach.teaching.reasons" in loaded
    assert "fivedice.services" not in loaded
