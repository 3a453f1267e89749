"""Everything that can be asked of a table."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from fivedice.game import (
    Announce,
    Correct,
    Decision,
    Leaves,
    Returns,
    Score,
    Undo,
    Write,
    WriteDice,
)
from fivedice.table.table import Contest, Facts, Pace, Rival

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


class MakeMove(NamedTuple):
    version: int
    move: Wanted


class TakeAdvice(NamedTuple):
    """Marks the mover's seat assisted, and notes what the advice was for."""

    version: int
    goal: str | None = None


class Chase(NamedTuple):
    """Notes what the person plays for from now on."""

    goal: str


class Arrive:
    """The person has seen the game begin."""


class AddSalt(NamedTuple):
    """Mixes the person's own value into the dice. It is ignored once anybody has rolled."""

    salt: str


class Join(NamedTuple):
    """Takes the first open seat. The game starts when none is left. It accepts a rematch, too."""

    name: str | None = None
    usual_name: str | None = None
    """What the person is called elsewhere. Unlike `name`, it gets a number if it is taken."""
    salt: str | None = None
    pair: int | None = None
    """In pairs, the one to join, from 0."""


class Accept:
    """Says yes to a rematch, if the person was invited."""


class Decline:
    """Says no to an invitation or a rematch, unless the person has said yes."""


class Invite(NamedTuple):
    """Keeps the first open seat for another player."""

    player_id: str
    name: str | None
    pair: int | None = None
    unheard: bool = False
    """They have blocked the person."""


class Withdraw(NamedTuple):
    """Opens the seat that was kept for whoever has this public id."""

    who: str


class PassOver(NamedTuple):
    """Goes on without the mover, who has not answered a rematch or not seen the game begin."""

    version: int


class Start:
    """Starts without the seats that are still open."""


class Leave:
    """Gets up for good, or declines a rematch. A bot plays on for one who leaves others behind."""


class Abandon:
    """Ends a game unfinished, for everybody."""


class ChangeSeat(NamedTuple):
    """A player leaves a score pad, or comes back to it."""

    move: Leaves | Returns


class JoinLate(NamedTuple):
    """Gives a new player a sheet on a score pad."""

    name: str
    who: str


class SetDate(NamedTuple):
    """Says when a pad's or a record's game was played. None takes that back."""

    day: str | None


class CountInTally(NamedTuple):
    """Says who sat in each of a record's seats. None takes it out of the tally."""

    people: tuple[str | None, ...] | None
    day: str | None = None


class RenameSeat(NamedTuple):
    number: int
    name: str
    who: str | None = None
    """Who has the seat under that name, if that is known."""


class SetBotPace(NamedTuple):
    pace: Pace


class OfferRematch(NamedTuple):
    """Points to the next game, unless somebody else has replaced the same offer first."""

    game_id: str
    replacing: str | None


class BotMove(NamedTuple):
    """It is ignored if anybody has moved since the bot looked."""

    moves_seen: int
    decision: Decision


class CallTime:
    """Hands the turn to a bot, if its time has run out."""


class GiveTimeBack(NamedTuple):
    """Stops the clock for as long as no host has been running."""

    last_running: float


class Erase:
    """Takes the person away, with their name. The game stays for the others."""


class GiveWay(NamedTuple):
    """The person is about to become another. If both have a seat here, one of them is given up."""

    heir: str


class TakeName(NamedTuple):
    """Gives the person's new name to their own seats that had the old one, or none."""

    old: str | None
    new: str


class StrikeName(NamedTuple):
    """Puts a default name wherever this one is, in any letter case."""

    name: str


class Inherit(NamedTuple):
    """Gives the person all that was another's, who has turned out to be the same."""

    former: str
    former_name: str | None = None
    name: str | None = None
    """What the person is called, which seats with the former name or none take."""


class SeeEnding:
    """The person has looked at the game since it ended."""


class Hide(NamedTuple):
    """Takes a game that is over out of the person's lists. It stays as it is for the others."""

    taken_up: bool = False
    """Whether somebody else here has it as a challenge."""


class RenameGuest(NamedTuple):
    """Gives a new name to somebody who has played on the person's device."""

    ids: Collection[str]
    name: str


class Amend(NamedTuple):
    """Takes over what was said of the game after it was copied to here."""

    copy: Facts


class Unmute:
    """Lets an invitation through that the person's block has held back."""


class MarkSent(NamedTuple):
    """Puts a finished solo game on the person's list of challenges, or takes it off."""

    sent: bool = True


class AddRival(NamedTuple):
    rival: Rival


class JoinContest(NamedTuple):
    """Adds what another copy of the game knows of its rivals."""

    contest: Contest


class PutAway(NamedTuple):
    """Ends the person's match at this game, or takes it up again."""

    away: bool = True


class UnnameRival(NamedTuple):
    mark: int


Action: TypeAlias = (
    MakeMove
    | TakeAdvice
    | Arrive
    | AddSalt
    | Join
    | Accept
    | Decline
    | Invite
    | Withdraw
    | PassOver
    | Start
    | Leave
    | Abandon
    | ChangeSeat
    | JoinLate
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
    | SetDate
    | CountInTally
    | Amend
    | Unmute
    | MarkSent
    | AddRival
    | JoinContest
    | PutAway
    | UnnameRival
)
"""These reach a game from elsewhere, and don't count as anything having happened in it."""

Command: TypeAlias = Action | Relabelling
