"""What follows from any change to a table: its status, its clock, and when a bot acts next."""

from dataclasses import replace
from typing import NamedTuple

from fivedice.store.games import Pace
from fivedice.tables.table import Table


class Pauses(NamedTuple):
    """Seconds that a bot waits."""

    after_person: float
    """Before its first roll, so that the person before it can still undo."""
    between_moves: float


PAUSES: dict[Pace, Pauses] = {
    "slow": Pauses(3.0, 1.4),
    "normal": Pauses(1.5, 0.7),
    "fast": Pauses(0.8, 0.15),
}
OPENING_PAUSE = 2.0
"""Before a game's first roll, so that the browsers' salts can arrive."""


def settled(before: Table | None, table: Table, now: float) -> Table:
    """`table`, fresh from a use case, as the version after `before`."""
    game = table.game
    status = table.status
    if status in ("playing", "finished"):
        status = "finished" if game.finished else "playing"

    turns = len(game.turns)
    deadline, undo_deadline, stand_in = table.deadline, table.undo_deadline, table.stand_in
    if before is None or before.status == "waiting" or turns > before.turns_played:
        timed = table.clock if status == "playing" else None
        deadline, undo_deadline, stand_in = timed and now + timed, deadline, False
    elif turns < before.turns_played:
        # The old deadline comes back, or undoing again and again would stop the clock.
        deadline, undo_deadline, stand_in = undo_deadline, None, False

    table = table.changed(
        version=table.moves_made if before is None else before.version + 1,
        status=status,
        turn=game.seat,
        turns_played=turns,
        deadline=deadline,
        undo_deadline=undo_deadline,
        stand_in=stand_in,
        updated_at=now,
        finished_at=table.finished_at or (now if status == "finished" else None),
        seats=tuple(
            seat if seat.total == total else replace(seat, total=total)
            for seat, total in zip(table.seats, game.totals, strict=True)
        ),
    )
    due_at = _due_at(before, table, now)
    return table if due_at == table.due_at else table.changed(due_at=due_at)


def _due_at(before: Table | None, table: Table, now: float) -> float | None:
    if not table.bot_to_move:
        return table.deadline if table.status == "playing" else None
    due_at = now + _pause(table)
    if before and before.bot_to_move and before.due_at and before.moves_made == table.moves_made:
        return min(before.due_at, due_at)  # Nobody can hold a bot up by changing a name.
    return due_at


def _pause(table: Table) -> float:
    game, pauses = table.game, PAUSES[table.bot_pace]
    if not game.rolls_made:
        return OPENING_PAUSE
    if not game.dice and game.turns and table.seats[game.turns[-1].seat].bot is None:
        return pauses.after_person
    return pauses.between_moves
