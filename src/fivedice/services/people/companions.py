"""The people at a player's table: remembering, renaming, merging and removing them."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from fivedice.game import clean_name
from fivedice.rules.errors import BadName
from fivedice.services import Player, Tables
from fivedice.services.errors import CannotMerge, NameInUse, NoSuchPerson
from fivedice.services.people import keepsakes
from fivedice.services.people.company import Companion, Company
from fivedice.services.people.meetings import Meetings, company_of, with_those_playing
from fivedice.table import Table, names
from fivedice.table.commands import RenameGuest
from fivedice.table.people import AWAY, HERE, ME, folded, is_a_person


@dataclass(frozen=True)
class Person:
    who: str
    name: str
    """No other has it."""
    games: int
    """Finished, with the player."""
    remembered: bool
    """If not, they are only offered: they are from earlier games, or were removed."""
    removed: bool

    @property
    def is_seated_by_name(self) -> bool:
        """Somebody from another device is not, until the player adds them."""
        return self.remembered or (self.who.startswith(HERE) and not self.removed)


def people(met: Meetings) -> list[Person]:
    """The latest to play come first, and then those in earlier games, by how many."""
    company, games = met.company, met.games
    listed = [each.id for each in company.companions if each.name]
    everybody = dict.fromkeys([*listed, *met.seen_as])
    return [
        Person(who, met.labels[who], games[who], who in listed and not removed, removed)
        for who in filter(is_a_person, everybody)
        for removed in [company[who].removed]
    ]


def may_be_the_same(met: Meetings, who: str) -> list[str]:
    """Those with whom somebody has never sat, the player too. A merge of others must be a slip."""
    apart = _seated_with(met, who)
    everybody = [each.who for each in people(met) if each.games or not each.removed]
    return [each for each in (*everybody, ME) if each not in apart]


async def remember_guests(tables: Tables, me: Player, table: Table) -> None:
    seats = (s for s in table.seats if s.named and (s.player_id == me.id or table.source.tallied))
    if guests := {seat.who: seat.name for seat in seats if seat.who and seat.who != ME}:
        await _put_first(tables, me, guests)


async def remember(tables: Tables, me: Player, name: str) -> None:
    """Somebody by their label, or else a new person."""
    met = await with_those_playing(tables, me)
    if (who := _labelled(met, name)) and who != ME:
        await _put_first(tables, me, {who: met.company.label(who, met.seen_as.get(who))})
    else:
        await _put_first(tables, me, {met.company.named(name := clean_name(name)): name})


async def remove(tables: Tables, me: Player, name: str) -> None:
    """Their games stay as they are."""
    met = await with_those_playing(tables, me)
    who = find(met, name)
    # A stranger's name is not put on the list, where a guest of that name would be taken for them.
    kept = met.company[who].name or (None if who.startswith(AWAY) else met.seen_as[who] or None)

    def removed(company: Company) -> list[Companion]:
        return [replace(company[who], name=kept, removed=True, changed_at=tables.now())]

    await _change(tables, me, removed)


async def rename(tables: Tables, me: Player, name: str, new_name: str, *, merge: bool) -> None:
    """In the player's own games too. A name that somebody has is taken only to `merge` the two."""
    met = await with_those_playing(tables, me)
    who = find(met, name)
    other = _labelled(met, new_name) or who
    if other != who:
        if other in _seated_with(met, who):
            raise CannotMerge(one=met.labels[who], other=met.labels[other])
        if not merge:
            raise NameInUse(name=met.labels[other])
        new_name = met.company.label(other, met.seen_as.get(other))
    new_name = clean_name(new_name)

    def renamed(company: Company) -> list[Companion]:
        taken = (each.name for each in company.companions if each.id not in (who, other))
        name = names.distinct(new_name, filter(None, taken))
        person = replace(company[other], name=name, removed=False, changed_at=tables.now())
        return [person.with_ids(company[who].ids)]

    await _change(tables, me, renamed, in_place=True)
    await rename_in_games(tables, me, {who: met.company.label(who, met.seen_as.get(who))})


