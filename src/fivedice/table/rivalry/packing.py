"""Many small numbers as one large one, which is written in letters and digits alone.

A number that has so many possible values takes no more room than that. Chat programs leave letters
and digits alone, where they would take a dash or an underscore for punctuation.
"""

import string
from collections.abc import Sequence

from fivedice.table.errors import BadChallenge

ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase


class Packer:
    def __init__(self) -> None:
        self._number, self._room = 0, 1

    def put(self, value: int, values: int) -> None:
        assert 0 <= value < values
        self._number += value * self._room
        self._room *= values

    def put_all(self, items: Sequence[int], values: int, longest: int) -> None:
        self.put(len(items), longest + 1)
        for item in items:
            self.put(item, values)

    def followed_by(self, text: str = "") -> str:
        """All of it. `Unpacker.rest` gives `text` back, which must itself come from here."""
        return spelt(self._number + number_in(text) * self._room)


class Unpacker:
    def __init__(self, text: str) -> None:
        self._number = number_in(text)

    def take(self, values: int) -> int:
        self._number, value = divmod(self._number, values)
        return value

    def take_all(self, values: int, longest: int) -> list[int]:
        return [self.take(values) for _ in range(self.take(longest + 1))]

    def rest(self) -> str:
        return spelt(self._number)


def spelt(number: int, width: int = 0) -> str:
    letters = []
    while number:
        number, digit = divmod(number, len(ALPHABET))
        letters.append(ALPHABET[digit])
    return "".join(reversed(letters)).rjust(width, ALPHABET[0])


def number_in(text: str) -> int:
    number = 0
    for letter in text:
        if (digit := ALPHABET.find(letter)) < 0:
            raise BadChallenge
        number = number * len(ALPHABET) + digit
    return number
