"""Who may make which move, and the dice that the table rolls for it."""

from dataclasses import replace

from fivedice.errors import FivediceError
from fivedice.game import (
    Correct,
    Decision,
    Keep,
    Move,
    Roll,
    Score,
    SeatChange,
    Undo,
    Write,
    WriteDice,
    fairness,
)
from fivedice.game.errors import GameOver, NeedsAPad, NothingToUndo, NotRolledYet
from fivedice.table import errors, goals, rematch, timing
from fivedice.table.commands import TakeBackCorrection, Throw, Wanted
from fivedice.table.table import Table
from fivedice.text import N_

MOST_MOVES = 20_000  # Ten times the longest game. Only taking moves back could reach it.


def made(table: Table, person: str, version: int, move: Wanted, now: float) -> Table:
    _check_current(table, person, version)
    check_kind(table, move)
    if isinstance(move, TakeBackCorrection):
        if (undoing := table.play.undoing_correction) is None:
            raise errors.NoCorrection
        move = undoing
    if isinstance(move, Undo | Correct) and table.play.moves_made >= MOST_MOVES:
        raise errors.TooManyChanges
    if isinstance(move, Undo):
        if refusal := undo_refusal(table, person, now):
            raise refusal
    elif not isinstance(move, Correct):
        _check_turn(table, person)
    played: Move = _roll(table, move.held) if isinstance(move, Throw) else move
    if table.kind.guided:
        from fivedice.table import guides  # Only here, so that a first roll does not wait for it.

        played = guides.followed(table.game, played)
    table = timing.arrived(rematch.accepted(table, person), person)
    after = replace(table, play=table.play.after(played))
    return seated_as_played(after) if table.game.seat_changes else after


def seated_as_played(table: Table) -> Table:
    """A pad's seats follow its moves, so an undo brings a leaver back and takes a joiner away."""
    away, seats = table.game.away, table.seats[: len(table.game.players)]
    return table.reseated(replace(seat, left=at in away) for at, seat in enumerate(seats))


def made_by_bot(table: Table, moves_seen: int, decision: Decision) -> Table:
    if table.play.moves_made != moves_seen or not table.bot_to_move:
        return table
    played = _roll(table, decision) if isinstance(decision, Keep) else decision
    if isinstance(played, Score) and (seat := table.mover).bot is None:
        table = table.with_seat(table.game.seat, replace(seat, bot_turns=seat.bot_turns + 1))
    return replace(table, play=table.play.after(played))


def advised(table: Table, person: str, version: int, goal: str | None) -> Table:
    check_mover(table, person, version)
    if not table.hints_allowed:
        raise errors.HintsNotAllowed
    if not table.game.dice:
        raise NotRolledYet
    seat = replace(table.mover, assisted=True)
    return table.with_seat(table.game.seat, goals.with_goal(seat, goal) if goal else seat)


def salted(table: Table, person: str, salt: str) -> Table:
    if person not in table.people:
        raise errors.NotSeated
    if not wants_salt(table, person):
        return table
    table = table.with_seats_of(person, lambda seat: replace(seat, salted=True))
    mixed = f"{table.seed.salt}-{salt.lower()}".removeprefix("-")
    # Only people who join and leave over and over can make it too long.
    fits = fairness.SALT.fullmatch(mixed)
    return replace(table, seed=replace(table.seed, salt=mixed)) if fits else table


def wants_salt(table: Table, person: str) -> bool:
    if not table.kind.committed or table.kind.on_trust or table.over or table.game.rolls_made:
        return False
    return any(seat.player_id == person and not seat.salted for seat in table.seats)


def check_mover(table: Table, person: str, version: int) -> None:
    _check_current(table, person, version)
    _check_turn(table, person)


def undo_refusal(table: Table, person: str, now: float) -> type[FivediceError] | None:
    seat = table.game.undo_seat
    if seat is None or table.status not in ("playing", "finished"):
        return NothingToUndo
    if not table.seats[seat].is_played_by(person):
        return errors.NotYourMove
    if (until := undo_until(table)) is not None and (until <= now or table.rematch_id):
        return errors.ResultStands
    deadline = table.clock.deadline if table.game.dice else table.clock.undo_deadline
    return errors.TooLateToUndo if deadline is not None and deadline <= now else None


def undo_until(table: Table) -> float | None:
    """When a finished game with friends stops taking an undo. Writing again gains no time."""
    if table.status != "finished" or table.finished_at is None:
        return None
    has_friends = len({seat.player_id for seat in table.seats if seat.bot is None}) > 1
    return table.finished_at + timing.UNDO_SECONDS if has_friends else None


def _roll(table: Table, hold: Keep | tuple[int, ...]) -> Roll:
    """The next roll. It depends on nothing but its place, so asking twice gains nothing."""
    return table.game.roll(hold, table.seed.faces(table.game))


def _check_current(table: Table, person: str, version: int) -> None:
    if person not in table.people:
        raise errors.NotSeated
    if version != table.version:
        raise errors.StaleVersion
    if table.status == "waiting":
        raise errors.NotStarted
    if table.status == "abandoned":
        raise errors.GameAbandoned


def _check_turn(table: Table, person: str) -> None:
    if table.status == "finished":
        raise GameOver
    if not table.is_turn_of(person):
        raise errors.NotYourTurn


def check_kind(table: Table, move: Wanted | Roll | SeatChange) -> None:
    is_entry = isinstance(move, Write | WriteDice | Correct | TakeBackCorrection)
    takes_entries = table.kind.dice == "real"
    if is_entry and not takes_entries:
        raise errors.WrongKindOfMove(N_("Only a score pad takes points or dice of your own."))
    if isinstance(move, SeatChange) and not takes_entries:
        raise NeedsAPad
    if takes_entries and not is_entry and not isinstance(move, Undo | SeatChange):
        raise errors.WrongKindOfMove(N_("A score pad rolls no dice. Enter yours, or the points."))
