"""Playing a sheet: the position, the moves, and the record of a game."""

from fivedice.game.errors import BadPlayers, BadRecord, IllegalMove, Unreadable
from fivedice.game.moves import (
    MOVE_NAMES,
    Announce,
    Change,
    Correct,
    Decision,
    Entry,
    Joins,
    Keep,
    Leaves,
    Move,
    Returns,
    Roll,
    Score,
    SeatChange,
    Undo,
    UndoCorrection,
    Write,
    WriteDice,
)
from fivedice.game.notation import read_move, turn_line
from fivedice.game.players import MOST_ON_A_PAD, MOST_PLAYERS, check_players
from fivedice.game.record import Record, read_record, write_record
from fivedice.game.state import Game
from fivedice.game.summary import summary
from fivedice.game.turn import Outcome, Turn
from fivedice.rules import clean_name

__all__ = [
    "MOST_ON_A_PAD",
    "MOST_PLAYERS",
    "MOVE_NAMES",
    "Announce",
    "BadPlayers",
    "BadRecord",
    "Change",
    "Correct",
    "Decision",
    "Entry",
    "Game",
    "IllegalMove",
    "Joins",
    "Keep",
    "Leaves",
    "Move",
    "Outcome",
    "Record",
    "Returns",
    "Roll",
    "Score",
    "SeatChange",
    "Turn",
    "Undo",
    "UndoCorrection",
    "Unreadable",
    "Write",
    "WriteDice",
    "check_players",
    "clean_name",
    "read_move",
    "read_record",
    "summary",
    "turn_line",
    "write_record",
]
