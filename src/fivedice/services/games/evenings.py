"""Seating a latecomer at a score pad, and counting a record in the tally."""

from collections.abc import Sequence
from dataclasses import dataclass

from fivedice.game import clean_name
from fivedice.services import Player, Tables
from fivedice.services.games import history
from fivedice.services.games.typed_dates import day_in
from fivedice.services.people import companions
from fivedice.services.people.companions import Company
from fivedice.services.requests import TallyBody
from fivedice.services.store import Filter
from fivedice.table import Summary, Table, errors
from fivedice.table.commands import CountInTally, JoinLate
from fivedice.table.evenings import check_countable
from fivedice.table.people import ME, id_of_name, who_sits
from fivedice.text import N_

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
    table, company = await tables.get(game_id), await companions.company_of(tables, me)
    known = [me.name, *(each.name for each in company.companions if not each.removed)]
    seated = _seated(company, table)
    absent = [name for name in known if name and company.named(name) not in seated]
    day = day_in(table.source.date or "")
    return Suggestions(absent, _own_seat(company, table), day and day.isoformat())


async def join(tables: Tables, me: Player, game_id: str, name: str) -> Table:
    name, company = clean_name(name), await companions.company_of(tables, me)
    table, who = await tables.get(game_id), company.named(name)
    if me.id in table.people and who in _seated(company, table):
        raise errors.AlreadySeated(name=name)
    table = await tables.change(game_id, me.id, JoinLate(name, who))
    if who != ME:
        await companions.remember(tables, me, name)
    return table


async def count(tables: Tables, me: Player, game_id: str, wish: TallyBody) -> Table:
    table, company = await tables.get(game_id), await companions.company_of(tables, me)
    check_countable(table, me.id)
    own = _own_seat(company, table) if wish.seat == "by-name" else wish.seat
    if own is not None and not (0 <= own < len(table.seats) and table.seats[own].bot is None):
        raise errors.NoSuchSeat
    if not (wish.again or table.source.tallied) and await _is_counted(tables, me, table):
        raise errors.AlreadyCounted
    people = _people(company, table, own)
    day = wish.date or ((typed := day_in(table.source.date or "")) and typed.isoformat())
    table = await tables.change(game_id, me.id, CountInTally(people, day))
    for seat in table.seats:
        if seat.who not in (None, ME) and company.named(seat.name) != ME:
            await companions.remember(tables, me, seat.name)
    return table


def _seated(company: Company, table: Table) -> set[str]:
    return {company.one(who_sits(seat, at, company.me.id)) for at, seat in enumerate(table.seats)}


def _own_seat(company: Company, table: Table) -> int | None:
    """As it was counted, or else the one with the player's name."""
    for number, seat in enumerate(table.seats):
        who = seat.who if table.source.tallied else seat.bot or company.named(seat.name)
        if who == ME:
            return number
    return None


def _people(company: Company, table: Table, own: int | None) -> tuple[str | None, ...]:
    people: list[str | None] = []
    for number, seat in enumerate(table.seats):
        who = company.named(seat.name) if seat.named and not seat.bot else None
        who = ME if number == own else id_of_name(seat.name) if who == ME else who
        if who and who in people:
            template = N_("{one} and {other} are the same person in your tally.")
            raise errors.CannotCount(
                template, one=table.seats[people.index(who)].name, other=seat.name
            )
        people.append(who)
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
