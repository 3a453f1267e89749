"""A move as a player would describe it, from the sheet and the dice alone."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.rules import FACES, Cell, Column, Dice, Row
from fivedice.rules.rows import PRODUCT_ROWS

_A_DRAW = 3
"""So many dice of a straight look like a try for it."""
HIGH, LOW = {4, 5, 6}, {1, 2, 3}
_GOOD_ONES, _GOOD_MAX, _GOOD_MIN = 3, 24, 11
_WITH_LUCK = 1.5
"""How many more of each number than usual a player may still hope for."""


@dataclass(frozen=True)
class Kept:
    """The dice that are held for another roll."""

    game: Game
    faces: Dice

    @cached_property
    def counts(self) -> Counter[int]:
        return Counter(self.faces)

    @cached_property
    def _open_rows(self) -> set[Row]:
        return {self.game.rules.rows[cell.row] for cell in self.game.open_cells}

    @property
    def number(self) -> int | None:
        """The face that they collect: the one of which there are most."""
        most = max(self.counts.values(), default=0)
        faces = [face for face, count in self.counts.items() if count == most]
        return faces[0] if len(faces) == 1 else None

    @property
    def are_mixed(self) -> bool:
        return len(self.counts) > 1

    @cached_property
    def fit_a_straight(self) -> bool:
        """Whether they are two faces or more, each once, and an open straight could come."""
        faces, rolled = set(self.faces), self.game.rules.dice - len(self.faces)
        runs = (set(map(int, run)) for row in self._open_rows for run in row.runs)
        return len(self.faces) == len(faces) > 1 and any(
            len(run - faces) <= rolled and len(run & faces) >= min(len(faces), _A_DRAW)
            for run in runs
        )

    @property
    def are_for_a_straight(self) -> bool:
        """456 and 123 are more likely to be for max and min."""
        return len(self.faces) >= _A_DRAW and self.fit_a_straight and not self.are_for_max_or_min

    @property
    def are_for_a_full_house(self) -> bool:
        is_open = any(row.kind.is_full_house for row in self._open_rows)
        return is_open and list(self.counts.values()) == [2, 2]

    @property
    def are_for_max_or_min(self) -> bool:
        ends = (row.kind for row in self._open_rows if row.id in PRODUCT_ROWS)
        return self.are_mixed and any(
            self.counts.keys() <= (LOW if end.lowest else HIGH) for end in ends
        )

    @property
    def are_for_the_product(self) -> bool:
        ones_count = self.game.rules.has_product and self.game.rules.rows[0] in self._open_rows
        return self.are_for_max_or_min or (ones_count and set(self.faces) == {1})


@dataclass(frozen=True)
class Written:
    game: Game
    cell: Cell
    points: int

    @property
    def column(self) -> Column:
        return self.game.rules.columns[self.cell.column]

    @property
    def row(self) -> Row:
        return self.game.rules.rows[self.cell.row]

    @property
    def is_forced(self) -> bool:
        """Whether no roll is left. The rules may refuse one that the turn still has."""
        game = self.game
        return not game.rolls_left or (game.can_roll == "none" and not game.announceable)

    @property
    def is_a_combination(self) -> bool:
        """One that the dice make."""
        return bool(self.points and (self.row.kind.groups or self.row.runs))

    @cached_property
    def pace(self) -> float | None:
        """What a number row gets above its share of a bonus that is still within reach."""
        rules, sheet, face = self.game.rules, self.game.sheet, self.row.kind.face
        entries, needs = sheet.columns[self.cell.column], sheet.sums[self.cell.column].bonus_needs
        usual = rules.dice * (1 - (5 / 6) ** rules.rolls)
        others = sum(each for each in FACES if each != face and entries[each - 1] is None)
        hoped = max(self.points, (usual + _WITH_LUCK) * face) + (usual + _WITH_LUCK) * others
        if not (face and 0 < needs <= hoped):
            return None
        return self.points - min(needs, rules.bonus_at * face / sum(FACES) if others else needs)

    @property
    def helps_the_bonus(self) -> bool:
        return self.pace is not None and self.pace >= 0

    @property
    def suits_the_product(self) -> bool | None:
        """None where it is no part of one."""
        if not self.game.rules.has_product:
            return None
        return {
            "ones": self.points >= _GOOD_ONES,
            "max": self.points >= _GOOD_MAX,
            "min": self.points <= _GOOD_MIN,
        }.get(self.row.id)


Choice = Kept | Written | Announce


def described(game: Game, move: Decision) -> Choice:
    match move:
        case Keep(faces):
            return Kept(game, faces)
        case Score(cell):
            points = next(each.points for each in game.options if each.cell == cell)
            return Written(game, game.rules.cells[cell], points)
    return move
