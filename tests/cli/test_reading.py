import json
import re

import pytest

from fivedice.game import Game, write_record
from fivedice.game.fairness import commitment, faces
from fivedice.rules import PRESETS, preset
from tests.support import random_game


def test_replay_prints_one_object_for_each_file_and_goes_on_after_an_error(fivedice, tmp_path):
    (tmp_path / "bad.txt").write_text("rules: yatzee\n\n12345 score ones\n12345 score ones")
    (tmp_path / "good.txt").write_text("rules: yamb\nplayers: Red\n333556 score free:full-house")

    result = fivedice("replay", "--json", "bad.txt", "gone.txt", ".", "good.txt")
    bad, gone, folder, good = map(json.loads, result.stdout.splitlines())

    assert result.returncode == 1
    message = "Line 4: That cell is already full."
    assert bad == {"error": {"code": "cell-full", "line": 4, "message": message}}
    assert gone["error"]["code"] == folder["error"]["code"] == "unreadable-file"
    assert good == {
        "rules": "yamb",
        "finished": False,
        "winners": [],
        "players": [{"name": "Red", "total": 49, "cells": {"free:full-house": 49}}],
    }


def test_replay_draws_every_preset_whole_and_names_stay_text(fivedice, tmp_path):
    names = ["[bold]Red[/]", ":dog: [/x]"]
    games = {sheet: random_game(preset(sheet), players=names) for sheet in PRESETS}
    for sheet, game in games.items():
        (tmp_path / sheet).write_text(write_record(game))

    shown = fivedice("replay", *PRESETS).stdout

    assert "…" not in shown
    for game in games.values():
        assert f"{game.winners[0]} wins with {max(game.totals)}." in shown


@pytest.mark.parametrize(
    ("record", "distance"),
    [
        ("rules: yatzee\n66612 score sixes", "45 to go"),
        ("rules: yamb\n666612 score free:sixes", r"To the bonus\W+61\W+37\W"),
    ],
)
def test_a_sheet_says_how_far_off_the_bonus_is(fivedice, tmp_path, record, distance):
    (tmp_path / "game.txt").write_text(record)
    assert re.search(distance, fivedice("replay", "game.txt").stdout)


RISING = "set: bonus.steps = 20 +30, 31 +40"


@pytest.mark.parametrize(
    ("record", "shown"),
    [
        ("rules: triple\n66612 score x3:sixes", ["18 × 3 = 54"]),
        (f"rules: yatzee\n{RISING}\n66612 score sixes", ["2 to +30", "+40 from 31"]),
        (f"rules: yamb\n{RISING}\n666612 score free:sixes", ["20 to +30", "7 to +40"]),
    ],
)
def test_a_sheet_shows_what_is_multiplied_and_which_step_is_next(fivedice, tmp_path, record, shown):
    (tmp_path / "game.txt").write_text(record)
    sheet = fivedice("replay", "game.txt").stdout
    assert [words for words in shown if words not in sheet] == []


def test_an_old_code_page_loses_signs_but_no_output(fivedice):
    result = fivedice("rules", "jamb-10", PYTHONIOENCODING="ascii")
    assert (result.returncode, "117 turns" in result.stdout) == (0, True)


def test_rules_lists_the_presets_and_explains_a_file(fivedice, tmp_path):
    (tmp_path / "ours.toml").write_text('extends = "yamb"\nname = "[red]Ours"\nbonus.at = 55')

    listed = fivedice("rules").stdout
    explained = fivedice("rules", "ours.toml").stdout

    ids = [line.split()[0] for line in listed.splitlines() if line[0] != " "]
    assert (sorted(ids), ids[4:6]) == (sorted(PRESETS), ["triple", "yamb"])
    assert "[red]Ours" in explained
    assert "55 or more" in explained


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["rules", "yahtzee"], "Did you mean “yatzee”?"),
        (["rules", "gone.toml"], "Cannot read gone.toml"),
        (["play", "--bot", "clever"], "novice, easy, fair, medium, strong, best"),
        (["replay"], "Missing argument"),
    ],
)
def test_bad_input_gets_a_message_and_no_output(fivedice, arguments, words):
    result = fivedice(*arguments)

    assert result.returncode in (1, 2)
    assert words in result.stderr
    assert result.stdout == ""


def test_verify_accepts_the_promised_dice_and_no_others(fivedice, tmp_path):
    secret = "ab" * 32
    game = Game.new(preset("stud"))
    for name, salt in (("fair.txt", ""), ("forged.txt", "other")):
        rolled = game.apply(game.roll([], faces(secret, salt, 0)))
        headers = {"commitment": commitment(secret), "secret": secret}
        (tmp_path / name).write_text(write_record(rolled, headers))

    assert "The dice are fair" in fivedice("verify", "fair.txt").stdout
    forged = fivedice("verify", "forged.txt")
    assert (forged.returncode, "Roll 1 threw" in forged.stderr) == (1, True)


def test_a_missing_record_is_named_once(fivedice):
    assert fivedice("replay", "gone.txt").stderr.count("gone.txt") == 1
