"""What a backup holds: a `Header`, and then a `Copy` of each game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple

from fivedice.errors import FivediceError
from fivedice.game import fairness
from fivedice.rules import Rules, house_rules
from fivedice.services.checking import Within
from fivedice.services.games.sheets import MOST_SAVED
from fivedice.services.people.keepsakes import Keepsakes
from fivedice.services.player import MOST_COMPANIONS, MOST_NAMES, Companion
from fivedice.services.requests import Text
from fivedice.table import Mode, Pace
from fivedice.table.rivalry import codes
from fivedice.table.rivalry.contests import MOST_RIVALS
from fivedice.table.table import Contest
from fivedice.text import N_

FORMAT = 2
MOST_GAMES = 100_000
LARGEST_UNPACKED = 256 * 2**20
TOO_MUCH = N_("This backup holds too much to be restored.")

_MOST_SETTINGS = 100
_Id = Annotated[str, Within(pattern="[0-9a-z]{1,24}")]
Time = Annotated[float, Within(least=1, most=2**33)]
_Proof = Annotated[str, Within(pattern="[0-9a-z-]{0,400}")]


class BadBackup(FivediceError):
    code = "bad-backup"
    template = N_("This is not a fivedice backup, or it is damaged or cut short.")


@dataclass(frozen=True)
class CopiedPerson:
    name: Text
    also: Annotated[list[Text], Within(longest=MOST_NAMES)] = field(default_factory=list)
    removed: bool = False


People = Annotated[list[CopiedPerson], Within(longest=MOST_COMPANIONS)]


@dataclass(frozen=True)
class CopiedRival:
    mark: Annotated[int, Within(least=0, most=codes.MARKS - 1)]
    choices: Annotated[str, Within(longest=codes.LONGEST)]
    name: Text | None = None
    answers: bool = False
    assisted: bool = False


Rivals = Annotated[list[CopiedRival], Within(longest=MOST_RIVALS)]


@dataclass(frozen=True)
class Header:
    fivedice: Literal["backup"]
    format: int
    games: int
    name: Text | None = None
    listed: bool = True
    settings: dict[str, Any] = field(default_factory=dict)
    """The browser's own, which only its scripts understand."""
    sheets: Annotated[list[dict[str, Any]], Within(longest=MOST_SAVED)] = field(
        default_factory=list
    )
    people: People = field(default_factory=list)
    keepsakes: Keepsakes = field(default_factory=Keepsakes)


@dataclass(frozen=True)
class CopiedSeat:
    name: Text
    who: Literal["me", "guest", "other", "open", "easy", "medium", "best"]
    named: bool = False
    assisted: bool = False
    left: bool = False
    timed_out: bool = False
    personal_best: bool = False
    chair: Annotated[int, Within(least=0, most=20)] | None = None
    bot_turns: Annotated[int, Within(least=0, most=1000)] = 0
    goals: Annotated[str, Within(pattern="((mean|win|[1-9][0-9]{0,4})( |$)){0,8}")] = ""


@dataclass(frozen=True)
class Copy:
    """One game as one player had it. It names nobody else's id, and no secret that is kept."""

    id: _Id
    """That of the original, however often it has been copied since."""
    mode: Mode
    rules: dict[str, Any]
    seats: Annotated[list[CopiedSeat], Within(longest=20)]
    moves: str
    """As tokens."""
    created_at: Time
    updated_at: Time
    finished_at: Time | None = None
    abandoned: bool = False
    reset: bool = False
    """Whether its results have been taken off the player's high scores."""
    hints: bool = False
    bot_pace: Pace = "normal"
    secret: _Proof | None = None
    commitment: _Proof | None = None
    salt: _Proof = ""
    source: _Id | None = None
    """The id of the game that a practice game began from."""
    title: str | None = None
    """An imported record's."""
    date: str | None = None
    """That record's too, or else a daily game's day."""
    series: _Id | None = None
    rival_rolls: Annotated[str, Within(pattern=fairness.RIVAL_ROLLS.pattern)] | None = None
    sent: bool = False
    """As a challenge."""
    rivals: Rivals = field(default_factory=list)


class Contents(NamedTuple):
    header: Header
    games_from: Callable[[int], Iterator[Callable[[], Copy]]]
    """A reader for each game from that one on, so that a bad one spoils no other."""


def plain(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A browser's settings, without whatever no switch, number or word of theirs could be."""

    def is_plain(value: object) -> bool:
        if isinstance(value, str):
            return len(value) <= 200 and value.isprintable()
        return isinstance(value, int | float) and abs(value) < 2**31

    kept = (each for each in settings.items() if all(map(is_plain, each)))
    return dict(islice(kept, _MOST_SETTINGS))


def copied_people(companions: Iterable[Companion]) -> list[CopiedPerson]:
    return [CopiedPerson(each.name, list(each.also), each.removed) for each in companions]


def copied_rivals(contest: Contest) -> list[CopiedRival]:
    return [CopiedRival(r.mark, r.choices, r.name, r.answers, r.assisted) for r in contest.rivals]


def as_settings(rules: Rules) -> dict[str, Any]:
    return {"extends": rules.base, **house_rules(rules)}
