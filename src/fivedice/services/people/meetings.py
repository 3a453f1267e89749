"""Whom a player has played, read once from the outcomes of their games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from fivedice.services import Player, Tables
from fivedice.services.people import keepsakes
from fivedice.services.people.company import Company
from fivedice.services.store import Filter
from fivedice.table.rivalry.outcomes import (
    Line,
    Member,
    at_the_table,
    once_each,
    placed_in,
    rivals_of,
)

_MOST_IN_PROGRESS = 1_000


class Party(NamedTuple):
    """Some who have played together."""

    members: Sequence[Member]
    games: int
    """Finished."""
    sat_together: bool
    """If not, they swapped links."""


class Meetings:
    def __init__(
        self,
        company: Company,
        outcomes: Mapping[str, Sequence[Line]],
        playing: Sequence[Party] = (),
    ) -> None:
        self.company, self._playing = company, playing
        self.outcomes = {key: once_each(lines) for key, lines in outcomes.items()}
        """By fingerprint, oldest first."""

    @cached_property
    def parties(self) -> list[Party]:
        """The latest come first."""
        sheets = sorted(self.outcomes.values(), key=lambda lines: str(lines[-1][0]), reverse=True)
        alike = Counter((line[1], not line[3]) for lines in sheets for line in reversed(lines))
        finished = (
            Party([member for side in placed_in(line_up) for member in side.members], games, sat)
            for (line_up, sat), games in alike.items()
        )
        return [*self._playing, *finished]

    @cached_property
    def games(self) -> Counter[str]:
        games = Counter[str]()
        for members, count, _sat_together in self.parties:
            for who in dict.fromkeys(self.company.one(who) for who, _name in members):
                games[who] += count
        return games

    @cached_property
    def seen_as(self) -> dict[str, str]:
        """Everybody, by how many games, with the latest name that they gave, if any."""
        names = {who: "" for who, _count in self.games.most_common()}
        for party in reversed(self.parties):
            names |= {self.company.one(who): name for who, name in party.members if name}
        return names

    @cached_property
    def labels(self) -> dict[str, str]:
        return self.company.labels(self.seen_as)


async def company_of(tables: Tables, me: Player) -> Company:
    return Company(me, await keepsakes.people_of(tables, me.id))


async def meetings_of(tables: Tables, me: Player) -> Meetings:
    outcomes = await tables.store.games.outcomes(me.id, "tally")
    return Meetings(await company_of(tables, me), outcomes)


async def with_those_playing(tables: Tables, me: Player) -> Meetings:
    """The same, and those in the games that are still on the table."""
    games, wanted = tables.store.games, Filter(statuses=("waiting", "playing"))
    playing = [
        Party([*at_the_table(game, me.id), *rivals_of(game)], 0, not game.contest.rivals)
        for game in await games.newest(me.id, wanted, _MOST_IN_PROGRESS)
    ]
    return Meetings(await company_of(tables, me), await games.outcomes(me.id, "tally"), playing)
