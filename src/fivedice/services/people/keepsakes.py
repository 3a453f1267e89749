"""What a player has chosen or earned apart from games: the contents of their document."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, replace
from itertools import accumulate
from typing import Annotated, Self

from fivedice.services import Player, Tables
from fivedice.services.checking import Within, checked
from fivedice.services.learning.drill_progress import DrillProgress, SheetId
from fivedice.services.people.company import Companion, joined
from fivedice.services.player import Document
from fivedice.table.people import AWAY, DIGITS

MOST_COMPANIONS = 200
MOST_OWN_IDS = 3
MOST_BLOCKED, MOST_MISSED = 1000, 3
_MOST_DRILLED = 100
_MOST_REPLACED = 500
_MOST_LEARNED = 500
# In bytes. The document must fit a backup's first line, beside the sheets and the people.
_ROOM_FOR_DRILLS, _BESIDE_A_POSITION = 500_000, 100


People = Annotated[list[Companion], Within(longest=MOST_COMPANIONS)]
Learned = Annotated[str, Within(pattern="[0-9a-z.-]{1,50}")]
_GameId = Annotated[str, Within(pattern="[0-9a-z-]{1,40}")]
_OwnId = Annotated[str, Within(pattern=f"{AWAY}[0-9a-f]{{{DIGITS}}}")]


@dataclass(frozen=True)
class Keepsakes:
    language: Annotated[str, Within(pattern="[a-z]{2,3}")] | None = None
    drills: Annotated[list[DrillProgress], Within(longest=_MOST_DRILLED)] = field(
        default_factory=list
    )
    replaced_sheets: Annotated[list[SheetId], Within(longest=_MOST_REPLACED)] = field(
        default_factory=list
    )
    """Earlier forms of the player's sheets, which an old backup must not bring back."""
    declined_a_key: bool = False
    people: People = field(default_factory=list)
    own_ids: Annotated[list[_OwnId], Within(longest=MOST_OWN_IDS)] = field(default_factory=list)
    """Those by which the player's links have gone. See `identity`."""
    blocked: Annotated[list[_OwnId], Within(longest=MOST_BLOCKED)] = field(default_factory=list)
    """The public ids of the players whose invitations don't reach this one."""
    passed_over: Annotated[list[_GameId], Within(longest=MOST_MISSED)] = field(default_factory=list)
    """The games that have gone on without the player, until they have heard of it."""
    time_zone: Annotated[str, Within(pattern="[A-Za-z0-9/_+-]{1,64}")] | None = None
    """The last that a server heard of."""
    learned: Annotated[list[Learned], Within(longest=_MOST_LEARNED)] = field(default_factory=list)
    """What the player has been shown or has solved once and for all, such as a lesson's drill."""

    def progress_on(self, rules_id: str) -> DrillProgress:
        found = (each for each in self.drills if each.rules == rules_id)
        return next(found, DrillProgress(rules_id))

    def with_progress(self, progress: DrillProgress) -> Self:
        others = (each for each in self.drills if each.rules != progress.rules)
        return replace(self, drills=_as_many_as_fit([progress, *others]))

    def joined(self, more: Self) -> Self:
        """With what these lack. Of two answers to a drill, the later counts."""
        drills = {each.rules: each for each in self.drills}
        for each in more.drills:
            drills[each.rules] = drills.get(each.rules, DrillProgress(each.rules)).joined(each)
        replaced = dict.fromkeys(self.replaced_sheets + more.replaced_sheets)
        return replace(
            self,
            language=self.language or more.language,
            time_zone=self.time_zone or more.time_zone,
            drills=_as_many_as_fit(drills.values()),
            replaced_sheets=list(replaced)[-_MOST_REPLACED:],
            declined_a_key=self.declined_a_key or more.declined_a_key,
            blocked=list(dict.fromkeys(self.blocked + more.blocked))[:MOST_BLOCKED],
            learned=list(dict.fromkeys(self.learned + more.learned))[-_MOST_LEARNED:],
            people=joined(self.people, more.people)[:MOST_COMPANIONS],
            own_ids=list(dict.fromkeys(self.own_ids + more.own_ids))[:MOST_OWN_IDS],
        )


async def of(tables: Tables, player_id: str) -> Keepsakes:
    return checked(Keepsakes, await tables.store.players.document(player_id))


async def language_of(tables: Tables, player_id: str) -> str | None:
    """Every page asks, so the drills are left unread."""
    return (await tables.store.players.document(player_id)).get("language")


async def learned_by(tables: Tables, player_id: str) -> set[str]:
    return set((await tables.store.players.document(player_id)).get("learned", ()))


async def people_of(tables: Tables, player_id: str) -> list[Companion]:
    return _people_in(await tables.store.players.document(player_id))


async def change_people(
    tables: Tables, me: Player, how: Callable[[list[Companion]], list[Companion]]
) -> None:
    """A new game waits for this, so the drills are left unread here too."""

    def changed(document: Document) -> Document:
        people = how(_people_in(document))[:MOST_COMPANIONS]
        return document | {"people": list(map(asdict, people))}

    await tables.store.players.change_document(me, changed)


async def change(tables: Tables, me: Player, how: Callable[[Keepsakes], Keepsakes]) -> Keepsakes:
    stored = await tables.store.players.change_document(
        me, lambda document: asdict(how(checked(Keepsakes, document)))
    )
    return checked(Keepsakes, stored)


async def add(tables: Tables, me: Player, more: Keepsakes) -> None:
    if more != Keepsakes():
        await change(tables, me, lambda own: own.joined(more))


async def choose_language(tables: Tables, me: Player, language: str) -> None:
    await change(tables, me, lambda own: replace(own, language=language))


async def note_time_zone(tables: Tables, me: Player, name: str) -> None:
    await tables.store.players.change_document(me, lambda document: document | {"time_zone": name})


def _people_in(document: Document) -> list[Companion]:
    return [Companion(**each) for each in document.get("people", ())]


def _as_many_as_fit(drills: Iterable[DrillProgress]) -> list[DrillProgress]:
    """The sheets that were drilled last come first."""
    answered = (each for each in drills if each.answers)
    kept = sorted(answered, key=lambda each: -each.answers[-1].time)[:_MOST_DRILLED]
    sizes = (sum(len(a.position + a.habit) + _BESIDE_A_POSITION for a in it.answers) for it in kept)
    totals = zip(kept, accumulate(sizes), strict=True)
    return [each for each, total in totals if total <= _ROOM_FOR_DRILLS]
