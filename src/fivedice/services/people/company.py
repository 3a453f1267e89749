"""Who is who among the people that one player knows, and what each is called."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Annotated, TypeAlias

from fivedice.services import Player
from fivedice.services.checking import Within
from fivedice.services.requests import Text
from fivedice.table import names
from fivedice.table.invitations import Inviter
from fivedice.table.people import AWAY, HERE, ID, ME, folded, id_of_name
from fivedice.text import _

MOST_IDS = 50

Id: TypeAlias = Annotated[str, Within(pattern=ID)]
Side: TypeAlias = tuple[str, ...]
"""A person's id, or those of a pair."""


@dataclass(frozen=True)
class Companion:
    """What a player has settled about somebody, or under `ME` about themselves."""

    id: Id
    name: Text | None = None
    """No two have the same. Without one, they go by what they call themselves."""
    also: Annotated[list[Id], Within(longest=MOST_IDS)] = field(default_factory=list)
    """The ids of those who have been merged into them."""
    removed: bool = False
    """They are neither offered nor tallied, until they play again."""
    changed_at: Annotated[float, Within(least=0, most=2**33)] = 0
    """When the name or the removal was settled. Where two devices differ, the later counts."""

    @property
    def ids(self) -> list[str]:
        return [self.id, *self.also]

    def with_ids(self, more: Iterable[str]) -> "Companion":
        """The player stays the player, whoever is merged into whom."""
        first, *also = sorted(dict.fromkeys((*self.ids, *more)), key=lambda who: who != ME)
        merged = replace(self, id=first, also=also[:MOST_IDS])
        return replace(merged, name=None, removed=False) if first == ME else merged


class Company:
    def __init__(self, me: Player, companions: Sequence[Companion]) -> None:
        self.me, self.companions = me, companions
        self._by_id = {who: each for each in companions for who in each.ids}
        self._by_name = {folded(each.name): each.id for each in companions if each.name}

    def __getitem__(self, who: str) -> Companion:
        return self._by_id.get(who) or Companion(who)

    def one(self, who: str) -> str:
        """The same for all of one person's ids."""
        return self._by_id[who].id if who in self._by_id else who

    def side(self, members: Iterable[str]) -> Side:
        """The same for a pair however they sit, with the player first and a bot last."""
        ones = map(self.one, members)
        return tuple(sorted(ones, key=lambda who: (who != ME, who.startswith("bot"), who)))

    def knows(self, name: str) -> bool:
        return folded(name) in self._by_name

    def is_my_name(self, name: str) -> bool:
        return folded(name) == folded(self.me.name or "")

    def named(self, name: str) -> str:
        """The id of the guest who has that name, or else one for a new person."""
        unused = (who for n in count() if (who := id_of_name(name, n)) not in self._by_id)
        return self._by_name.get(folded(name)) or next(unused)

    def label(self, who: str, name: str | None = None) -> str:
        """`name` is what they were last seen as."""
        if self.one(who) == ME:
            return self.me.name or _("Me")
        word, _space, rest = who.partition(" ")
        if word == "bot":
            return names.shown_name(rest, named=False, bot=rest.split()[0])
        return self[who].name or name or f"{_('Player')} {rest}".rstrip()

    def known_as(self, inviter: Inviter) -> Inviter:
        """So that a stranger's invitation does not pass for a relative's."""
        who = self.one(inviter.id)
        return replace(inviter, name=self.labels({who: inviter.name})[who])

    def labels(self, seen_as: Mapping[str, str]) -> dict[str, str]:
        """For the ids of `one`. No two are alike, and whoever comes first has the plain name."""
        labels = {each.id: each.name for each in self.companions if each.name}
        here = set(map(folded, labels.values()))
        taken = set(here)
        others = (who for who in dict.fromkeys((ME, *seen_as)) if who not in labels)
        for who in sorted(others, key=lambda who: who.startswith(AWAY)):
            label = self.label(who, seen_as.get(who))
            if not who.startswith(AWAY):
                label = _("{name} (me)", name=label) if who == ME and self.knows(label) else label
                here.add(folded(label))
            elif folded(label) in here or not seen_as[who]:
                label = _("{name} (online)", name=label)
            # In brackets, since a bare number beside a name looks like a score.
            forms = chain([label], (f"{label} ({number})" for number in count(2)))
            labels[who] = next(each for each in forms if folded(each) not in taken)
            taken.add(folded(labels[who]))
        return labels


def joined(own: Sequence[Companion], more: Sequence[Companion]) -> list[Companion]:
    """Two devices' lists as one. Two who share an id are one, as are two guests of one name."""
    everybody, their_ids = list(own), {who for each in more for who in each.ids}
    for new in more:
        same = [each for each in everybody if not set(each.ids).isdisjoint(new.ids)]
        unmatched = (each for each in everybody if their_ids.isdisjoint(each.ids))
        same = same or [each for each in unmatched if _guest_name(each) == _guest_name(new) != ""]
        if not same:
            everybody.append(new)
            continue
        latest = max((*same, new), key=_how_settled)
        one = latest.with_ids(who for each in (*same, new) for who in each.ids)
        kept = (each for each in everybody if each not in same[1:])
        everybody = [one if each is same[0] else each for each in kept]
    taken: list[str] = []
    for at, each in enumerate(everybody):
        if each.name:
            taken.append(names.distinct(each.name, taken))
            everybody[at] = replace(each, name=taken[-1])
    return everybody


def _guest_name(person: Companion) -> str:
    return folded(person.name or "") if any(who.startswith(HERE) for who in person.ids) else ""


def _how_settled(person: Companion) -> tuple[float, int]:
    """Before such times were kept, whoever had been renamed had the more ids."""
    return person.changed_at, len(person.also)
