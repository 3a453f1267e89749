"""Seating a latecomer at a score pad, and counting a record in the tally."""

from collections.abc import Sequence
from dataclasses import dataclass

from fivedice.game import clean_name
from fivedice.services import Player, Tables
from fivedice.services.games import history
from fivedice.services.games.typed_dates import day_in
from fivedice.services.people import companions
from fivedice.services.people.company import Company
from fivedice.services.people.meetings import company_of
from fivedice.services.requests import TallyBody
from fivedice.services.store import Filter
from fivedice.table import Summary, Table, errors
from fivedice.table.commands import CountInTally, JoinLate
from fivedice.table.evenings import check_countable
from fivedice.table.people import ME, who_sits

_GAMES_AT_ONCE = 500


@dataclass(frozen=True)
class Suggestions:
    """What the dialogs begin with."""

    people: Sequence[str]
    """The names of those who might join."""
    seat: int | None
    """The player's own, in a record."""
    date: str | None


async def suggestions(tables: Tables, me: Player, game_id: str) -> Suggestions:
    table, company = await tables.get(game_id), await company_of(tables, me)
    known = [me.name, *(each.name for each in company.companions if not each.removed)]
    seated = _seated(company, table)
    absent = [
        name for name in filter(None, dict.fromkeys(known)) if _newcomer(company, name, seated)
    ]
    return Suggestions(absent, _own_seat(company, table), _day_of(table))


async def join(tables: Tables, me: Player, game_id: str, name: str) -> Table:
    name, company = clean_name(name), await company_of(tables, me)
    if me.id not in (table := await tables.get(game_id)).people:
        raise errors.NotSeated
    if (who := _newcomer(company, name, _seated(company, table))) is None:
        raise errors.SeatedTwice(name=name)
    table = await tables.change(game_id, me.id, JoinLate(name, who))
    await companions.remember_guests(tables, me, table)
    return table


async def count(tables: Tables, me: Player, game_id: str, wish: TallyBody) -> Table:
    table, company = await tables.get(game_id), await company_of(tables, me)
    check_countable(table, me.id)
    own = _own_seat(company, table) if wish.seat == "by-name" else wish.seat
    if own is not None and not (0 <= own < len(table.seats) and table.seats[own].bot is None):
        raise errors.NoSuchSeat
    if not (wish.again or table.source.tallied) and await _is_counted(tables, me, table):
        raise errors.AlreadyCounted
    people, day = _people(company, table, own), wish.date or _day_of(table)
    table = await tables.change(game_id, me.id, CountInTally(people, day))
    await companions.remember_guests(tables, me, table)
    return table


def _day_of(table: Table) -> str | None:
    day = day_in(table.source.date or "")
    return day.isoformat() if day else None


def _seated(company: Company, table: Table) -> set[str]:
    return {company.one(who_sits(seat, at, company.me.id)) for at, seat in enumerate(table.seats)}


def _newcomer(company: Company, name: str, seated: set[str]) -> str | None:
    """The id of whoever has that name, unless they have a seat. A guest may share the player's."""
    is_me = company.is_my_name(name) and not (ME in seated and company.knows(name))
    who = ME if is_me else company.named(name)
    return None if who in seated else who


def _own_seat(company: Company, table: Table) -> int | None:
    """As it was counted, or else the one with the player's name."""
    for number, seat in enumerate(table.seats):
        is_namesake = seat.named and not seat.bot and company.is_my_name(seat.name)
        if seat.who == ME if table.source.tallied else is_namesake:
            return number
    return None


def _people(company: Company, table: Table, own: int | None) -> tuple[str | None, ...]:
    people: list[str | None] = []
    for number, seat in enumerate(table.seats):
        who = seat.who if seat.who != ME else None  # They may have been renamed since.
        who = who or (company.named(seat.name) if seat.named and not seat.bot else None)
        if who and who in people:
            raise errors.SeatedTwice(name=seat.name)
        people.append(ME if number == own else who)
    return tuple(people)


async def _is_counted(tables: Tables, me: Player, record: Table) -> bool:
    """Names and dates may be typed in other ways, but two games hardly ever end on equal totals."""
    wanted, totals = Filter(record.rules.fingerprint, statuses=["finished"]), record.game.totals

    def is_the_same(game: Summary) -> bool:
        counts = (game.kind.tallied or game.source.tallied) and not history.is_removed(game, me.id)
        return counts and sorted(game.totals) == sorted(totals)

    older = None
    while True:
        games, older = await history.page_of(tables, me.id, wanted, older, _GAMES_AT_ONCE)
        if (found := any(map(is_the_same, games))) or older is None:
            return found