async def merge_into_me(tables: Tables, me: Player, who: str) -> None:
    def merged(company: Company) -> list[Companion]:
        return [company[ME].with_ids(company[who].ids)]

    await _change(tables, me, merged, in_place=True)


def merged_into(met: Meetings, who: str) -> dict[str, str]:
    """The people from other devices who count as that one, with any names of their own."""
    names = {each: name for party in reversed(met.parties) for each, name in party.members}
    return {each: names.get(each, "") for each in met.company[who].also if each.startswith(AWAY)}


async def separate(tables: Tables, me: Player, who: str) -> None:
    """Take back the merge of somebody from another device."""

    def apart(company: Company) -> list[Companion]:
        person = company[who]
        return [replace(person, also=[each for each in person.also if each != who])]

    if (await company_of(tables, me)).one(who) != who:
        await _change(tables, me, apart, in_place=True)


async def rename_in_games(tables: Tables, me: Player, former: Mapping[str, str] = {}) -> None:
    """Give guests' seats the names that those people have now."""
    met, stale = await with_those_playing(tables, me), defaultdict[str, set[str]](set)
    company = met.company
    for members in (
        former.items(),
        *(party.members for party in met.parties if party.sat_together),
    ):
        for who, name in members:
            if name and who != ME and company.label(who, name) != name:
                stale[company.one(who)].add(name)
    own = set(await tables.store.games.ids_of(me.id)) if stale else set()
    for who, old_names in stale.items():
        command = RenameGuest(company[who].ids, company.label(who))
        for name in old_names:
            game_ids = own.intersection(await tables.store.games.ids_with_name(name))
            await tables.change_each(sorted(game_ids), me.id, command)


def fit_to_show(restored: Sequence[Companion]) -> list[Companion]:
    fit = []
    for each in restored:
        with suppress(BadName):
            name = None if each.name is None else clean_name(each.name)
            fit.append(replace(each, name=name).with_ids(()))
    return fit


def _labelled(met: Meetings, name: str) -> str | None:
    wanted = folded(name)
    found = (who for who, label in met.labels.items() if folded(label) == wanted)
    return next((who for who in found if who == ME or is_a_person(who)), None)


def find(met: Meetings, name: str) -> str:
    if (who := _labelled(met, name)) in (None, ME):
        raise NoSuchPerson(name=clean_name(name))
    return str(who)


def _seated_with(met: Meetings, who: str) -> set[str]:
    """Two who sent links on the same dice have not. They may be one person on two devices."""
    seated = (party.members for party in met.parties if party.sat_together)
    tables = ({met.company.one(member.who) for member in each} for each in seated)
    return {who}.union(*(each for each in tables if who in each))


async def _put_first(tables: Tables, me: Player, named: Mapping[str, str]) -> None:
    def present(company: Company, who: str, name: str) -> Companion:
        person = company[who]
        if person.removed:
            person = replace(person, removed=False, changed_at=tables.now())
        taken = (each.name for each in company.companions if each.name)
        return replace(person, name=person.name or names.distinct(name, taken)).with_ids(())

    await _change(tables, me, lambda company: [present(company, *each) for each in named.items()])


async def _change(
    tables: Tables, me: Player, how: Callable[[Company], list[Companion]], *, in_place: bool = False
) -> None:
    """Those that `how` gives replace all who have one of their ids, and come first."""

    def changed(known: list[Companion]) -> list[Companion]:
        new = how(Company(me, known))
        ids = {who for each in new for who in each.ids}
        others = [each for each in known if each.id not in ids]
        place = next((at for at, each in enumerate(known) if in_place and each.id in ids), 0)
        return [*others[:place], *new, *others[place:]]

    await keepsakes.change_people(tables, me, changed)
