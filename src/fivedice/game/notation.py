"""Moves in words: one line of a record, or one command in the terminal."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from fivedice.game.errors import BadDice, Unreadable
from fivedice.game.moves import Announce, Decision, Keep, Roll, Score, Write, WriteDice, digits
from fivedice.game.pad import check_dice
from fivedice.game.state import Game
from fivedice.game.turn import Turn
from fivedice.rules import Dice
from fivedice.rules.errors import excerpt, nearest
from fivedice.rules.plaintext import plain_punctuation
from fivedice.text import N_

KEYWORDS = ("keep", "announce", "score", "write", "stop")

# Hyphens, commas and the like only separate: `1-3-3` is `1 3 3`, and `full-house` two words.
# A minus sign is kept only where it can be one, so that negative points are refused.
_TOKEN = re.compile(r"(?<=[a-z] )-[0-9]+|[0-9]+|[a-z]+|[^\s,;_.-]")


class _Phrase(NamedTuple):
    """A keyword, the words after it, and the groups of digits after those."""

    keyword: str
    words: list[str]
    numbers: list[str]


def turn_line(turn: Turn) -> str:
    """The turn as a record's line."""
    words: list[object] = []
    for move in turn.moves:
        if isinstance(move, Roll) and words:
            words.append(move.keep)
        if isinstance(move, WriteDice):
            cell, points, extra = turn.result
            words.append(Write(cell, points, bonus=bool(extra)))
        else:
            words.append(move)
    return " ".join(map(str, [*words, "stop"] if turn.stopped else words))


def play_line(game: Game, line: str) -> Game:
    """The game after the turn on this line, or as much of one as it has."""
    turns_before = len(game.turns)
    for phrase in _phrases(line):
        if len(game.turns) > turns_before:
            raise Unreadable(N_("The turn is over. Put the next one on a line of its own."))
        game = _play(game, phrase)
    return game


def read_move(typed: str) -> Decision | Write:
    """One move with no dice of its own: `keep 33`, `announce yamb`, `score free:ones`."""
    match list(_phrases(typed)):
        case [_Phrase("keep", words, numbers)]:
            return Keep(_kept(words, "".join(numbers)))
        case [_Phrase("write", words, numbers)]:
            return _entry(words, numbers)
        case [_Phrase("announce", [_, *_] as words, [])]:
            return Announce(_row(words))
        case [_Phrase("score", [_, *_] as words, [])]:
            return Score(_cell(words))
    raise Unreadable(N_("“{text}” is not one whole move."), text=excerpt(typed))


def _phrases(line: str) -> Iterator[_Phrase]:
    tokens = _TOKEN.findall(plain_punctuation(line).lower())
    phrase = _Phrase("", [], [])
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        names_a_column = following == ":" or (phrase.keyword == "score" and not phrase.words)
        if token in KEYWORDS and not (token == "announce" and names_a_column):
            if any(phrase):
                yield phrase
            phrase = _Phrase(token, [], [])
        elif re.fullmatch("-?[0-9]+", token) or (token == "bonus" and phrase.keyword == "write"):
            phrase.numbers.append(token)
        elif phrase.keyword in ("", "stop") or phrase.numbers:
            raise _unknown_word(token)
        else:
            phrase.words.append(token)
    if any(phrase):
        yield phrase


def _unknown_word(word: str) -> Unreadable:
    error = Unreadable(N_("“{word}” makes no sense here."), word=excerpt(word))
    return error.suggesting(nearest(word, KEYWORDS))


def _play(game: Game, phrase: _Phrase) -> Game:
    keyword, words, numbers = phrase
    if keyword == "":
        return _roll(game, Keep(), _dice("".join(numbers)))
    if keyword == "keep":
        kept, rolled = _split_keep(words, numbers, game.rules.dice)
        if not game.dice:
            raise Unreadable(N_("A turn starts with the dice of its first roll."))
        return _roll(game, Keep(kept), rolled)
    if keyword == "write":
        return game.apply(_entry(words, numbers))
    if numbers and keyword == "score" and words:
        raise Unreadable(N_("The turn is over. Put the next one on a line of its own."))
    if numbers:
        raise Unreadable(N_("Before a further roll, say what was kept: keep 33, or keep none."))
    if keyword == "stop":
        return game.stopped()
    if not words:
        raise Unreadable(N_("Name the cell after “{word}”."), word=keyword)
    return game.apply(Announce(_row(words)) if keyword == "announce" else Score(_cell(words)))


def _roll(game: Game, keep: Keep, dice: Dice) -> Game:
    if len(dice) == 2 * game.rules.dice:
        raise Unreadable(N_("Before a further roll, say what was kept: keep 33, or keep none."))
    check_dice(game.rules, dice)
    held = game.positions(keep)
    if Counter(keep.faces) - Counter(dice):
        template = N_("{dice} does not contain the kept {kept}.")
        raise BadDice(template, dice=digits(dice), kept=digits(keep.faces))
    thrown = list(dice)
    for face in keep.faces:
        thrown.remove(face)
    return game.apply(game.roll(held, thrown))


def _split_keep(words: list[str], numbers: list[str], dice: int) -> tuple[Dice, Dice]:
    """The kept faces and the next roll, which may both be typed a die at a time."""
    faces = "".join(numbers)
    if words:
        boundary = 0
    elif len(faces) - dice in accumulate(map(len, numbers)):
        boundary = len(faces) - dice
    else:
        boundary = len(numbers[0]) if len(numbers) == 2 else len(faces)
    kept = _kept(words, faces[:boundary])
    if boundary == len(faces):
        template = N_("After the kept faces, give all {dice} dice of the next roll.")
        raise Unreadable(template, dice=dice)
    return kept, _dice(faces[boundary:])


def _kept(words: list[str], faces: str) -> Dice:
    if words and words != ["none"]:
        raise _unknown_word(next(word for word in [*words, "none none"] if word != "none"))
    if bool(words) == bool(faces):
        raise Unreadable(N_("After “keep”, give the faces that are held, or “none”."))
    return tuple(sorted(_dice(faces)))


def _dice(faces: str) -> Dice:
    return tuple(map(int, faces.replace("-", "")))


def _entry(words: list[str], numbers: list[str]) -> Write:
    match numbers:
        case [points] | [points, "bonus"] if words and len(points) < 10:
            return Write(_cell(words), int(points), bonus=len(numbers) > 1)
    raise Unreadable(N_("After “write”, give the cell and then its points."))


def _cell(words: list[str]) -> str:
    parts = ("-".join(part) for is_colon, part in groupby(words, ":".__eq__) if not is_colon)
    return ":".join(parts)


def _row(words: list[str]) -> str:
    return _cell(words).removeprefix("announce:")
