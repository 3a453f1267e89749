"""One game with its seats, as a value. It needs the standard library alone.

`decide` is its heart: a table, a person, a command and the time give a new table or an error.
Nothing here reads a clock, draws a random number or stores anything.
"""

from fivedice.table.commands import NOBODY, Command
from fivedice.table.deciding import decide
from fivedice.table.kinds import KINDS, Kind, Mode
from fivedice.table.table import Pace, Seat, Status, Summary, Table

__all__ = [
    "KINDS",
    "NOBODY",
    "Command",
    "Kind",
    "Mode",
    "Pace",
    "Seat",
    "Status",
    "Summary",
    "Table",
    "decide",
]
