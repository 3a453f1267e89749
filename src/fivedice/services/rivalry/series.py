"""Who has won how many of a game and its rematches."""

from collections import Counter
from typing import NamedTuple

from fivedice.services import Tables
from fivedice.services.games.history import is_removed
from fivedice.services.store import Filter
from fivedice.table import Table, names, results
from fivedice.table.setup import series_of

_LONGEST = 500


class Standing(NamedTuple):
    name: str
    wins: int


async def so_far(tables: Tables, player_id: str, table: Table) -> list[Standing]:
    """Up to this game and with it, for those who sit in it. The leader comes first."""
    if not (table.kind.tallied and table.status == "finished" and len(table.seats) > 1):
        return []
    wanted = Filter(statuses=["finished"], series=series_of(table))
    games = await tables.store.games.newest(player_id, wanted, _LONGEST)
    if all(game.id != table.id for game in games):
        return []  # They only watch.
    wins = Counter[int]()
    for game in games:
        if game.created_at <= table.created_at and not is_removed(game, player_id):
            places = results.places(game.rules, game.seats, game.totals)
            wins.update(seat.chair_at(at) for at, seat in enumerate(game.seats) if places[at] == 1)
    labels = names.shown_names(table.seats)
    chairs = {}
    # Partners win together, and rematches keep them together, so one chair stands for both.
    for side in table.rules.sides(len(table.seats)):
        own = sorted((table.seats[at].chair_at(at), labels[at]) for at in side)
        chairs[own[0][0]] = names.together(label for _chair, label in own)
    in_order = sorted(chairs, key=lambda chair: (-wins[chair], chair))
    return [Standing(chairs[chair], wins[chair]) for chair in in_order]
