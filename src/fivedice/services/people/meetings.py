"""Whom a player has played, read once from the outcomes of their games."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from fivedice.services import Player, Tables
from fivedice.services.people import keepsakes
from fivedice.services.people.company import Company
from fivedice.table.rivalry.outcomes import Line, Member, once_each, placed_in


class Meetings:
    def __init__(self, company: Company, outcomes: Mapping[str, Sequence[Line]]) -> None:
        self.company = company
        self.outcomes = {key: once_each(lines) for key, lines in outcomes.items()}
        """By fingerprint, oldest first."""

    def tables(self) -> Iterator[tuple[list[Member], int]]:
        """Those who have played together, and how often. The latest come first."""
        for line_up, games in self._line_ups.items():
            yield [member for side in placed_in(line_up) for member in side.members], games

    @cached_property
    def seen_as(self) -> dict[str, str]:
        """Everybody, with the latest name that they gave, if any."""
        names: dict[str, str] = {}
        for members, _games in self.tables():
            for who, name in members:
                if not names.get(who := self.company.one(who)):
                    names[who] = name
        return names

    @cached_property
    def labels(self) -> dict[str, str]:
        return self.company.labels(self.seen_as)

    @cached_property
    def _line_ups(self) -> Counter[str]:
        sheets = sorted(self.outcomes.values(), key=lambda lines: str(lines[-1][0]), reverse=True)
        return Counter(line[1] for lines in sheets for line in reversed(lines))


async def company_of(tables: Tables, me: Player) -> Company:
    return Company(me, await keepsakes.people_of(tables, me.id))


async def meetings_of(tables: Tables, me: Player) -> Meetings:
    outcomes = await tables.store.games.outcomes(me.id, "tally")
    return Meetings(await company_of(tables, me), outcomes)
