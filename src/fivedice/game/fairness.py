"""Dice that can be checked: they follow from a secret whose hash is shown before the first roll.

The engine draws no random number here either. Whoever runs the table brings the secret.
"""

import hashlib
import hmac
import re
from collections.abc import Iterator
from itertools import count, islice

from fivedice.errors import FivediceError
from fivedice.game.errors import BadRecord
from fivedice.game.moves import Roll, digits
from fivedice.game.record import Record
from fivedice.text import N_

SECRET_BYTES = 32
SALT = re.compile(r"[0-9a-z-]{0,400}")
"""Lower case alone, so that a record still verifies after its letter case has changed."""

_FAIR_BYTES = 252  # The largest multiple of 6 in a byte. Higher values would favour 1 to 4.


class NotVerifiable(FivediceError):
    code = "not-verifiable"


class DiceMismatch(FivediceError):
    code = "dice-mismatch"


def commitment(secret: str) -> str:
    """The SHA-256 of the secret's bytes. Both are written in hex."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def faces(secret: str, salt: str, roll: int) -> Iterator[int]:
    """The faces for the game's roll of this number, from 0. A roll takes as many as it needs."""
    key = bytes.fromhex(secret)
    for block in count():
        digest = hmac.digest(key, f"{salt}:{roll}:{block}".encode(), "sha256")
        yield from (byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES)


def verify(record: Record) -> int:
    """Check every roll against the record's commitment, and return how many there were."""
    secret, salt = _revealed(record)
    game = record.game
    rolls = 0
    for index, turn in enumerate((*game.turns, game.turn)):
        thrown = [move.thrown for move in turn.moves if isinstance(move, Roll)]
        failure = None
        if turn.moves and not thrown:
            failure = DiceMismatch(N_("This turn has no dice to check."))
        for dice in thrown:
            due = digits(islice(faces(secret, salt, rolls), len(dice)))
            rolls += 1
            if digits(dice) != due and failure is None:
                template = N_("Roll {roll} threw {found}, but the secret gives {due}.")
                failure = DiceMismatch(template, roll=rolls, found=digits(dice), due=due)
        if failure:
            raise BadRecord(record.lines[index], failure) if record.lines else failure
    return rolls


def _revealed(record: Record) -> tuple[str, str]:
    promised, secret, salt = (
        record.headers.get(key, "").lower() for key in ("commitment", "secret", "salt")
    )
    if not promised:
        raise NotVerifiable(N_("This record has no commitment, so its dice cannot be checked."))
    if not secret:
        raise NotVerifiable(N_("This record has no secret. It is revealed when the game ends."))
    if not re.fullmatch(r"(?:[0-9a-f]{2})+", secret) or commitment(secret) != promised:
        raise DiceMismatch(N_("The secret does not match the commitment."))
    if not SALT.fullmatch(salt):
        raise DiceMismatch(N_("The salt can have only digits, letters and hyphens."))
    return secret, salt
