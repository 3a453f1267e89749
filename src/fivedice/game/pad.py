"""The score pad: whole turns that were played with real dice."""

from fivedice.game import errors
from fivedice.game.cells import Refusal, joker_refusal, outcome, place_refusal, timing_refusal
from fivedice.game.moves import Entry, WriteDice
from fivedice.game.turn import Outcome, Turn
from fivedice.rules import FACES, Cell, Dice, Rules, Sheet
from fivedice.text import N_


def possible_outcomes(sheet: Sheet, turn: Turn, cell: Cell) -> list[Outcome]:
    """All that some dice could write in `cell` this turn, lowest first."""
    rules = sheet.rules
    found = set()
    for roll in rolls_in_time(rules, turn, cell):
        ordinary = rules.rows[cell.row].ordinary_scores(rules.dice, roll)
        found |= {Outcome(cell.name, points) for points in ordinary}
        for alike in ((face,) * rules.dice for face in FACES):
            if not joker_refusal(sheet, cell, alike):
                found.add(outcome(sheet, cell, alike, roll, fresh=False))
    return sorted(found)


def entered(sheet: Sheet, turn: Turn, cell: Cell, entry: Entry) -> Outcome:
    """What `entry` writes, if it is legal."""
    if refusal := place_refusal(sheet, turn, cell):
        raise refusal
    if isinstance(entry, WriteDice):
        return _from_dice(sheet, turn, cell, entry)
    row, dice = sheet.rules.rows[cell.row], sheet.rules.dice
    rolls = () if entry.bonus else rolls_in_time(sheet.rules, turn, cell)
    if any(entry.points in row.ordinary_scores(dice, roll) for roll in rolls):
        return Outcome(cell.name, entry.points)
    matching = [
        each for each in possible_outcomes(sheet, turn, cell) if each.points == entry.points
    ]
    if not matching:
        raise errors.ImpossiblePoints(points=entry.points)
    if not entry.bonus:
        return Outcome(cell.name, entry.points)
    if not matching[-1].extra:
        raise errors.ImpossibleBonus
    return matching[-1]


def check_dice(rules: Rules, dice: Dice) -> None:
    if len(dice) != rules.dice:
        template = N_("This sheet is played with {wanted} dice, not {found}.")
        if len(dice) == rules.dice - 1:
            template = N_("A die is missing: this sheet is played with {wanted} dice, not {found}.")
        raise errors.BadDice(template, wanted=rules.dice, found=len(dice))
    if not all(type(die) is int and die in FACES for die in dice):
        raise errors.BadDice(N_("A die shows 1 to 6."))


def _from_dice(sheet: Sheet, turn: Turn, cell: Cell, entry: WriteDice) -> Outcome:
    check_dice(sheet.rules, entry.dice)
    if not 1 <= entry.roll <= turn.rolls_allowed:
        raise errors.BadDice(N_("This turn has no roll number {roll}."), roll=entry.roll)
    if late := _too_late(sheet.rules, turn, cell, entry.roll):
        raise late
    if refusal := joker_refusal(sheet, cell, entry.dice):
        raise refusal
    # A later roll reaches the hand column only if it was of all the dice.
    fresh = sheet.rules.columns[cell.column].timing == "first-roll"
    return outcome(sheet, cell, entry.dice, entry.roll, fresh)


def rolls_in_time(rules: Rules, turn: Turn, cell: Cell) -> list[int]:
    every = range(1, turn.rolls_allowed + 1)
    return [roll for roll in every if not _too_late(rules, turn, cell, roll)]


def _too_late(rules: Rules, turn: Turn, cell: Cell, roll: int) -> Refusal:
    """The pad takes it on trust that a cell was announced, or that all the dice were rolled."""
    late = timing_refusal(rules, turn, cell, roll, fresh=True)
    return None if late is errors.NotAnnounced else late
