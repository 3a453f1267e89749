"""Who has won how many of a game and its rematches. It goes by person, as the tally does."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fivedice.services import Tables
from fivedice.services.games.history import is_removed
from fivedice.services.people.company import Side
from fivedice.services.people.meetings import company_of
from fivedice.services.store import Filter
from fivedice.table import Summary, Table, names, results
from fivedice.table.people import who_sits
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
    company = await company_of(tables, await tables.store.players.find(player_id))

    def side_of(game: Summary | Table, seats: Sequence[int]) -> Side:
        return company.side(who_sits(game.seats[at], at, player_id) for at in seats)

    wins = Counter[Side]()
    for game in games:
        if game.created_at <= table.created_at and not is_removed(game, player_id):
            sides = results.sides(game.rules, game.seats, game.totals)
            wins.update(side_of(game, seats) for seats, _total, place in sides if place == 1)

    def chair(at: int) -> int:
        return table.seats[at].chair_at(at)

    labels = names.shown_names(table.seats)
    by_chair = [sorted(seats, key=chair) for seats in table.rules.sides(len(table.seats))]
    standings = [
        Standing(names.together(labels[at] for at in seats), wins[side_of(table, seats)])
        for seats in sorted(by_chair, key=lambda seats: chair(seats[0]))
    ]
    return sorted(standings, key=lambda each: -each.wins)
