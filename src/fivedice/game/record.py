"""Game records: headers, then one turn a line."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from fivedice.game.errors import BadRecord, GameOver, Unreadable, at
from fivedice.game.headers import OPTIONAL, read_names, write_names
from fivedice.game.moves import Joins
from fivedice.game.notation import play_line, turn_line
from fivedice.game.record_setup import Setup, is_a_header
from fivedice.game.seat_lines import change_in, seat_line, write_seat_line
from fivedice.game.seats import joiners
from fivedice.game.state import Game
from fivedice.game.turn import Turn
from fivedice.game.turn_labels import own_words
from fivedice.rules import house_rules
from fivedice.rules.errors import BeyondLimit
from fivedice.rules.files import setting_line
from fivedice.rules.limits import check_line
from fivedice.rules.plaintext import tidy_lines, unnumbered
from fivedice.text import N_

_PLAYERS = "players: "


@dataclass(frozen=True)
class Record:
    game: Game
    headers: Mapping[str, str] = field(default_factory=dict)
    """The optional headers, such as `date`."""
    lines: tuple[int, ...] = ()
    """The line that each turn stands on, counted from 1."""
    warnings = ()
    """The manual names them. There are none, since what is unclear is refused."""


def listed_in(record: Record, header: str) -> set[str]:
    """The players whom one of the `NAMING` headers lists. It is only a note, so it can't fail."""
    names: set[str] = set()
    for between in (",", ",;"):  # A semicolon may be part of a name, or stand between two.
        with suppress(Unreadable):
            names.update(map(str.casefold, read_names(record.headers.get(header, ""), between)))
    return {player for player in record.game.players if player.casefold() in names}


def write_record(game: Game, headers: Mapping[str, str] | None = None) -> str:
    """The game as it stands, with all its rules. `headers` are the optional ones."""
    lines = [f"rules: {game.rules.base}", _PLAYERS + write_names(game.players)]
    lines += [f"set: {setting_line(*setting)}" for setting in house_rules(game.rules).items()]
    for key, value in (headers or {}).items():
        if key not in OPTIONAL:
            raise ValueError(f"{key!r} is not one of a record's optional headers: {OPTIONAL}")
        lines += [" ".join([f"{key}:", *value.split()])] if value else []
    turns = list(_turn_lines(game))
    return "\n".join([*lines, "", *turns] if turns else lines) + "\n"


def _turn_lines(game: Game) -> Iterator[str]:
    late = iter(game.players[len(game.players) - joiners(game.course()) :])
    for step in game.course():
        if isinstance(step, Turn):
            yield turn_line(step)
        else:
            name = next(late) if isinstance(step, Joins) else game.players[step.seat]
            yield write_seat_line(name, step)


def read_record(saved: str | bytes) -> Record:
    """The game in a record's text. It reads no other file, so it is safe for any input."""
    lines = tidy_lines(saved)
    quoted = _with_names_quoted(lines)
    if quoted != lines:
        with suppress(BadRecord):
            if _is_our_own(record := _read(quoted), quoted):
                return record
    return _read(lines)


def read_own_record(saved: bytes) -> Record:
    """One that some release is known to have written, such as an export's."""
    return _read(_with_names_quoted(tidy_lines(saved)))


def _with_names_quoted(lines: list[str]) -> list[str]:
    """0.1.0 left a name such as `Mum and Dad` or `Red; Blue` unquoted, and meant one player."""
    for index, line in enumerate(lines):
        if line.startswith(_PLAYERS):
            with suppress(Unreadable, BeyondLimit):
                check_line(line)
                quoted = _PLAYERS + write_names(read_names(line.removeprefix(_PLAYERS)))
                if quoted.replace('"', "") == line.replace('"', ""):
                    return [*lines[:index], quoted, *lines[index + 1 :]]
            break
    return lines


def _is_our_own(record: Record, lines: list[str]) -> bool:
    """Nobody types a commitment. A few clean lines, with none of our notes, anybody may type."""
    if "commitment" in record.headers:
        return True
    is_clean = write_record(record.game, record.headers).strip() == "\n".join(lines).strip()
    return is_clean and (record.game.finished or any(key != "title" for key in record.headers))


def _read(every_line: list[str]) -> Record:
    lines = [
        (number, line)
        for number, line in enumerate(every_line, 1)
        if line.strip(",; ") and not line.startswith("#") and unnumbered(line)[:1] not in "#"
    ]
    setup = Setup()
    first = next((index for index, line in enumerate(lines) if not setup.read(*line)), len(lines))
    turns = lines[first:]
    game, numbers = _play_all(setup.new_game(turns), turns)
    return Record(game, setup.optional, numbers)


def _play_all(game: Game, turns: list[tuple[int, str]]) -> tuple[Game, tuple[int, ...]]:
    numbers: list[int] = []
    for number, line in turns:
        if game.turn.moves:
            template = N_("This turn has no score. Only the last line may stop in mid-turn.")
            raise BadRecord(numbers[-1], Unreadable(template))
        with at(number):
            if change := seat_line(line):
                game = game.apply(change_in(game, change))
                continue
            played = _play(game, line)
        numbers += [number] if played is not game else []
        game = played
    return game, tuple(numbers)


def _play(game: Game, line: str) -> Game:
    check_line(line)
    if is_a_header(line):
        raise Unreadable(N_("Headers go above the first turn."))
    if game.finished:
        raise GameOver
    return play_line(game, own_words(game, line).partition("#")[0])
