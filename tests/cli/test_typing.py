"""What the terminal makes of a typed line."""

import json

import pytest

from fivedice.cli.terminal.understanding import change, dice_entry, understand
from fivedice.errors import FivediceError
from fivedice.game import Change, Write, WriteDice, read_move
from fivedice.rules import preset
from tests.support import played

COMMANDS = ("roll", "keep", "discard", "announce", "score", "write", "undo", "rules")


def move(sheet, line):
    game = played(f"rules: {sheet}\nplayers: Ana\n" + "113356"[: preset(sheet).dice])
    return str(read_move(game, " ".join(understand(game, line, COMMANDS))))


@pytest.mark.parametrize(
    ("sheet", "line", "meant"),
    [
        ("yatzee", "⚂⚂", "keep 33"),
        ("yatzee", "3.3", "keep 33"),
        ("yatzee", "1. zadrži 33", "keep 33"),
        ("yatzee", "Ana: aces", "score ones"),
        ("yatzee", "1s", "score ones"),
        ("yatzee", "3 of a kind", "score three-of-a-kind"),
        ("yatzee", "score Yahtzee", "score yatzee"),
        ("yatzee", "upiši tris", "score three-of-a-kind"),
        ("yatzee", "score threes 6", "score threes"),
        ("yamb", "↓:ones", "score down:ones"),
        ("yamb", "najava kenta", "announce straight"),
        ("yamb", "N:kenta", "score announce:straight"),
        ("jamb-10", "ručna ful", "score hand:full-house"),
    ],
)
def test_a_move_is_understood_in_the_words_on_the_screen_and_the_box(sheet, line, meant):
    assert move(sheet, line) == meant


@pytest.mark.parametrize(
    ("sheet", "line", "message"),
    [
        ("yamb", "kenta", "Name the column too, as in down:straight."),
        ("yamb", "ručna:ones", "This sheet has no column “ručna”."),
        ("yamb", "3 of a kind", "This sheet has no row “3 of a kind”."),
        ("yamb", "↕ tris", "This sheet has no row “tris”."),
        ("yamb", "↕ čaša", "This sheet has no cell “↕ čaša”."),
        ("yamb", "ručna ful", "This sheet has no column “ručna”."),
        ("yatzee", "2 pair", "This sheet has no row “2 pair”."),
        ("yatzee", "čaša", "“čaša” is not a command. Type “help” for the list."),
        ("yatzee", "keep " + "3" * 1_000, "A line can be at most 1000 characters long."),
    ],
    ids=lambda each: each[:20],
)
def test_a_refusal_quotes_what_was_typed(sheet, line, message):
    with pytest.raises(FivediceError) as refusal:
        move(sheet, line)
    assert str(refusal.value) == message


def test_a_pads_entries_take_the_same_words():
    pad = played("rules: yatzee\nwrite ones 3")

    assert dice_entry(pad.rules, "⚂⚂⚂⚄⚅ 3 of a kind") == WriteDice(
        "three-of-a-kind", (3, 3, 3, 5, 6), 1
    )
    assert change(pad, "1. upiši jedinice 4") == Change(0, Write("ones", 4))


def test_rules_explains_the_sheet_that_it_names(fivedice):
    explained = fivedice("play", typed="rules yamb\nrules yamn").stdout

    assert "Fills from the bottom, in order." in explained
    assert "There is no preset called “yamn”. Did you mean “yamb”?" in explained


def test_a_doubtful_name_is_refused_with_its_line(fivedice, tmp_path):
    (tmp_path / "game.txt").write_text("rules: yatzee\nplayers: Ana and Ivo")
    result = fivedice("replay", "--json", "game.txt")
    error = json.loads(result.stdout)["error"]

    assert (result.returncode, error["line"]) == (1, 2)
    assert "“Ana and Ivo” could be one player or several." in error["message"]
