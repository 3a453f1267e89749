import hashlib
import hmac
import random
from collections import Counter
from itertools import islice

import pytest

from fivedice.errors import FivediceError
from fivedice.game import BadRecord, Game, Keep, Roll, Undo, read_record, write_record
from fivedice.game.fairness import commitment, faces, next_faces, verify
from fivedice.rules import preset

SECRET = "5e" * 32
HEADERS = {"commitment": commitment(SECRET), "salt": "c0ffee", "secret": SECRET}


def fair_game(salt="c0ffee"):
    rng = random.Random(1)
    game = Game.new(preset("yamb"), ["Red", "Blue"])
    while not game.finished:
        move = rng.choice(game.legal_moves())
        if isinstance(move, Keep):
            move = game.roll(move, faces(SECRET, salt, game.rolls_made))
        game = game.apply(move)
        if game.undo_seat is not None and rng.random() < 0.2:
            game = game.apply(Undo())
    return game


def test_the_faces_are_as_the_manual_derives_them():
    digest = hmac.new(bytes.fromhex(SECRET), b"c0ffee:7:0", hashlib.sha256).digest()
    assert list(islice(faces(SECRET, "c0ffee", 7), 6)) == [b % 6 + 1 for b in digest if b < 252][:6]


def test_the_faces_have_no_modulo_bias():
    # Taking every byte modulo 6 would give 5 and 6 a share of 0.3281, seven sigmas below a third.
    counts = Counter(islice(faces(SECRET, "", 0), 400_000))
    assert (counts[5] + counts[6]) / counts.total() == pytest.approx(1 / 3, abs=0.0025)


def test_a_game_with_undos_verifies_from_its_record_in_any_letter_case():
    game = fair_game()
    assert verify(read_record(write_record(game, HEADERS).upper())) == game.rolls_made


def test_other_dice_are_caught_at_their_line():
    with pytest.raises(BadRecord, match="Line 7: Roll 1 threw"):
        verify(read_record(write_record(fair_game(salt="other"), HEADERS)))


def test_a_turn_without_dice_does_not_verify():
    with pytest.raises(BadRecord, match="no dice"):
        verify(read_record(write_record(Game.new(preset("stud")), HEADERS) + "write yatzee 50"))


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"secret": "00" * 32}, "dice-mismatch"),
        ({"secret": "xyz"}, "dice-mismatch"),
        ({"secret": ""}, "not-verifiable"),
        ({"commitment": ""}, "not-verifiable"),
    ],
)
def test_a_wrong_or_missing_secret_says_so(change, code):
    with pytest.raises(FivediceError) as refusal:
        verify(read_record(write_record(fair_game(), HEADERS | change)))
    assert refusal.value.code == code


def on_same_dice(rival_rolls, seed):
    rng, game = random.Random(seed), Game.new(preset("yamb"))
    while not game.finished:
        move = rng.choice(game.legal_moves())
        if isinstance(move, Keep):
            move = game.roll(move, next_faces(game, SECRET, "c0ffee", rival_rolls))
        game = game.apply(move)
    return game


def test_the_same_dice_are_the_rivals_or_else_keyed_by_turn_and_roll_as_the_manual_has_it():
    def keyed(place, count):
        digest = hmac.digest(bytes.fromhex(SECRET), f"c0ffee:{place}:0".encode(), "sha256")
        return tuple(byte % 6 + 1 for byte in digest if byte < 252)[:count]

    rivals = {(0, 0): 0, (0, 1): 1, (1, 0): 2, (2, 0): 3, (2, 1): 4, (2, 2): 5}
    for seed in range(5):
        for number, turn in enumerate(on_same_dice("213", seed).turns):
            rolls = (move.thrown for move in turn.moves if isinstance(move, Roll))
            for roll, thrown in enumerate(rolls):
                place = rivals.get((number, roll), f"turn:{number}:{roll}")
                assert thrown == keyed(place, len(thrown))


@pytest.mark.parametrize("rival_rolls", ["", "213"])
def test_a_record_verifies_only_by_the_formula_that_it_names(rival_rolls):
    game, by_turn = on_same_dice(rival_rolls, 1), {"dice-by": "turn", "rival-rolls": rival_rolls}

    assert verify(read_record(write_record(game, HEADERS | by_turn).upper())) == game.rolls_made
    for record in (write_record(game, HEADERS), write_record(fair_game(), HEADERS | by_turn)):
        with pytest.raises(BadRecord, match="but the secret gives"):
            verify(read_record(record))


@pytest.mark.parametrize(
    "odd", [{"dice-by": "luck"}, {"rival-rolls": "12"}, {"dice-by": "turn", "rival-rolls": "1x"}]
)
def test_an_unknown_formula_is_named(odd):
    with pytest.raises(FivediceError, match="The header") as refusal:
        verify(read_record(write_record(fair_game(), HEADERS | odd)))
    assert refusal.value.code == "not-verifiable"
