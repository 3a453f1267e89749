"""How a player's matches stand, and what each waits for. It adds up the games' entries."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from fivedice.rules import Rules
from fivedice.services import Player, Tables
from fivedice.services.errors import NoSuchMatch
from fivedice.services.games import sheets
from fivedice.services.people.company import Company
from fivedice.services.people.meetings import company_of
from fivedice.table.people import ME, folded
from fivedice.table.rivalry.rounds import Entry
from fivedice.text import _

_OTHERS_INKS = 7
_QUIET_SECONDS = 30 * 24 * 60 * 60


class Score(NamedTuple):
    """Somebody's total in a game, or their wins in a match."""

    who: str
    name: str
    points: int
    place: int

    @property
    def ink(self) -> int:
        return ink_of(self.who)


class Played(NamedTuple):
    """One game of a match."""

    own: Entry
    theirs: dict[str, int]
    """The totals that have come, by person."""

    @property
    def is_finished(self) -> bool:
        return self.own.status == "finished"

    @property
    def totals(self) -> dict[str, int]:
        return {ME: self.own.total, **self.theirs} if self.is_finished else self.theirs


class Step(NamedTuple):
    action: Literal["send", "play", "wait"]
    number: int
    game: Played | None
    """None if it has yet to be made."""


class Match:
    def __init__(self, entries: Sequence[Entry], rules: Rules, company: Company) -> None:
        self.id, self.rules, self._company = entries[0].match, rules, company
        self.is_put_away = _is_put_away(entries)
        self.last_heard = max(entry.when for entry in entries)
        self._names: dict[str, str] = {}
        self._joined_at: dict[str, int] = {}
        self.games: dict[int, Played] = {}
        """By number, in order."""
        for number, tries in by_number(entries).items():
            game = self.games[number] = Played(tries[0], {})
            rivals = (rival for entry in tries for rival in entry.rivals)
            for sender, name, total, _when in sorted(rivals, key=lambda rival: rival[3]):
                if (who := company.one(sender)) != ME:
                    game.theirs.setdefault(who, total)
                    self._names[who] = name or self._names.get(who, "")
                    self._joined_at.setdefault(who, number)

    @cached_property
    def score(self) -> list[Score]:
        """The leader comes first. Equal totals share a win, as in the tally."""
        wins = Counter(dict.fromkeys((ME, *self._names), 0))
        for game in self.games.values():
            if game.is_finished and game.theirs:
                best = max((totals := game.totals).values())
                for who, total in totals.items():
                    wins[who] += total == best
        return self.placed(wins)

    @property
    def score_in_brief(self) -> list[Score]:
        """The player's, and the two best of the others'."""
        others = [each for each in self.score if each.who != ME]
        return [each for each in self.score if each not in others[2:]]

    @cached_property
    def to_play(self) -> int:
        """A link may have come early, so the game after the last finished one goes before it."""
        finished = [number for number, game in self.games.items() if game.is_finished]
        return min(self.games.keys() - finished | {number + 1 for number in finished[-1:]})

    @cached_property
    def step(self) -> Step:
        for number, game in self.games.items():
            if game.is_finished and not game.own.sent:
                return Step("send", number, game)
        last, coming = self.games.get(self.to_play - 1), self.games.get(self.to_play)
        if last and not (last.theirs or coming):
            return Step("wait", last.own.number, last)
        return Step("play", self.to_play, coming)

    def missing(self, game: Played) -> list[str]:
        """Whose results have not come. In a group, nobody owes one from before they joined."""
        due = (w for w, at in self._joined_at.items() if at <= game.own.number or not game.theirs)
        owing = (who for who in due if who not in game.theirs)
        return [self._labels[who] for who in owing if not self._company[who].removed]

    @cached_property
    def awaited(self) -> dict[str, list[int]]:
        """By name, the finished games for which each has yet to be heard from."""
        numbers = defaultdict(list)
        for number, game in self.games.items():
            for name in self.missing(game) if game.is_finished else ():
                numbers[name].append(number)
        return dict(numbers)

    @property
    def has_namesakes(self) -> bool:
        """They may be one person on two devices."""
        names = [
            folded(self._company.label(who, self._names.get(who))) for who in (ME, *self._names)
        ]
        return len(set(names)) < len(names)

    def placed(self, points: dict[str, int]) -> list[Score]:
        return placed(points, self._labels)

    @cached_property
    def _labels(self) -> dict[str, str]:
        return labels_for(self._company, self._names)


def ink_of(who: str) -> int:
    """It is the same on every page, whoever leads."""
    return 0 if who == ME else 1 + zlib.crc32(who.encode()) % _OTHERS_INKS


def labels_for(company: Company, names: dict[str, str]) -> dict[str, str]:
    return company.labels({who: name or _("Your friend") for who, name in names.items()} | {ME: ""})


def placed(points: dict[str, int], labels: dict[str, str]) -> list[Score]:
    """Equals go by name, so that every phone has one order."""
    scores = (
        Score(who, labels[who], own, 1 + sum(other > own for other in points.values()))
        for who, own in points.items()
    )
    return sorted(scores, key=lambda score: (score.place, score.name))


def by_number(entries: Iterable[Entry]) -> dict[int, list[Entry]]:
    """Two phones may each have had a try at a game. The first to finish counts, and comes first."""

    def precedence(entry: Entry) -> tuple[object, ...]:
        return entry.number, entry.status != "finished", not entry.begun, entry.when

    tries = defaultdict(list)
    for entry in sorted(entries, key=precedence):
        tries[entry.number].append(entry)
    return tries


async def entries_of(tables: Tables, player_id: str) -> dict[str, list[Entry]]:
    """By match."""
    entries = defaultdict(list)
    for lines in (await tables.store.games.outcomes(player_id, "match")).values():
        for entry in map(Entry._make, lines):
            entries[entry.match].append(entry)
    return dict(entries)


async def find(tables: Tables, me: Player, match_id: str) -> Match:
    if not (entries := (await entries_of(tables, me.id)).get(match_id)):
        raise NoSuchMatch
    return (await _matches(tables, me, [entries]))[0]


async def everything(tables: Tables, me: Player) -> list[Match]:
    return await _matches(tables, me, list((await entries_of(tables, me.id)).values()))


async def going_on(tables: Tables, me: Player) -> list[Match]:
    """Without those that are put away, or have waited a month for somebody else."""
    entries = (await entries_of(tables, me.id)).values()
    found = await _matches(tables, me, [each for each in entries if not _is_put_away(each)])
    long_ago = tables.now() - _QUIET_SECONDS
    return [each for each in found if each.step.action != "wait" or each.last_heard > long_ago]


async def _matches(tables: Tables, me: Player, entries: Sequence[Sequence[Entry]]) -> list[Match]:
    """Those that wait for the player come first, and then the latest."""
    if not entries:
        return []
    company = await company_of(tables, me)
    found = [Match(each, await sheets.find(tables, each[0].sheet_id), company) for each in entries]
    return sorted(found, key=lambda match: (match.step.action == "wait", -match.last_heard))


def _is_put_away(entries: Sequence[Entry]) -> bool:
    """Its last game says so. A link for a later one therefore brings it back."""
    return max((entry.number, entry.put_away) for entry in entries)[1]
