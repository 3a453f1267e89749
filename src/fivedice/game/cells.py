"""Which cells a turn may write, and what dice are worth there."""

from collections.abc import Iterable
from functools import lru_cache

from fivedice.game import errors
from fivedice.game.cell_names import no_such_cell
from fivedice.game.turn import Outcome, Turn
from fivedice.rules import FACES, Cell, Dice, Rules, Sheet
from fivedice.rules.columns import ANNOUNCE, DIRECTED
from fivedice.rules.rows import are_five_alike

# The class alone, because most cells are refused most of the time and few refusals are raised.
Refusal = type[errors.IllegalMove] | None

# Shared by all the turns that end alike, which leaves the garbage collector less to look through.
_outcome = lru_cache(maxsize=4096)(Outcome)


def find_cell(rules: Rules, name: str) -> Cell:
    """The cell of that name. A one-column sheet's cells may be given with their column too."""
    column, _colon, row = name.rpartition(":")
    if len(rules.columns) == 1 and column == rules.columns[0].id and row in rules.cells:
        return rules.cells[row]
    if name in rules.cells:
        return rules.cells[name]
    if row in rules.row_numbers and any(kind.id == column for kind in rules.columns):
        raise errors.CellNotPlayed
    raise no_such_cell(rules, name)


def place_refusal(sheet: Sheet, turn: Turn, cell: Cell) -> Refusal:
    """Why this turn cannot end in `cell`, however the dice fall."""
    rules, entries = sheet.rules, sheet.columns[cell.column]
    column, row = rules.columns[cell.column], rules.rows[cell.row].id
    if entries[cell.row] is not None:
        return errors.CellFull
    if turn.directed:
        return None if column is DIRECTED and row == turn.directed else errors.Directed
    if turn.announced:
        return None if column is ANNOUNCE and row == turn.announced else errors.Announced
    if column.waits_for == "announce" and not _announce_is_full(sheet):
        return errors.WaitsForAnnounce
    if column.waits_for == "all" and not _others_are_full(sheet, cell.column):
        return errors.WaitsForAll
    if cell.after is not None and entries[cell.after] is None:
        return errors.OutOfOrder
    return None


def timing_refusal(rules: Rules, turn: Turn, cell: Cell, roll: int, fresh: bool) -> Refusal:
    """Why that roll is too late for `cell`. It does not count the `reroll.write` allowance."""
    timing = rules.columns[cell.column].timing
    if timing == "any" or roll == 1 or turn.announced:
        return None
    if timing == "first-roll":
        return None if fresh and rules.reroll_hand else errors.TooLateForHand
    if timing == "two-rolls":
        return None if roll == 2 else errors.TooLateForTwoRolls
    return None if fresh and rules.reroll_announce else errors.NotAnnounced


def dice_refusal(sheet: Sheet, turn: Turn, cell: Cell) -> Refusal:
    """Why the turn's dice cannot be written now in a cell that is otherwise open."""
    rules = sheet.rules
    late = timing_refusal(rules, turn, cell, turn.roll, turn.fresh)
    if late is errors.NotAnnounced and turn.fresh and rules.reroll_write:
        late = None
    return late or joker_refusal(sheet, cell, turn.dice)


def joker_refusal(sheet: Sheet, cell: Cell, dice: Dice) -> Refusal:
    if not (sheet.rules.joker and _is_joker(sheet, dice)):
        return None
    entries, own_row = sheet.columns[cell.column], dice[0] - 1
    if entries[own_row] is None:
        return None if cell.row == own_row else errors.JokerForced
    if None in entries[len(FACES) :]:
        return None if cell.row >= len(FACES) else errors.JokerForced
    return None


def options(sheet: Sheet, turn: Turn, open_cells: Iterable[Cell]) -> tuple[Outcome, ...]:
    """What the turn's dice are worth in each of these cells that will take them."""
    writable = [cell for cell in open_cells if not dice_refusal(sheet, turn, cell)]
    dice, extras = tuple(sorted(turn.dice)), _extras(sheet, turn.dice)
    points = _row_points(sheet.rules, dice, turn.roll, turn.fresh, _is_joker(sheet, dice))
    return tuple([_outcome(cell.name, points[cell.row], extras[cell.column]) for cell in writable])


def outcome(sheet: Sheet, cell: Cell, dice: Dice, roll: int, fresh: bool) -> Outcome:
    rules = sheet.rules
    points = rules.points(rules.rows[cell.row].id, dice, roll, fresh, _is_joker(sheet, dice))
    return _outcome(cell.name, points, _extras(sheet, dice)[cell.column])


def _extras(sheet: Sheet, dice: Dice) -> list[int]:
    """What a Bonus YAtzee would add, in each column."""
    columns = len(sheet.columns)
    if not are_five_alike(dice):
        return [0] * columns
    return [sheet.rules.yatzee_bonus * sheet.earns_bonus_yatzee(at) for at in range(columns)]


@lru_cache(maxsize=1 << 15)
def _row_points(rules: Rules, dice: Dice, roll: int, fresh: bool, joker: bool) -> tuple[int, ...]:
    return tuple(rules.points(row.id, dice, roll, fresh, joker) for row in rules.rows)


def _is_joker(sheet: Sheet, dice: Dice) -> bool:
    rules, entries, row = sheet.rules, sheet.columns[0], sheet.rules.five_alike_row
    if not (rules.joker or rules.free_joker) or row is None or not are_five_alike(dice):
        return False
    return entries[row] is not None and (rules.joker or entries[dice[0] - 1] is not None)


def _announce_is_full(sheet: Sheet) -> bool:
    columns = sheet.rules.columns
    return all(None not in sheet.columns[n] for n, kind in enumerate(columns) if kind is ANNOUNCE)


def _others_are_full(sheet: Sheet, column: int) -> bool:
    return all(
        None not in entries
        for index, entries in enumerate(sheet.columns)
        if index != column and sheet.rules.columns[index].played
    )
