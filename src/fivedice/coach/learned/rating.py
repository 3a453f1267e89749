"""Reads the value of each of the engine's moves off a searched turn."""

import threading
from collections.abc import Iterable, Iterator

from fivedice.coach.kernels.lanes import LANES
from fivedice.coach.kernels.structs import Struct, blank
from fivedice.coach.learned.encoding import Encoding
from fivedice.coach.learned.turn.study import DESK, study
from fivedice.game import Announce, Decision, Keep, Score, Turn

# A desk is large and a search is brief, so all coaches take turns at one.
_desk = blank(DESK)
_desk_lock = threading.Lock()


class StudiedTurn:
    """One turn, searched from its start."""

    def __init__(
        self, encoding: Encoding, network: Struct, position: Struct, exact_cells: int
    ) -> None:
        self._encoding = encoding
        with _desk_lock:
            self.expected = study(encoding.sheet, network, position, exact_cells, _desk, True)
            turn = _desk.turn
            self._rough = float(_desk.rough)
            self._hold = turn.hold[: turn.rolls - 1, : (turn.lines - 1) // LANES + 1].copy()
            self._ending = turn.ending[: turn.way_count].copy()
            self._ways = turn.ways[: turn.way_count].tolist()
            line_ways = turn.line_way[1 : turn.lines].tolist()
        rows = encoding.rules.rows
        self._lines = {
            rows[self._ways[way][1]].id: (line, way) for line, way in enumerate(line_ways, 1)
        }

    def values(self, turn: Turn, moves: Iterable[Decision]) -> Iterator[float]:
        """The expected final total after each of these legal moves."""
        encoding, sheet = self._encoding, self._encoding.sheet
        roll, fresh = turn.roll - 1, int(turn.fresh)
        dice = encoding.dice.number(turn.dice) - encoding.dice.first_roll
        outcomes = sheet.outcome[roll, fresh, :, dice].tolist()
        in_time = sheet.allowed[:, roll, fresh].tolist()

        # Of a cell's two ways, the one that counts as announcing comes first, and prevails.
        written: dict[str, float] = {}
        for way, (column, row, timing, _directs) in enumerate(self._ways):
            if turn.announced or in_time[timing]:
                cell = encoding.cell_name(column, row)
                written.setdefault(cell, self._ending.item(way, outcomes[row]))

        current_line, _way = self._lines[turn.announced] if turn.announced else (0, None)
        group, lane = divmod(current_line, LANES)
        for move in moves:
            match move:
                case Score(cell):
                    worth = written[cell]
                case Keep(faces):
                    worth = self._hold.item(roll, group, encoding.dice.numbers[faces], lane)
                case Announce(announced):
                    line, way = self._lines[announced]
                    worth = self._ending.item(way, outcomes[encoding.rules.row_numbers[announced]])
                    if turn.rolls_left:
                        holds = sheet.within[dice, : sheet.within_count[dice]]
                        best_hold = self._hold[roll, line // LANES, holds, line % LANES].max()
                        worth = max(worth, float(best_hold))
            yield self._rough + worth
