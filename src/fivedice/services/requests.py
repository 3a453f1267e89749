"""What requests may send. `checking.checked` reads one, and a server's OpenAPI describes them."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, dataclass_transform

from fivedice import game
from fivedice.services.checking import Within
from fivedice.table import Pace, people
from fivedice.table.commands import TakeBackCorrection, Throw

Text = Annotated[str, Within(longest=200)]
Salt = Annotated[str, Within(pattern=r"^[0-9A-Za-z]{1,64}$")]
Number = Annotated[int, Within(least=-(2**31), most=2**31 - 1)]
Numbers = Annotated[list[Number], Within(longest=20)]

_BY_TYPE = {"discriminator": "type"}


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Body:
    """Each subclass is a dataclass. None is compared or printed, and making the methods for that
    would hold up every start of the site.
    """

    __pydantic_config__: ClassVar = {"extra": "forbid", "use_attribute_docstrings": True}
    """Only for describing it. It is `checking` that refuses other fields."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)


class Roll(Body):
    type: Literal["roll"]
    hold: Numbers = field(default_factory=list)
    """The positions of the dice to hold, from 0"""

    def move(self) -> Throw:
        return Throw(tuple(self.hold))


class Announce(Body):
    type: Literal["announce"]
    row: Text

    def move(self) -> game.Announce:
        return game.Announce(self.row)


class Score(Body):
    type: Literal["score"]
    cell: Text

    def move(self) -> game.Score:
        return game.Score(self.cell)


class Undo(Body):
    type: Literal["undo"]

    def move(self) -> game.Undo:
        return game.Undo()


class Write(Body):
    type: Literal["write"]
    cell: Text
    points: Number
    bonus: bool = False

    def move(self) -> game.Write:
        return game.Write(self.cell, self.points, self.bonus)


class WriteDice(Body):
    type: Literal["write-dice"]
    cell: Text
    dice: Numbers
    roll: Number = 1

    def move(self) -> game.WriteDice:
        return game.WriteDice(self.cell, tuple(self.dice), self.roll)


class Change(Body):
    turn: Number
    entry: Write | WriteDice = field(metadata=_BY_TYPE)


class Correct(Body):
    type: Literal["correct"]
    turn: Number
    """The entry's place in `entries`"""
    entry: Write | WriteDice = field(metadata=_BY_TYPE)
    also: Annotated[list[Change], Within(longest=200)] = field(default_factory=list)
    """Other entries that must change with it"""

    def move(self) -> game.Correct:
        also = tuple(game.Change(each.turn, each.entry.move()) for each in self.also)
        return game.Correct(self.turn, self.entry.move(), also)


class UndoCorrection(Body):
    type: Literal["undo-correction"]

    def move(self) -> TakeBackCorrection:
        return TakeBackCorrection()


class MoveBody(Body):
    version: Number
    move: Roll | Announce | Score | Undo | Write | WriteDice | Correct | UndoCorrection = field(
        metadata=_BY_TYPE
    )


class SeatBody(Body):
    name: Text | None = None
    bot: Text | None = None
    """novice, easy, fair, medium, strong or best"""
    open: bool = False
    guest: bool = False
    """Somebody else, who plays on the caller's device"""


class NewGameBody(Body):
    rules: Text
    """A preset's id or a saved sheet's"""
    players: Annotated[list[SeatBody], Within(longest=20)] = field(
        default_factory=lambda: [SeatBody()]
    )
    set: dict[str, Any] = field(default_factory=dict)
    """House rules, by their keys in a rule file"""
    mode: Literal["dice", "pad"] = "dice"
    clock: Number | None = None
    """Seconds for each turn"""
    date: Text | None = None
    """On a pad: the day on which it was played, as in 2026-12-24"""
    hints: bool = False
    """Allow hints although several people play"""
    bot_pace: Pace = "normal"


class RematchBody(Body):
    rotate: bool = False
    """After a finished game, the next player begins"""


class DailyBody(Body):
    rules: Text
    """A preset's id"""
    day: Text | None = None
    """A past day, as in 2026-12-31. Absent means today"""
    time_zone: Text | None = None
    """An IANA name, whose date is today. Absent means the last known one, or UTC"""


class ChallengeBody(Body):
    link: str


class MatchBody(Body):
    rules: Text


class RenameBody(Body):
    name: Text
    new_name: Text
    merge: bool = False


class PersonBody(Body):
    who: Annotated[str, Within(pattern=people.ID)]


class JoinBody(Body):
    name: Text | None = None
    salt: Salt | None = None
    pair: Annotated[int, Within(least=0, most=1)] | None = None


class DateBody(Body):
    date: Text | None
    """As in 2026-12-24. Null takes it off again"""


class TallyBody(Body):
    seat: Number | Literal["by-name"] | None = "by-name"
    """The caller's own, or null if they didn't play"""
    date: Text | None = None
    """In place of the record's"""
    again: bool = False
    """Count it although the tally has a game with the same totals"""


class SaltBody(Body):
    salt: Salt


class PaceBody(Body):
    bot_pace: Pace


class NameBody(Body):
    name: Text


class SeatNameBody(Body):
    name: Text
    guest: bool | None = None
    """Whether somebody else has the seat now. Absent, that is so if they are one of your people"""


class HintBody(Body):
    version: Number
    goal: Number | Text = "mean"
    """mean, win, or a total to reach or pass"""


class TutorBody(Body):
    version: Number
    move: Roll | Announce | Score = field(metadata=_BY_TYPE)
    threshold: Annotated[float, Within(least=0)] = 0.0
    """Points that may be lost without a word, and with a goal also percent of its chance"""
    goal: Number | Text = "mean"
    """mean, win, or a total to reach or pass"""


class ReasonBody(HintBody):
    move: Roll | Announce | Score | None = field(default=None, metadata=_BY_TYPE)
    """One to compare the best with, in place of the next best"""


class PracticeBody(Body):
    position: Number
    """How many of the game's moves to keep"""


class PreviewBody(Body):
    settings: dict[str, Any]


class SheetBody(Body):
    settings: dict[str, Any]
    """A rule file's keys and values"""
    replaces: Text | None = None
    """The id of the sheet that this is an edit of"""


class MeBody(Body):
    name: Text | None = None
    listed: bool | None = None
    """False keeps the caller off the leaderboards"""


class BackupBody(Body):
    settings: dict[str, Any] = field(default_factory=dict)
    """The caller's own, which a restore gives back"""


class CodeBody(Body):
    code: Text
    bring: bool = False
    """Bring this device's games although a recovery key or another device leads to them"""


class KeyBody(Body):
    key: Text
    bring: bool = False
    """As for a code"""
