"""The move that each of Yamb's rules of thumb gives, then its exception. `yamb` has the words."""

from collections.abc import Container, Sequence
from typing import TypeVar

from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.rules import FACES, NUMBER_ROWS, Column
from fivedice.rules.columns import ANNOUNCE, DOWN, FREE, UP

_Choice = TypeVar("_Choice")

_HIGH, _LOW = (5, 6), (1, 2)
_GOOD_MAX, _GOOD_MIN = 25, 10


def keep_the_next_number(game: Game) -> Keep | None:
    face = _commonest(game)
    return _keep(game, [face]) if face and _is_next(game, _row_of(face)) else None


def writes_a_straight(game: Game, move: Decision) -> bool:
    return move in _made(game, "straight", *game.rules.columns)


def write_in_down_or_up(game: Game) -> Score | None:
    rows = () if game.rolls_left else map(_row_of, _faces(game, 3, 4))
    return _only([cell for row in rows for cell in _cells(game, row, DOWN, UP)])


def writes_the_next_combination(game: Game, move: Decision) -> bool:
    return any(move in _made(game, row, DOWN, UP) for row in ("full-house", "poker"))


def write_a_straight(game: Game) -> Score | None:
    places = (_made(game, "straight", *columns) for columns in ((DOWN, UP), [ANNOUNCE], [FREE]))
    return _only(next(filter(None, places), []))


def breaks_a_free_straight(game: Game, move: Decision) -> bool:
    keeps = [_keep(game, [die]) for die in game.dice if _is_next(game, _row_of(die))]
    return write_a_straight(game) in _cells(game, "straight", FREE) and move in keeps


def keep_for_max_or_min(game: Game) -> Keep | None:
    ends = [
        faces
        for row, faces in (("min", _LOW), ("max", _HIGH))
        if game.turn.announced == row or _is_next(game, row)
        if sum(die in faces for die in game.dice) >= 3
    ]
    return _keep(game, faces) if (faces := _only(ends)) else None


def keeps_only_the_set(game: Game, move: Decision) -> bool:
    keeps = [_keep(game, [face]) for face in _faces(game, 3, 4, 5)]
    return not game.turn.announced and move in keeps


def announce_ones(game: Game) -> Announce | None:
    if game.dice.count(1) < 3 or _is_next(game, "ones"):
        return None
    return _announce(game, "ones")


def keeps_the_ones(game: Game, move: Decision) -> bool:
    return _is_next(game, "min", "yamb") and move == _keep(game, [1])


def keep_for_poker_or_yamb(game: Game) -> Keep | None:
    face = _only(_faces(game, 3))
    if not face or face < 4 or not _is_next(game, "poker", "yamb"):
        return None
    return _keep(game, [face]) if _announce(game, _row_of(face)) else None


def announces_a_full_house(game: Game, move: Decision) -> bool:
    return bool(_faces(game, 2)) and move == Announce("full-house")


def announce_three_alike(game: Game) -> Announce | None:
    face = _only(_faces(game, 2, 3))
    if face not in (2, 3) or game.dice.count(face) != 3:
        return None
    row = _row_of(face)
    return None if _is_next(game, row, "poker", "yamb") else _announce(game, row)


def keeps_for_min(game: Game, move: Decision) -> bool:
    return _is_next(game, "min") and 2 in _faces(game, 3) and move == _keep(game, _LOW)


def write_a_low_min(game: Game) -> Score | None:
    if game.rolls_left or game.dice.count(1) != 3 or _is_next(game, "ones"):
        return None
    is_low = game.rules.points("min", game.dice) <= _GOOD_MIN
    return _only(_cells(game, "min", *game.rules.columns)) if is_low else None


def writes_the_next_full_house(game: Game, move: Decision) -> bool:
    return move in _made(game, "full-house", DOWN, UP)


def write_for_the_free_bonus(game: Game) -> Score | None:
    face = _only([face for face in _faces(game, 3, 4) if face in (3, 4)])
    if game.rolls_left or not face:
        return None
    rules = game.rules
    scoring = {rules.columns[rules.cells[it.cell].column] for it in game.options if it.points}
    return None if scoring & {DOWN, UP} else _only(_cells(game, _row_of(face), FREE))


def writes_a_free_full_house(game: Game, move: Decision) -> bool:
    return move in _made(game, "full-house", FREE)


def write_a_bad_roll(game: Game) -> Score | None:
    if game.rolls_left or _faces(game, 3, 4, 5, 6) or _has_a_straight(game):
        return None
    return _only(_cells(game, "twos", DOWN, UP) + _cells(game, "threes", DOWN, UP))


def writes_max_or_min(game: Game, move: Decision) -> bool:
    rules = game.rules
    if move in _cells(game, "max", *rules.columns):
        return rules.points("max", game.dice) >= _GOOD_MAX
    return (
        move in _cells(game, "min", *rules.columns) and rules.points("min", game.dice) <= _GOOD_MIN
    )


def _only(choices: Sequence[_Choice]) -> _Choice | None:
    """A rule that leaves a choice gives no advice."""
    return choices[0] if len(choices) == 1 else None


def _row_of(face: int) -> str:
    return NUMBER_ROWS[face - 1]


def _faces(game: Game, *counts: int) -> list[int]:
    """Those that show just so often."""
    return [face for face in FACES if game.dice.count(face) in counts]


def _commonest(game: Game) -> int | None:
    return _only(_faces(game, max(map(game.dice.count, FACES))))


def _has_a_straight(game: Game) -> bool:
    has_the_row = "straight" in game.rules.row_numbers
    return bool(has_the_row and game.dice and game.rules.points("straight", game.dice))


def _is_next(game: Game, *rows: str) -> bool:
    """Whether this turn could end in one of those rows of Down or Up."""
    rules = game.rules
    ordered = (cell for cell in game.open_cells if rules.columns[cell.column] in (DOWN, UP))
    return any(rules.rows[cell.row].id in rows for cell in ordered)


def _keep(game: Game, faces: Container[int]) -> Keep | None:
    kept = tuple(sorted(die for die in game.dice if die in faces))
    return Keep(kept) if game.can_roll == "any" and len(kept) < len(game.dice) else None


def _announce(game: Game, row: str) -> Announce | None:
    return Announce(row) if row in game.announceable else None


def _cells(game: Game, row: str, *columns: Column) -> list[Score]:
    """In each of those columns that takes it now."""
    rules, writable = game.rules, {option.cell for option in game.options}
    names = (rules.cell_name(column.id, row) for column in columns if column in rules.columns)
    return [Score(name) for name in names if name in writable]


def _made(game: Game, row: str, *columns: Column) -> list[Score]:
    """The same, for a combination that the dice must make."""
    return [cell for cell in _cells(game, row, *columns) if game.rules.points(row, game.dice)]
