"""Seeded damage to every reader's samples, and what `scripts/fuzz.py` has found."""

import gzip
import json
import random
import time
from contextlib import suppress

import pytest

from fivedice.errors import FivediceError
from fivedice.game import Game, read_record, write_record
from fivedice.rules import PRESETS, build_rules, preset, read_rules
from fivedice.services.backups import exports, lines
from fivedice.services.backups.contents import BadBackup
from tests.readers import READERS, zipped
from tests.support import played, random_game

SPLINTERS = [
    *"0169 \n\r\t\"',.:;#=-[]{}\\²⚀↓“İ\u0301\u200d\x1b\x7f",
    *("keep ", " score ", "write ", "set: ", "Ana: ", "1. ", "'''", "null", "1e999", "\\ud800"),
]
HEADER = b'{"fivedice":"backup","format":1,"games":%d%s}\n'
FOUND = {
    "a control character in a field's name": ("backups", HEADER % (1, b"") + b'{"\x7f":1}'),
    "half a surrogate pair in one": ("backups", HEADER % (1, b"") + b'{"\\ud800":1}'),
}


@pytest.mark.parametrize("name", READERS)
def test_damaged_input_is_read_or_refused_in_one_plain_line(name):
    rng, (check, samples) = random.Random(name), READERS[name]
    for _input in range(500):
        saved = rng.choice(samples)
        for _cut in range(rng.randint(1, 3)):
            at = rng.randint(0, len(saved))
            saved = saved[:at] + rng.choice(SPLINTERS).encode() + saved[at + rng.randint(0, 3) :]
        check(saved)


@pytest.mark.parametrize(("name", "saved"), FOUND.values(), ids=FOUND)
def test_what_the_fuzzer_found_stays_mended(name, saved):
    READERS[name].check(saved)


def test_no_name_makes_our_own_record_read_otherwise():
    rng = random.Random(0)
    words = [
        "write",
        "ones",
        "score",
        "keep",
        "12345",
        "1.",
        "2",
        "Player",
        "date",
        "Title",
        "and",
        ";",
        ":",
        "#",
        '"',
        "„",
        "⚀",
        "free",
        "-",
        "Žuti",
    ]
    for seed in range(200):
        names = {" ".join(rng.sample(words, rng.randint(1, 3))) for _seat in range(3)}
        game = random_game(preset(rng.choice(PRESETS)), seed, sorted(names), turns=3)
        notes = {"title": rng.choice(game.players), "date": "11-12-26"}
        record = read_record(write_record(game, notes))

        assert (record.game.players, record.game.sheets) == (game.players, game.sheets)
        assert record.headers == notes


def test_numbers_and_names_before_turns_change_nothing():
    rng = random.Random(0)
    for seed, sheet in enumerate(PRESETS * 3):
        game = random_game(preset(sheet), seed, ("Ana", "Player 2", "Max"), turns=14)
        headers, turns = write_record(game).split("\n\n")
        label = rng.choice(["{0}. ", "{0} ", "{0}) {1}: ", "{1} ", "Turn {0} - {1}: "])
        labelled = [
            label.format(number + 1, game.players[number % 3]) + turn
            for number, turn in enumerate(turns.splitlines())
        ]
        assert played("\n".join([headers, *labelled])).sheets == game.sheets


def cpu_seconds(read, saved):
    began = time.process_time()
    with suppress(FivediceError):
        read(saved)
    return time.process_time() - began


def test_what_once_took_seconds_costs_no_more_than_five_times_a_real_record():
    """`benchmarks/reading.py` has many more, at every size."""
    real = write_record(random_game(preset("jamb-10"), players=list("ABCDE"), turns=150))
    for_each_byte = cpu_seconds(read_record, real) / len(real)

    for read, typed in [
        (read_record, "\r" * 64_000),
        (read_rules, "a." * 12_000 + "a = 1"),
        (lambda name: build_rules({"extends": "yamb", "name": name}), "\u0301\u0316" * 16_000),
        (lambda name: Game.new(preset("yamb"), [name]), "\u0301\u0316" * 16_000),
    ]:
        assert cpu_seconds(read, typed) < 5 * for_each_byte * len(typed.encode()) + 0.010


@pytest.mark.parametrize(
    "unpacked",
    [
        HEADER % (0, b',"settings":{"a":"%s"}' % (b"a" * 600_000)) * 2,
        HEADER % (3, b"") + (b"a" * 600_000 + b"\n") * 3,
        HEADER % (0, b"") + b"\n" * 50_000,
    ],
    ids=["headers", "games", "lines"],
)
def test_a_small_backup_cannot_unpack_into_much_work(unpacked):
    with pytest.raises(BadBackup, match="holds too much"):
        lines.read(gzip.compress(unpacked))


@pytest.mark.parametrize("padded", ["player.json", "sheets/ours.toml"])
def test_nor_can_a_small_export(padded):
    index = json.dumps({"format": 1, "name": None, "listed": True, "games": []})
    members = {"player.json": index, "sheets/ours.toml": 'extends = "yamb"'}
    assert exports.read(zipped(members)).header.sheets == [{"extends": "yamb"}]

    with pytest.raises(BadBackup, match="holds too much"):
        exports.read(zipped(members | {padded: members[padded] + " " * 400_000}))
