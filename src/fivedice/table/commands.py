"""Everything that can be asked of a table."""

from dataclasses import dataclass
from typing import TypeAlias

from fivedice.game import Announce, Correct, Decision, Score, Undo, Write, WriteDice
from fivedice.table.table import Pace, Rival

NOBODY = ""
"""Who is asking when no player is: a bot, the clock or a server's operator."""


@dataclass(frozen=True)
class Throw:
    """A roll that is asked for: the positions of the dice to hold."""

    held: tuple[int, ...] = ()


@dataclass(frozen=True)
class TakeBackCorrection:
    """The table knows which entries it replaced."""


Choice: TypeAlias = Throw | Announce | Score
Wanted: TypeAlias = Choice | Undo | Write | WriteDice | Correct | TakeBackCorrection
"""A move as a person asks for it, which leaves the dice to the table."""


@dataclass(frozen=True)
class MakeMove:
    version: int
    move: Wanted


@dataclass(frozen=True)
class TakeAdvice:
    """Marks the mover's seat assisted, and notes what the advice was for."""

    version: int
    goal: str | None = None


@dataclass(frozen=True)
class Chase:
    """Notes what the person plays for from now on."""

    goal: str


@dataclass(frozen=True)
class Arrive:
    """The person has seen the game begin."""


@dataclass(frozen=True)
class AddSalt:
    """Mixes the person's own value into the dice. It is ignored once anybody has rolled."""

    salt: str


@dataclass(frozen=True)
class Join:
    """Takes the first open seat. The game starts when none is left. It accepts a rematch, too."""

    name: str | None = None
    usual_name: str | None = None
    """What the person is called elsewhere. Unlike `name`, it gets a number if it is taken."""
    salt: str | None = None
    pair: int | None = None
    """In pairs, the one to join, from 0."""


@dataclass(frozen=True)
class Accept:
    """Says yes to a rematch, if the person was invited."""


@dataclass(frozen=True)
class PassOver:
    """Goes on without the mover, who has not answered a rematch or not seen the game begin."""

    version: int


@dataclass(frozen=True)
class Start:
    """Starts without the seats that are still open."""


@dataclass(frozen=True)
class Leave:
    """Gets up for good, or declines a rematch. A bot plays on for one who leaves others behind."""


@dataclass(frozen=True)
class Abandon:
    """Ends a game unfinished, for everybody."""


@dataclass(frozen=True)
class RenameSeat:
    number: int
    name: str


@dataclass(frozen=True)
class SetBotPace:
    pace: Pace


@dataclass(frozen=True)
class OfferRematch:
    """Points to the next game, unless somebody else has replaced the same offer first."""

    game_id: str
    replacing: str | None


@dataclass(frozen=True)
class BotMove:
    """It is ignored if anybody has moved since the bot looked."""

    moves_seen: int
    decision: Decision


@dataclass(frozen=True)
class CallTime:
    """Hands the turn to a bot, if its time has run out."""


@dataclass(frozen=True)
class GiveTimeBack:
    """Stops the clock for as long as no host has been running."""

    last_running: float


@dataclass(frozen=True)
class Erase:
    """Takes the person away, with their name. The game stays for the others."""


@dataclass(frozen=True)
class GiveWay:
    """The person is about to become another. If both have a seat here, one of them is given up."""

    heir: str


@dataclass(frozen=True)
class TakeName:
    """Gives the person's new name to their own seats that had the old one, or none."""

    old: str | None
    new: str


@dataclass(frozen=True)
class StrikeName:
    """Puts a default name wherever this one is, in any letter case."""

    name: str


@dataclass(frozen=True)
class Inherit:
    """Gives the person all that was another's, who has turned out to be the same."""

    former: str
    former_name: str | None = None
    name: str | None = None
    """What the person is called, which seats with the former name or none take."""


@dataclass(frozen=True)
class SeeEnding:
    """The person has looked at the game since it ended."""


@dataclass(frozen=True)
class Hide:
    """Takes a game that is over out of the person's lists. It stays as it is for the others."""

    taken_up: bool = False
    """Whether somebody else here has it as a challenge."""


@dataclass(frozen=True)
class RenameGuest:
    """Gives a new name to whoever played under the old one on the person's device."""

    old: str
    new: str


@dataclass(frozen=True)
class MarkSent:
    """Puts a finished solo game on the person's list of challenges, or takes it off."""

    sent: bool = True


@dataclass(frozen=True)
class AddRival:
    rival: Rival


@dataclass(frozen=True)
class UnnameRival:
    mark: int


Action: TypeAlias = (
    MakeMove
    | TakeAdvice
    | Arrive
    | AddSalt
    | Join
    | Accept
    | PassOver
    | Start
    | Leave
    | Abandon
    | RenameSeat
    | SetBotPace
    | OfferRematch
    | BotMove
    | CallTime
    | GiveTimeBack
    | Erase
    | GiveWay
)
Relabelling: TypeAlias = (
    TakeName
    | StrikeName
    | Inherit
    | SeeEnding
    | Hide
    | RenameGuest
    | Chase
    | MarkSent
    | AddRival
    | UnnameRival
)
"""These reach a game from elsewhere, and don't count as anything having happened in it."""

Command: TypeAlias = Action | Relabelling
