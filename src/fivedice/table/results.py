"""Each seat's place, and whether its result counts for the lists of scores and for statistics."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fivedice.rules import Rules
from fivedice.table.kinds import Kind
from fivedice.table.sheet_ids import has_leaderboard
from fivedice.table.table import Seat, Table
from fivedice.text import N_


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


def sides(rules: Rules, seats: Sequence[Seat], totals: Sequence[int]) -> list[Side]:
    """One that has all left comes after those who stayed: bots made its total."""
    merits = {
        side: (not all(seats[at].left for at in side), sum(totals[at] for at in side))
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


def remarks_on(seat: Seat) -> list[str]:
    """What a reader of its total should know, marked for translation."""
    remarks = {
        N_("declined"): seat.left and seat.invited,
        N_("left the game"): seat.left and not seat.invited,
        N_("ran out of time"): seat.timed_out,
    }
    return [remark for remark, applies in remarks.items() if applies]


def why_unranked(kind: Kind, seats: Collection[Seat]) -> str | None:
    """Why one of these seats enters no list of scores, marked for translation."""
    if not kind.ranked:
        return kind.unranked
    if any(seat.assisted for seat in seats):
        return N_("Assisted results are not ranked.")
    if any(map(_had_a_stand_in, seats)):
        return N_("A bot played for you, so your result is not ranked.")
    return None


def enters_statistics(kind: Kind, seat: Seat) -> bool:
    """Assisted seats do, and their player chooses whether to see them."""
    return kind.statistics and not (seat.guest or seat.hidden or _had_a_stand_in(seat))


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


def with_personal_bests(
    table: Table, results: Collection[Result], best_so_far: Mapping[str, int]
) -> Table:
    """Mark each seat that is about to go to the top of its player's list."""
    lowest_first = sorted(results, key=lambda result: (result.total, -result.seat))
    for player_id, best in {result.player_id: result for result in lowest_first}.items():
        if player_id not in best_so_far or best.total > best_so_far[player_id]:
            table = table.with_seat(best.seat, replace(table.seats[best.seat], personal_best=True))
    return table


def _had_a_stand_in(seat: Seat) -> bool:
    return seat.left or seat.timed_out
