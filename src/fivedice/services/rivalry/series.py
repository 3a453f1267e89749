"""Who has won how many of a game and its rematches."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from fivedice.services import Tables
from fivedice.services.games.history import is_removed
from fivedice.services.store import Filter
from fivedice.table import Summary, Table, names, results
from fivedice.table.setup import series_of

_LONGEST = 500
_Chairs: TypeAlias = tuple[tuple[int, bool], ...]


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
    wins = Counter[_Chairs]()
    for game in games:
        if game.created_at <= table.created_at and not is_removed(game, player_id):
            sides = results.sides(game.rules, game.seats, game.totals)
            wins.update(_chairs(game, side) for side, _total, place in sides if place == 1)
    labels, named = names.shown_names(table.seats), {}
    for side in table.rules.sides(len(table.seats)):
        by_chair = sorted(side, key=lambda at: table.seats[at].chair_at(at))
        named[_chairs(table, side)] = names.together(labels[at] for at in by_chair)
    in_order = sorted(named, key=lambda chairs: (-wins[chairs], chairs))
    return [Standing(named[chairs], wins[chairs]) for chairs in in_order]


def _chairs(game: Summary | Table, side: Sequence[int]) -> _Chairs:
    """A bot that has taken somebody's chair makes a new pair, which has won nothing yet."""
    return tuple(sorted((game.seats[at].chair_at(at), bool(game.seats[at].bot)) for at in side))
