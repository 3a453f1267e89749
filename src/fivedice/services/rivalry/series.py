"""Who has won how many of a game and its rematches. It goes by person, as the tally does."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fivedice.services import Tables
from fivedice.services.games.history import is_removed
from fivedice.services.people.company import Side
from fivedice.services.people.meetings import company_of
from fivedice.services.store import Filter
from fivedice.table import Table, names, results
from fivedice.table.people import who_sits
from fivedice.table.setup import series_of
from fivedice.table.table import Facts

_LONGEST = 500


class Standing(NamedTuple):
    name: str
    wins: int


async def so_far(tables: Tables, player_id: str, table: Table) -> list[Standing]:
    """Up to this game and with it, for those who sit in it or have won. The leader comes first."""
    if not (table.kind.tallied and table.status == "finished" and len(table.seats) > 1):
        return []
    wanted = Filter(statuses=["finished"], series=series_of(table))
    games = await tables.store.games.newest(player_id, wanted, _LONGEST)
    if all(game.id != table.id for game in games):
        return []  # They only watch.
    company = await company_of(tables, await tables.store.players.find(player_id))

    def side_of(game: Facts, seats: Sequence[int]) -> Side:
        return company.side(who_sits(game.seats[at], at, player_id) for at in seats)

    wins, labels = Counter[Side](), dict[Side, str]()
    for game in games:
        if game.created_at <= table.created_at and not is_removed(game, player_id):
            sides = results.sides(game.rules, game.seats, game.totals)
            for seats in (side.seats for side in sides if side.place == 1):
                wins[side := side_of(game, seats)] += 1
                labels.setdefault(side, _label(game, seats))

    now_seated = sorted(table.rules.sides(len(table.seats)), key=lambda s: _chairs(table, s))
    seated = {side_of(table, seats): _label(table, seats) for seats in now_seated}
    standings = (Standing(name, wins[side]) for side, name in (seated | labels | seated).items())
    return sorted(standings, key=lambda each: -each.wins)


def _chairs(game: Facts, seats: Sequence[int]) -> list[tuple[int, int]]:
    """Each seat after its chair, which it keeps however the turn to begin goes round."""
    return sorted((game.seats[at].chair_at(at), at) for at in seats)


def _label(game: Facts, seats: Sequence[int]) -> str:
    shown = names.shown_names(game.seats)
    return names.together(shown[at] for _chair, at in _chairs(game, seats))
