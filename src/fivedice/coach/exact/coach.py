"""The exact coach: a solved table, read in the engine's terms."""

import threading
from collections.abc import Mapping, Sequence
from operator import attrgetter

import numpy as np

from fivedice.coach.exact.model import model_of, workspace
from fivedice.coach.exact.playing import Batch, play
from fivedice.coach.exact.rating import FIRST_ANNOUNCEMENT, FIRST_KEEP, NO_ROW, Throw, rate_moves
from fivedice.coach.exact.states import NUMBERS
from fivedice.coach.exact.turn import Search
from fivedice.coach.exact.writing import place
from fivedice.coach.lanes import Floats
from fivedice.coach.lattice import lattice
from fivedice.coach.protocol import RatedMove, SoloGames
from fivedice.game import Announce, Decision, Game, Keep, Score
from fivedice.rules import Cell, Rules, Sheet


class ExactCoach:
    """Any number of threads may share one."""

    exact = True

    def __init__(self, rules: Rules, table: Floats) -> None:
        self.rules = rules
        self.table = table
        self._model = model_of(rules)[0]
        self._lattice = lattice(rules.dice)
        self._moves = _numbered_moves(rules)
        self._numbers = {move: number for number, move in self._moves.items()}
        self._room = threading.local()

    def before_turn(self, game: Game) -> float:
        sheet, subtotal, banked = self._state(game.sheet)
        return banked + float(self.table[place.py_func(self._model, sheet, subtotal)])

    def rate(self, game: Game) -> Sequence[RatedMove]:
        turn, (sheet, subtotal, banked) = game.turn, self._state(game.sheet)
        if not turn.dice:
            return [RatedMove(move, self.before_turn(game)) for move in game.legal_moves()]
        if not hasattr(self._room, "space"):
            self._room.space = workspace()
        announced = self.rules.row_numbers[turn.announced] if turn.announced else NO_ROW
        search = Search(sheet, subtotal, turn.roll + turn.rolls_left)
        throw = Throw(self._lattice.number(turn.dice), turn.roll, int(turn.fresh), announced)
        values = np.empty(FIRST_KEEP + self._lattice.first_roll, np.float32)
        rate_moves(self._model, self.table, search, throw, self._room.space, values)
        to_come = values.tolist()
        rated = [
            RatedMove(move, banked + to_come[self._numbers[move]]) for move in game.legal_moves()
        ]
        return sorted(rated, key=attrgetter("expected"), reverse=True)

    def play_solo(
        self, games: int, seed: int, temperature: float = 0.0, keep_games: bool = False
    ) -> SoloGames:
        batch = play(self.rules, self._model, self.table, games, seed, temperature)
        earned = batch.points[:, :NUMBERS].sum(axis=1) >= self.rules.bonus_at
        totals = batch.points.sum(axis=1) + earned * self.rules.bonus_points + batch.extras
        kept = [self._replayed(batch, game) for game in range(games if keep_games else 0)]
        return SoloGames(totals.tolist(), batch.luck.tolist(), kept)

    def cell_points(self, games: int, seed: int) -> Mapping[Cell, float]:
        means = play(self.rules, self._model, self.table, games, seed, 0).points.mean(axis=0)
        return {cell: float(means[cell.row]) for cell in self.rules.cells.values()}

    def _state(self, sheet: Sheet) -> tuple[int, int, int]:
        """The solver's sheet and subtotal, and the points that its value leaves out."""
        entries, sums = sheet.columns[0], sheet.sums[0]
        bits = sum(1 << row for row, points in enumerate(entries) if points is not None)
        if self.rules.five_alike_row is not None and entries[self.rules.five_alike_row]:
            bits |= int(self._model.armed)
        return bits, sums.numbers, sums.total - sums.bonus

    def _replayed(self, batch: Batch, number: int) -> Game:
        """One game of the batch, put through the ordinary engine."""
        game = Game.new(self.rules)
        for moves, faces in zip(
            batch.moves[number].tolist(), (batch.faces[number] + 1).tolist(), strict=True
        ):
            for move, thrown in zip(map(self._moves.__getitem__, moves), faces, strict=True):
                game = game.apply(game.roll(move, thrown) if isinstance(move, Keep) else move)
                if isinstance(move, Score):
                    break
        return game


def _numbered_moves(rules: Rules) -> dict[int, Decision]:
    holds = lattice(rules.dice)
    return {
        **{cell.row: Score(cell.name) for cell in rules.cells.values()},
        **{FIRST_ANNOUNCEMENT + n: Announce(row) for row, n in rules.row_numbers.items()},
        **{FIRST_KEEP + n: Keep(holds.holds[n]) for n in range(holds.first_roll)},
    }
