import re

import pytest

from fivedice.game import BadRecord, Game, Undo, read_record, write_record
from fivedice.rules import SIZE_LIMIT, TooLarge, build_rules, preset
from tests.support import played, random_game

CLEAN = """\
rules: yamb
players: Žuti, Blue
set: bonus.at = 60

133446 keep 33 233356 keep 333 333556 score free:full-house
123356 announce straight keep 12356 123456 score announce:straight
112456 keep none 223466
"""


def with_dice_split_by(separator):
    headers, turns = CLEAN.split("\n\n")
    return headers + "\n\n" + re.sub(r"(?<=\d)(?=\d)", separator, turns)


def test_a_record_reads_and_is_written_back_the_same():
    record = read_record(CLEAN)

    assert record.game.rules.bonus_at == 60
    assert [sheet.cells for sheet in record.game.sheets] == [
        {"free:full-house": 49},
        {"announce:straight": 56},
    ]
    assert (record.game.dice, record.game.rolls_left) == ((2, 2, 3, 4, 6, 6), 1)
    assert record.lines == (5, 6, 7)
    assert write_record(record.game) == CLEAN


SPELLINGS = {
    "upper case": CLEAN.upper().replace("ŽUTI, BLUE", "Žuti, Blue"),
    "hyphens": with_dice_split_by("-"),
    "dashes": with_dice_split_by("–"),
    "spaces": with_dice_split_by(" "),
    "commas": with_dice_split_by(","),
    "commas and spaces": with_dice_split_by(", "),
    "unsorted dice": CLEAN.replace("133446", "634143").replace("333556", "536353"),
    "blank lines": CLEAN.replace("\n", "\n\n \n"),
    "tabs": CLEAN.replace(" ", "\t"),
    "stray spaces": CLEAN.replace("\n", "  \n ").replace(":", " : "),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0"),
    "row in words": CLEAN.replace("full-house", "Full House"),
    "announced a cell": CLEAN.replace("announce straight", "announce announce:straight"),
    "comments": "# Friday\n" + CLEAN.replace("\n", " # note\n"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "decomposed letters": CLEAN.replace("Ž", "Z\u030c"),
    "title": "Friday night\n\n" + CLEAN,
    "title with a colon": "Final: Red against Blue\n" + CLEAN,
    "title that is a date": "2026-12-25\n" + CLEAN,
    "title with digits": "25.12.2026. kod bake\n" + CLEAN,
    "title that starts like a header": "Set 1, game 2\n" + CLEAN,
    "code fence": f"```text\n{CLEAN}```\n",
    "colours": CLEAN.replace("keep", "\x1b[1mkeep\x1b[0m"),
    "format": "format: 1\n" + CLEAN,
}


@pytest.mark.parametrize("saved", SPELLINGS.values(), ids=SPELLINGS)
def test_a_record_reads_the_same_however_it_was_typed(saved):
    assert write_record(played(saved)) == CLEAN


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        ("", 1, "unreadable", "naming its rules"),
        ("\n12345 score ones", 2, "unreadable", "naming its rules"),
        ("rules: yahtzee", 1, "unknown-rules", "Did you mean “yatzee”"),
        ("rules: ./ours.toml", 1, "unknown-rules", "no preset"),
        ('rules: yamb\nset: extends = "yatzee"', 2, "unreadable", "naming its rules"),
        ("playrs: A, B\nrules: yamb", 1, "unreadable", "Did you mean “players”"),
        ("players A, B\nrules: yamb", 1, "unreadable", "needs a colon"),
        ("rules: yamb\nrules: yatzee", 2, "unreadable", "already given on line 1"),
        ("rules: yamb\nformat: 2", 2, "unreadable", "Upgrade fivedice"),
        ("rules: yamb\nplayers: A, a", 2, "bad-players", "another name"),
        ('rules: yamb\nplayers: "A, B', 2, "unreadable", "quotes"),
        ("rules: yamb\nset: dice = 9\nset: rolls = 2", 2, "bad-rules", "dice: It must be"),
        ("rules: yamb\nset: bonus.att = 9", 2, "bad-rules", "Did you mean “bonus.at”"),
        ("rules: yamb\nset: dice", 2, "bad-rules", "not a setting"),
        ("rules: yatzee\n1234 score ones", 2, "bad-dice", "5 dice, not 4"),
        ("rules: yatzee\n12347", 2, "bad-dice", "1 to 6"),
        ("rules: yatzee\n12345 keep 66 66123", 2, "bad-dice", "66 cannot be kept from 12345"),
        ("rules: yatzee\n12345 keep 12 13456", 2, "bad-dice", "does not contain the kept 12"),
        ("rules: yatzee\n12345 keep 123 1234", 2, "bad-dice", "5 dice, not 4"),
        ("rules: yatzee\n12345 keep 12345 12345", 2, "all-dice-held", "keeping all the dice"),
        ("rules: yatzee\n12345 keep 12", 2, "unreadable", "next roll"),
        ("rules: yatzee\n12345 23456", 2, "unreadable", "say what was kept"),
        ("rules: yatzee\nkeep none 12345", 2, "unreadable", "first roll"),
        ("rules: yatzee\n12345 kep 1 12345", 2, "unreadable", "Did you mean “keep”"),
        ("rules: yatzee\n12345 score chanse", 2, "unknown-cell", "Did you mean “chance”"),
        ("rules: yatzee\n12345 score", 2, "unreadable", "Name the cell"),
        ("rules: yatzee\n12345 score ones 2", 2, "impossible-points", "score 1 there, not 2"),
        ("rules: yatzee\n12345 score ones 12345 score twos", 2, "unreadable", "turn is over"),
        ("rules: yatzee\n12345\n12345 score ones", 2, "unreadable", "Only the last line"),
        ("rules: yatzee\n12345 stop keep 1 12345", 2, "no-rolls-left", "No rolls"),
        ("rules: yatzee\n12345 score ones\nplayers: A", 3, "unreadable", "above the first"),
        ("rules: yatzee\nwrite ones -1", 2, "impossible-points", "-1"),
        ("rules: yatzee\nwrite ones", 2, "unreadable", "its points"),
        ("rules: yatzee\nwrite chance 2 5", 2, "unreadable", "its points"),
        ("rules: yatzee\n12345 write ones 2", 2, "impossible-points", "score 1 there, not 2"),
        ("rules: yamb\n123456 score ones", 2, "unknown-cell", "Name the column"),
        ("rules: yatzee\n12345 \x1b[2J", 2, "unreadable", "“�”"),
    ],
)
def test_what_is_unclear_gets_its_line_and_cause(text, line, code, words):
    with pytest.raises(BadRecord) as refusal:
        read_record(text)
    assert (refusal.value.line, refusal.value.code) == (line, code)
    assert str(refusal.value).startswith(f"Line {line}: ")
    assert words in str(refusal.value)


