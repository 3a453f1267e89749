"""Game records: headers, then one turn a line."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from fivedice.errors import FivediceError
from fivedice.game.errors import BadRecord, GameOver, Unreadable
from fivedice.game.headers import FORMAT, NAMING, OPTIONAL, SETUP, read_names, write_names
from fivedice.game.notation import play_line, turn_line
from fivedice.game.players import check_players
from fivedice.game.state import Game
from fivedice.rules import BadRules, Rules, build_rules, house_rules, preset
from fivedice.rules.errors import excerpt, nearest
from fivedice.rules.files import parse_settings, setting_line
from fivedice.rules.plaintext import plain_punctuation, tidy_lines
from fivedice.rules.settings import flattened, proper_key
from fivedice.text import N_

_HEADER = re.compile(r"(?P<key>[a-z][a-z-]*) ?: ?(?P<value>.*)", re.IGNORECASE)
_TURN = re.compile(r"(?:[1-6][ ,;-]*){5,6}(?:$|#|keep|announce|score|stop)|write .*[0-9]")
_KEYS = SETUP + OPTIONAL


@dataclass(frozen=True)
class Record:
    game: Game
    headers: Mapping[str, str] = field(default_factory=dict)
    """The optional headers, such as `date`."""
    lines: tuple[int, ...] = ()
    """The line that each turn stands on, counted from 1."""


def listed_in(record: Record, header: str) -> set[str]:
    """The players whom one of the `NAMING` headers lists. It is only a note, so it can't fail."""
    try:
        names = {name.casefold() for name in read_names(record.headers.get(header, ""))}
    except Unreadable:
        return set()
    return {player for player in record.game.players if player.casefold() in names}


def write_record(game: Game, headers: Mapping[str, str] | None = None) -> str:
    """The game as it stands, with all its rules. `headers` are the optional ones."""
    lines = [f"rules: {game.rules.base}", f"players: {write_names(game.players)}"]
    lines += [f"set: {setting_line(*setting)}" for setting in house_rules(game.rules).items()]
    for key, value in (headers or {}).items():
        if key not in OPTIONAL:
            raise ValueError(f"{key!r} is not one of a record's optional headers: {OPTIONAL}")
        lines += [" ".join([f"{key}:", *value.split()])] if value else []
    turns = [turn_line(turn) for turn in (*game.turns, game.turn) if turn.moves]
    return "\n".join([*lines, "", *turns] if turns else lines) + "\n"


def read_record(saved: str | bytes) -> Record:
    """The game in a record's text. It reads no other file, so it is safe for any input."""
    lines = [
        (number, line)
        for number, line in enumerate(tidy_lines(saved), 1)
        if line.strip(",; ") and not line.startswith("#")
    ]
    setup = _Setup()
    first_turn = next((at for at, line in enumerate(lines) if not setup.read(*line)), len(lines))
    game = setup.new_game(lines[first_turn][0] if first_turn < len(lines) else 1)
    numbers: list[int] = []
    for number, line in lines[first_turn:]:
        if game.turn.moves:
            template = N_("This turn has no score. Only the last line may stop in mid-turn.")
            raise BadRecord(numbers[-1], Unreadable(template))
        with _at(number):
            played = _play(game, line)
        numbers += [number] if played is not game else []
        game = played
    return Record(game, setup.optional, tuple(numbers))


def _play(game: Game, line: str) -> Game:
    if (header := _HEADER.fullmatch(line)) and header["key"].lower() in _KEYS:
        raise Unreadable(N_("Headers go above the first turn."))
    if game.finished:
        raise GameOver
    return play_line(game, line.partition("#")[0])


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except FivediceError as cause:
        raise BadRecord(line, cause) from cause


class _Setup:
    """Gathers a record's headers."""

    def __init__(self) -> None:
        self.optional: dict[str, str] = {}
        self._settings: dict[str, object] = {}
        self._players: tuple[str, ...] | None = None
        self._lines: dict[str, int] = {}
        """Where each header and each house rule stands."""

    def read(self, number: int, line: str) -> bool:
        """Take in a header or a title. False means that the turns have begun."""
        header = _HEADER.fullmatch(line)
        key = header["key"].lower() if header else ""
        with _at(number):
            if header and key in _KEYS:
                self._header(number, key, header["value"])
                return True
            # A misspelt first header must not pass for a title.
            spelling = nearest(key, _KEYS, likeness=0.75)
            if header and (self._lines or spelling):
                error = Unreadable(N_("There is no header “{key}”."), key=excerpt(key))
                raise error.suggesting(spelling or nearest(key, _KEYS))
            if re.match(r"players [^:]*,|set [^:]*=", line, re.IGNORECASE):
                raise Unreadable(N_("A header needs a colon, as in “rules: yamb”."))
        return not self._lines and not _TURN.match(plain_punctuation(line).lower())

    def new_game(self, first_turn: int) -> Game:
        if "rules" not in self._lines:
            cause = Unreadable(N_("A record starts by naming its rules, as in “rules: yamb”."))
            raise BadRecord(first_turn, cause)
        rules = self._rules()
        return Game.new(rules, self._players) if self._players else Game.new(rules)

    def _rules(self) -> Rules:
        try:
            return build_rules(self._settings)
        except BadRules as cause:
            last_setting = max(self._lines.get(f"set {key}", 0) for key in self._settings)
            raise BadRecord(self._lines.get(f"set {cause.key}", last_setting), cause) from cause

    def _header(self, number: int, key: str, value: str) -> None:
        if key == "set":
            self._set(number, value)
            return
        self._note(number, key)
        plain = value.partition("#")[0].strip()
        if key == "rules":
            self._settings["extends"] = preset(plain_punctuation(plain).strip("\"'")).base
        elif key == "players":
            self._players = check_players(read_names(value))
        elif key != "format":
            self.optional[key] = value if key in ("title", *NAMING) else plain
        elif plain != str(FORMAT):
            template = N_("This release reads format {known}, not {found}. Upgrade fivedice.")
            raise Unreadable(template, known=FORMAT, found=excerpt(plain))

    def _set(self, number: int, text: str) -> None:
        for typed, value in flattened(parse_settings([text])):
            key = proper_key(typed)
            if key == "extends":
                raise Unreadable(N_("A record starts by naming its rules, as in “rules: yamb”."))
            self._note(number, f"set {key}")
            self._settings[key] = value

    def _note(self, number: int, key: str) -> None:
        if key in self._lines:
            template = N_("“{key}” is already given on line {first}.")
            raise Unreadable(template, key=key, first=self._lines[key])
        self._lines[key] = number
