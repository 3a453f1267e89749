"""Which results a game's end enters in the lists, and what an undo takes back."""

from dataclasses import replace

from sqlalchemy import Connection

from fivedice.store import results
from fivedice.tables.catalogue import has_leaderboard
from fivedice.tables.table import Table


def counting_seats(table: Table) -> list[int]:
    """The seats that a person played alone from start to end, with the server's dice."""
    return [
        number
        for number, seat in enumerate(table.seats)
        if table.mode == "dice"
        and seat.player_id
        and not (seat.assisted or seat.left or seat.timed_out)
    ]


def with_personal_bests(connection: Connection, table: Table) -> Table:
    """Mark each seat that is about to go to the top of its player's list."""
    best_seats = {}
    lowest_first = sorted(counting_seats(table), key=lambda at: (table.seats[at].total, -at))
    for number in lowest_first:
        if player_id := table.seats[number].player_id:
            best_seats[player_id] = number
    changed = {}
    for player_id, number in best_seats.items():
        seat = table.seats[number]
        if all(
            seat.total > old.total for old in results.best(connection, player_id, table.board, 1)
        ):
            changed[number] = replace(seat, personal_best=True)
    return table.with_seats(changed)


def update_results(connection: Connection, before: Table, after: Table) -> None:
    if after.mode != "dice" or before.status == after.status:
        return
    if after.status == "finished":
        ranked = has_leaderboard(after.board)
        results.enter(connection, after, counting_seats(after), has_leaderboard=ranked)
    elif before.status == "finished" and (undoer := after.seats[after.turn].player_id):
        # The others' results stand, or a loser could undo and walk away to deny them.
        results.withdraw(connection, after, undoer)
