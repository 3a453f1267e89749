"""What people put before a turn in a record: its number, and its player's name."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from fivedice.game.cell_names import could_be_a_cell, could_be_an_entry
from fivedice.game.errors import Unreadable
from fivedice.game.notation import as_digits, has_a_move, keywords
from fivedice.game.players import MOST_ON_A_PAD
from fivedice.game.state import Game
from fivedice.rules.errors import excerpt, nearest
from fivedice.rules.plaintext import plain_punctuation
from fivedice.rules.words import Words, as_shown
from fivedice.text import N_

_BULLET = re.compile(r"[*•>] ?")
# `1.2.3.4.5`, `1. 2. 3. 4. 5.` and `11.25.66` are dice.
_DOTTED_DICE = r"[0-9](\. ?)[0-9]\1|[1-6]{2,4}\.[1-6]{1,4}(?![0-9])"
_NUMBER = re.compile(rf"(?!{_DOTTED_DICE})[(\[]?[0-9]{{1,4}} ?[.):\]]+ ?")
_COUNTED = re.compile(r"(?P<word>[^\W\d_]+) ?#?[0-9]{1,4}(?:[.):]| -|(?= |$))+ ?")
_BARE_NUMBER = re.compile(r"(?P<number>[0-9]{1,4})[ ,;-]+(?=(?P<dice>[0-9⚀-⚅]*))")
_DICE = r"[\[(]?(?:[0-9][ ,;._-]*+){4,}"
_NAME = re.compile(r"(?P<name>[^:#]{1,80}?) ?: ?(?P<turn>.*)")
_TURN = re.compile(rf"{_DICE}[\])]? ?(?:$|#|(?P<verb>[^\W\d_]+))|(?P<entry>[^\W\d_]+) .*[0-9]")


def own_words(game: Game, line: str) -> str:
    """The line without its labels. A name must be that of the player whose turn it is."""
    line = _unnumbered(line, game)
    name, turn = _named(line, game.players) or _with_a_colon(line) or (None, line)
    if name is None:
        return line
    if (seat := seat_named(game.players, name)) != game.seat:
        template = N_("This turn belongs to {mover}, not to {name}.")
        raise Unreadable(template, mover=game.players[game.seat], name=game.players[seat])
    return _unnumbered(turn, game)


def seat_of(players: Sequence[str], name: str) -> int | None:
    return next((at for at, each in enumerate(players) if _key(each) == _key(name)), None)


def seat_named(players: Sequence[str], name: str) -> int:
    if (seat := seat_of(players, name)) is None:
        error = Unreadable(N_("No player in this game is called “{name}”."), name=excerpt(name))
        raise error.suggesting(nearest(name, players))
    return seat


def is_a_turn(line: str) -> bool:
    """Whether the line looks like one, before the rules and the players are known."""
    line = _unnumbered(line)
    return _starts_a_turn(line) or _with_a_colon(line) is not None


def is_named(line: str, players: Sequence[str]) -> bool:
    """Whether one of these players' names begins the line, before a move or by itself."""
    named = _named(_unnumbered(line), players)
    return named is not None and (has_a_move(named[1]) or not named[1])


def names_before(lines: Iterable[str]) -> list[str]:
    """The players of a record that lists none: those who are named in the first round."""
    names: dict[str, str] = {}
    for line in filter(None, map(_unnumbered, lines)):
        named = _with_a_colon(line)
        if named is None or _key(named[0]) in names or len(names) > MOST_ON_A_PAD:
            break
        names[_key(named[0])] = named[0]
    return list(names.values())


def _unnumbered(line: str, game: Game | None = None) -> str:
    line = line[found.end() :] if (found := _BULLET.match(line)) else line
    if game and _named(line, game.players):
        return line
    if found := _NUMBER.match(line):
        return line[found.end() :]
    if (found := _COUNTED.match(line)) and _counters().get(found["word"]):
        return line[found.end() :]
    if (found := _BARE_NUMBER.match(plain_punctuation(line))) and _is_a_number(found, game):
        return line[found.end() :]
    return line


def _is_a_number(found: re.Match[str], game: Game | None) -> bool:
    """Digits with no full stop could be dice. They are a number if they count this very turn."""
    if len(found["dice"]) == 0:
        following = found.string[found.end() :].partition(" ")[0]
        return len(found["number"]) < 4 and keywords().get(following) in (None, "write")
    if game is None:
        return len(found["dice"]) > 4
    if len(found["dice"]) == game.rules.dice:
        return len(found["number"]) < 4
    counts = (len(game.turns) + 1, game.turns_made[game.seat] + 1)
    return int(found["number"]) in counts and len(found["dice"]) >= game.rules.dice - 1


def _named(line: str, players: Sequence[str]) -> tuple[str, str] | None:
    """A player's name needs no colon after it, unless it could itself begin a turn."""
    if not line.isascii():
        line = unicodedata.normalize("NFC", line)
    for name in sorted(players, key=len, reverse=True):
        if _key(line[: len(name)]) != _key(name):
            continue
        gap = re.match(r" ?(?P<colon>:) ?|[ ,;–—-]+", line[len(name) :])
        turn = line[len(name) + gap.end() :] if gap else ""
        is_a_word = re.match(r"[^\d⚀-⚅(\[.,;_-]", name) and not has_a_move(name)
        if gap and (is_a_word or (gap["colon"] and _starts_a_turn(turn))):
            return name, turn
    return None


def _with_a_colon(line: str) -> tuple[str, str] | None:
    if (found := _NAME.fullmatch(line)) and not _starts_a_turn(line):
        turn = _unnumbered(found["turn"])
        is_a_name = _starts_a_turn(turn) or _lacks_only_its_verb(turn)
        return (found["name"].strip('"“”„*'), found["turn"]) if is_a_name else None
    return None


def _starts_a_turn(text: str) -> bool:
    if not (found := _TURN.match(as_digits(text))):
        return False
    if found["entry"]:
        return keywords().get(found["entry"]) == "write"
    if found["verb"]:
        return keywords().nearest(found["verb"]) is not None
    # With no word after them, digits could as well be a date.
    return re.fullmatch(r"(?:[1-6][ ,;-]*){5,6}#?", found[0]) is not None


def _lacks_only_its_verb(text: str) -> bool:
    cell = text[dice.end() :] if (dice := re.match("[1-6⚀-⚅]{5,6} ", text)) else text
    return could_be_an_entry(cell) or bool(dice and could_be_a_cell(cell))


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@cache
def _counters() -> Words:
    return Words({"turn": [*as_shown("Turn"), "round", "move", "krug", "runda", "kolo"]})