def test_a_turn_after_the_last_is_refused():
    with pytest.raises(BadRecord, match="Line 17: The game is over"):
        read_record(write_record(random_game(preset("yatzee"))) + "12345")


def test_an_undo_is_left_out_and_the_line_ends_in_stop():
    text = write_record(played("rules: yatzee\n13346 keep 33 23335 score threes").apply(Undo()))

    assert text.endswith("\n13346 keep 33 23335 stop\n")
    assert played(text).rolls_left == 0


def test_awkward_names_stay_whole():
    names = ("Red, the first", "#1", 'the "Blue"', "„Zeleni“", "rules: <b>x</b>")
    rules = build_rules({"extends": "yamb", "name": 'Ours # “best” \\ "ever"'})
    game = played(write_record(Game.new(rules, names)))

    assert (game.players, game.rules) == (names, rules)


def test_an_optional_header_cannot_add_a_line():
    record = read_record(write_record(Game.new(preset("stud")), {"title": "a\n12345 score ones"}))
    assert (record.headers, record.game.turns) == ({"title": "a 12345 score ones"}, ())


def test_the_size_limit_is_well_above_the_longest_game():
    longest = write_record(random_game(preset("jamb-10"), players=list("ABCDE")))

    assert len(longest.encode("utf-16")) * 5 < SIZE_LIMIT
    with pytest.raises(TooLarge):
        read_record(longest + "#" * SIZE_LIMIT)
