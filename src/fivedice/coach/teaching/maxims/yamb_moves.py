"""The move that each of Yamb's rules of thumb gives, then its exception. `yamb` has the words."""

from collections import Counter
from collections.abc import Container, Iterator

from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.rules import NUMBER_ROWS, Column
from fivedice.rules.columns import ANNOUNCE, DOWN, FREE, UP

_HIGH, _LOW = (5, 6), (1, 2)
_GOOD_MIN = 10


def keep_the_next_number(game: Game) -> Keep | None:
    face = next((face for face in _commonest(game) if _is_next(game, _row_of(face))), None)
    return _keep(game, [face]) if face and _alike(game) > 1 else None


def keeps_a_mix_for_the_other(game: Game, best: Decision) -> bool:
    return len(_faces_kept(best)) > 1 and _is_next(game, "max", "min", "full-house")


def write_in_down_or_up(game: Game) -> Score | None:
    if game.rolls_left or _alike(game) not in (3, 4):
        return None
    cells = (_write(game, _row_of(face), DOWN, UP) for face in _commonest(game))
    return next(filter(None, cells), None)


def writes_the_next_combination(game: Game, best: Decision) -> bool:
    return any(best == _write(game, row, DOWN, UP) for row in ("full-house", "poker"))


def write_a_straight(game: Game) -> Score | None:
    return _write(game, "straight", UP, DOWN, ANNOUNCE, FREE) if _has_a_straight(game) else None


def breaks_a_free_straight(game: Game, best: Decision) -> bool:
    return write_a_straight(game) == _write(game, "straight", FREE) and keeps_the_next(game, best)


def keep_for_max_or_min(game: Game) -> Keep | None:
    for row, faces in (("min", _LOW), ("max", _HIGH)):
        is_wanted = game.turn.announced == row or _is_next(game, row)
        if is_wanted and sum(die in faces for die in game.dice) >= 3:
            return _keep(game, faces)
    return None


def keeps_only_the_set(game: Game, best: Decision) -> bool:
    return _alike(game) > 2 and best == _keep(game, _commonest(game)[:1])


def announce_ones(game: Game) -> Announce | None:
    if game.dice.count(1) < 3 or _is_next(game, "ones"):
        return None
    return _announce(game, "ones")


def rolls_for_a_next_cell(game: Game, best: Decision) -> bool:
    is_for_ones = 1 in _faces_kept(best) and _is_next(game, "min", "poker", "yamb")
    return is_for_ones or keeps_the_next(game, best)


def keep_for_poker_or_yamb(game: Game) -> Keep | None:
    if _alike(game) not in (3, 4) or not _is_next(game, "poker", "yamb"):
        return None
    return _keep(game, _commonest(game)[:1])


def keeps_the_next(game: Game, best: Decision) -> bool:
    return any(best == _keep(game, [die]) and _is_next(game, _row_of(die)) for die in game.dice)


def announce_three_alike(game: Game) -> Announce | None:
    sets = [face for face, count in Counter(game.dice).items() if count > 1]
    if len(sets) != 1 or sets[0] in _HIGH or _alike(game) != 3:
        return None
    row = _row_of(sets[0])
    return None if _is_next(game, row, "min", "poker", "yamb") else _announce(game, row)


def rolls_for_another_row(game: Game, best: Decision) -> bool:
    return isinstance(best, Keep) and _is_next(game, "max", "straight", "full-house")


def write_a_low_min(game: Game) -> Score | None:
    if game.rolls_left or game.dice.count(1) != 3 or _is_next(game, "ones"):
        return None
    is_low = game.rules.points("min", game.dice) <= _GOOD_MIN
    return _write(game, "min", DOWN, UP, FREE) if is_low else None


def writes_another_next_cell(game: Game, best: Decision) -> bool:
    rows = game.rules.row_numbers.keys() - {"min"}
    return any(best == _write(game, row, DOWN, UP) for row in rows)


def write_for_the_free_bonus(game: Game) -> Score | None:
    face = next((face for face in (4, 3) if game.dice.count(face) in (3, 4)), None)
    if game.rolls_left or not face or any(_is_next(game, row) for row in _rows_made(game)):
        return None
    return _write(game, _row_of(face), FREE)


def writes_a_free_full_house(game: Game, best: Decision) -> bool:
    return best == _write(game, "full-house", FREE)


def write_a_bad_roll(game: Game) -> Score | None:
    if game.rolls_left or _alike(game) > 2 or _has_a_straight(game):
        return None
    return _write(game, "twos", DOWN, UP) or _write(game, "threes", DOWN, UP)


def writes_max_or_min(game: Game, best: Decision) -> bool:
    return any(best == _write(game, row, at) for row in ("max", "min") for at in (DOWN, UP, FREE))


def _row_of(face: int) -> str:
    return NUMBER_ROWS[face - 1]


def _alike(game: Game) -> int:
    return max(map(game.dice.count, game.dice), default=0)


def _commonest(game: Game) -> list[int]:
    """The faces that show most often, highest first."""
    most = _alike(game)
    return sorted({die for die in game.dice if game.dice.count(die) == most}, reverse=True)


def _faces_kept(move: Decision) -> set[int]:
    return set(move.faces) if isinstance(move, Keep) else set()


def _has_a_straight(game: Game) -> bool:
    return "straight" in _rows_made(game)


def _rows_made(game: Game) -> Iterator[str]:
    """Those of each number that shows twice or more, and of each combination that is there."""
    yield from (_row_of(die) for die in game.dice if game.dice.count(die) > 1)
    yield from (row.id for row in game.rules.combinations if game.dice and row.score(game.dice))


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


def _write(game: Game, row: str, *columns: Column) -> Score | None:
    """In the first of those columns that takes it now."""
    rules, writable = game.rules, {option.cell for option in game.options}
    names = (rules.cell_name(column.id, row) for column in columns if column in rules.columns)
    return next((Score(name) for name in names if name in writable), None)
