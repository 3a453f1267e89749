"""What follows from anything that happens at a table: its status, its clock, and a bot's cue."""

from dataclasses import replace
from typing import NamedTuple

from fivedice.table.table import Clock, Pace, Status, Table
from fivedice.text import _, ngettext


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

UNDO_SECONDS = 60
"""For so long, the last score of a game with friends can be undone."""

OUTAGE = 5.0
"""After so many seconds with no sign of a host, it counts as having been down."""


def settled(before: Table | None, table: Table, now: float) -> Table:
    """`table` as the version after `before`, or as the first."""
    moved = before is None or table.play.moves_made != before.play.moves_made
    status = table.status
    if moved and status in ("playing", "finished"):
        status = "finished" if table.game.finished else "playing"
    table = replace(
        table,
        version=table.play.moves_made if before is None else before.version + 1,
        status=status,
        clock=_clock(before, table, status, now) if moved or status == "playing" else table.clock,
        updated_at=now,
        finished_at=table.finished_at or (now if status == "finished" else None),
    )
    due_at = _due_at(before, table, moved, now)
    return table if due_at == table.due_at else replace(table, due_at=due_at)


def awaiting_others(before: Table, table: Table, person: str) -> Table:
    """If the person has just set a clock going, the others may be away sending the link."""
    if table.clock.seconds is None or table.over or _has_begun(before) or not _has_begun(table):
        return table
    return table.reseated(replace(s, awaited=s.person not in (None, person)) for s in table.seats)


def arrived(table: Table, person: str) -> Table:
    if not is_awaited(table, person):
        return table
    return table.with_seats_of(person, lambda seat: replace(seat, awaited=False))


def is_awaited(table: Table, person: str) -> bool:
    return any(seat.awaited and seat.player_id == person for seat in table.seats) and not table.over


def time_called(table: Table, now: float) -> Table:
    clock = table.clock
    if table.bot_to_move or table.due_at is None or table.due_at > now:
        return table
    table = table.with_seat(table.game.seat, replace(table.mover, timed_out=True))
    return replace(table, clock=replace(clock, stand_in=True))


def time_given_back(table: Table, last_running: float, now: float) -> Table:
    """A change to the table shows that a host was running too, so no time is given twice."""
    clock, lost = table.clock, now - max(last_running, table.updated_at)
    if table.status != "playing" or clock.deadline is None or lost <= OUTAGE:
        return table
    undo_deadline = clock.undo_deadline and clock.undo_deadline + lost
    later = replace(clock, deadline=clock.deadline + lost, undo_deadline=undo_deadline)
    return replace(table, clock=later)


def clock_label(seconds: int | None) -> str:
    """As an invitation names it, in the largest unit that fits exactly."""
    if seconds is None:
        return _("No clock")
    if seconds % 86_400 == 0:
        return ngettext("{count} day a turn", "{count} days a turn", seconds // 86_400)
    if seconds % 3600 == 0:
        return ngettext("{count} hour a turn", "{count} hours a turn", seconds // 3600)
    if seconds % 60 == 0:
        return ngettext("{count} minute a turn", "{count} minutes a turn", seconds // 60)
    return ngettext("{count} second a turn", "{count} seconds a turn", seconds)


def _has_begun(table: Table) -> bool:
    return table.status != "waiting" and not table.awaits_answers


def _clock(before: Table | None, table: Table, status: Status, now: float) -> Clock:
    clock, turns = table.clock, len(table.game.turns)
    if (seconds := clock.seconds) is None:
        return clock
    turns_before = len(before.game.turns) if before else turns
    if turns > turns_before:
        until = clock.deadline
        if status == "finished" and until and not clock.stand_in:
            until = max(until, (table.finished_at or now) + UNDO_SECONDS)
        clock = Clock(clock.seconds, undo_deadline=until)
    elif turns < turns_before:
        # The old deadline comes back, or undoing again and again would stop the clock.
        clock = Clock(clock.seconds, clock.undo_deadline)
    runs = status == "playing" and _has_begun(table) and not table.mover.awaited
    return replace(clock, deadline=now + seconds) if runs and clock.deadline is None else clock


def _due_at(before: Table | None, table: Table, moved: bool, now: float) -> float | None:
    if not table.bot_to_move:
        return table.clock.deadline if table.status == "playing" else None
    due_at = now + _pause(table)
    if before and not moved and before.bot_to_move and before.due_at:
        return min(before.due_at, due_at)  # Nobody can hold a bot up by changing a name.
    return due_at


def _pause(table: Table) -> float:
    game, pauses = table.game, PAUSES[table.bot_pace]
    if not game.rolls_made:
        return OPENING_PAUSE
    if not game.dice and game.turns and table.seats[game.turns[-1].seat].bot is None:
        return pauses.after_person
    return pauses.between_moves
