"""Who plays: names as people list them, and as 0.1.0 wrote them."""

import json
from pathlib import Path

import pytest

from fivedice.game import BadRecord, Game, read_record, write_record
from fivedice.game.record import listed_in, read_own_record
from fivedice.rules import preset
from tests.support import played

WRITTEN_BY_THE_FIRST_RELEASE = json.loads(
    Path(__file__).with_name("written_by_0.1.0.json").read_text("utf-8")
)
TWO_TURNS = "\n33356 score threes\n12345 score ones\n"


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("names", ["Red; Blue", "Red;Blue;;", '"Red"; "Blue"', "Red, Blue;;"])
def test_semicolons_separate_players(names, gap):
    game = played(f"rules: yatzee\nplayers: {names}{gap}{TWO_TURNS}")

    assert (game.players, game.totals) == (("Red", "Blue"), (9, 1))


def test_semicolons_separate_players_in_a_dated_record_too():
    record = read_record(
        "rules: yatzee\nplayers: Red; Blue\ndate: 2026-11-02\nbots: Red; Blue\n\n"
        + "33356 score threes\n" * 2
    )

    assert listed_in(record, "bots") == {"Red", "Blue"}


@pytest.mark.parametrize(
    ("line", "unclear"),
    [
        ("players: Red and Blue", "Red and Blue"),
        ("players: Ana, Ivo and Eva", "Ivo and Eva"),
        ("players: Ana, Ivo, and Eva", "and Eva"),
        ("players: Ana i Ivo", "Ana i Ivo"),
        ("players: Horvat, Ana; Kos, Ivo", "Horvat, Ana; Kos, Ivo"),
        ("players: 1. Ana 2. Ivo", "1. Ana 2. Ivo"),
        ("players: 2", "2"),
        ("Player 1: Ana & Ivo", "Ana & Ivo"),
        ("Player 1: Ana, Player 2: Ivo", "Ana, Player 2: Ivo"),
    ],
)
def test_what_could_be_one_player_or_several_is_refused_until_quoted(line, unclear):
    with pytest.raises(BadRecord) as refused:
        read_record(f"rules: yatzee\n{line}\n{TWO_TURNS}")
    quoted = played("rules: yatzee\n" + line.replace(f" {unclear}", f' "{unclear}"'))

    assert str(refused.value).startswith(f"Line 2: “{unclear}” could be one player or several.")
    assert quoted.players[-1] == unclear
    assert played(write_record(quoted)).players == quoted.players


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("old", WRITTEN_BY_THE_FIRST_RELEASE, ids=lambda old: old["players"][0])
def test_a_record_as_the_first_release_wrote_it_keeps_its_players(old, line_end):
    game = played(old["text"].replace("\n", line_end).encode())

    assert (list(game.players), list(game.totals)) == (old["players"], old["totals"])


def test_such_a_record_with_a_commitment_may_be_annotated_and_still_says_who_took_hints():
    record = read_record("Friday night\n" + WRITTEN_BY_THE_FIRST_RELEASE[0]["text"])

    assert listed_in(record, "assisted") == {"Red; Blue"}


def test_a_record_that_is_known_to_be_ours_needs_no_date_to_show_it():
    names = ("Red; Blue", "Mum and Dad")
    written = write_record(Game.new(preset("yatzee"), names))

    assert read_own_record(written.encode()).game.players == names
    assert read_own_record(written.replace('"', "").encode()).game.players == names
