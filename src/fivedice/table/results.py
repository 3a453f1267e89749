"""Each seat's place, and whether its result counts for the lists of scores and for statistics."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fivedice.game import Game
from fivedice.rules import Rules
from fivedice.table.kinds import Kind
from fivedice.table.sheet_ids import has_leaderboard
from fivedice.table.table import Seat, Table
from fivedice.text import N_, _, ngettext


@dataclass(frozen=True)
class Result:
    """A seat's total, as it enters its player's top five."""

    seat: int
    player_id: str
    total: int
    for_leaderboard: bool


class Side(NamedTuple):
    """A player, or a pair."""

    seats: tuple[int, ...]
    total: int
    place: int
    """From 1, shared by equals."""


def fell_to_a_bot(rules: Rules, seat: Seat) -> bool:
    """Whether its player left, or had a bot play more than a quarter of their turns."""
    return seat.left or 4 * seat.bot_turns > rules.turns


def sides(rules: Rules, seats: Sequence[Seat], totals: Sequence[int]) -> list[Side]:
    """One whose totals all fell to bots comes after the rest."""
    merits = {
        side: (
            not all(fell_to_a_bot(rules, seats[at]) for at in side),
            sum(totals[at] for at in side),
        )
        for side in rules.sides(len(seats))
    }
    return [
        Side(side, merit[1], 1 + sum(other > merit for other in merits.values()))
        for side, merit in merits.items()
    ]


def places(rules: Rules, seats: Sequence[Seat], totals: Sequence[int]) -> list[int]:
    """By seat. Partners share theirs."""
    found = {at: side.place for side in sides(rules, seats, totals) for at in side.seats}
    return [found[at] for at in range(len(seats))]


def winners(game: Game, seats: Sequence[Seat]) -> list[int]:
    """The seats in first place, once the game is finished."""
    placed = places(game.rules, seats, game.totals) if game.finished else []
    return [at for at, place in enumerate(placed) if place == 1]


def remarks_on(seat: Seat) -> list[str]:
    """What a reader of its total should know."""
    remarks = {
        N_("declined"): seat.left and seat.invited,
        N_("left the game"): seat.left and not seat.invited,
        N_("ran out of time"): seat.timed_out,
    }
    told = [_(remark) for remark, applies in remarks.items() if applies]
    if turns := seat.bot_turns:
        told += [ngettext("a bot played {count} turn", "a bot played {count} turns", turns)]
    return told


def why_unranked(kind: Kind, seats: Collection[Seat]) -> str | None:
    """Why one of these seats enters no list of scores, marked for translation."""
    if not kind.ranked:
        return kind.unranked
    if any(seat.assisted for seat in seats):
        return N_("Played with help, so it stays out of the high scores.")
    if any(map(had_a_stand_in, seats)):
        return N_("A bot played for you, so this stays out of the high scores.")
    return None


def enters_statistics(kind: Kind, seat: Seat) -> bool:
    """Assisted seats do, and their player chooses whether to see them."""
    return kind.statistics and not (seat.guest or seat.hidden or had_a_stand_in(seat))


def counts_for_level(kind: Kind, seat: Seat) -> bool:
    return enters_statistics(kind, seat) and kind.dice == "app" and not seat.assisted


def entered(before: Table, after: Table) -> list[Result]:
    """The results that this change enters, by ending the game."""
    return [] if before.status == "finished" else standing(after)


def standing(table: Table) -> list[Result]:
    """The results of a finished game that count."""
    if table.status != "finished":
        return []
    is_public = has_leaderboard(table.rules) and not table.is_copy
    return [
        Result(number, seat.player_id, table.game.totals[number], is_public and not seat.guest)
        for number, seat in enumerate(table.seats)
        if seat.player_id and not seat.hidden and why_unranked(table.kind, [seat]) is None
    ]


def withdrawn(before: Table, after: Table) -> str | None:
    """The player whose results this change hides, by undoing the last score.

    The others' results stand, or a loser could undo and walk away to deny them.
    """
    is_reopened = before.status == "finished" and after.status != "finished"
    return after.mover.player_id if is_reopened and after.kind.ranked else None


def with_personal_best(table: Table, result: Result, best_so_far: int | None) -> Table:
    """A first result has beaten nothing."""
    is_best = best_so_far is not None and result.total > best_so_far
    return table.with_seat(result.seat, replace(table.seats[result.seat], personal_best=is_best))


def is_personal_best(seat: Seat) -> bool:
    """Guests have that mark in games that were stored by 0.2.0 and before."""
    return seat.personal_best and not (seat.assisted or seat.guest)


def had_a_stand_in(seat: Seat) -> bool:
    return seat.left or seat.timed_out
