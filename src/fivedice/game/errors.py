"""Why a move or a record is refused. "Can't be read" and "not legal now" are different errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from fivedice.errors import FivediceError
from fivedice.rules import cell_label
from fivedice.rules.errors import at_line, with_suggestion
from fivedice.text import N_, _


class BadPlayers(FivediceError):
    code = "bad-players"


class Unreadable(FivediceError):
    """Words that are not a move or a header. `nearest` is a valid spelling, if one is close."""

    code = "unreadable"
    nearest: str | None = None

    def suggesting(self, spelling: str | None) -> "Unreadable":
        self.nearest = spelling
        return self

    def __str__(self) -> str:
        return with_suggestion(super().__str__(), self.nearest)


class UnknownCell(Unreadable):
    code = "unknown-cell"
    template = N_("This sheet has no cell “{cell}”.")


class BadRecord(FivediceError):
    """A record that fails at `line`, for the reason that `cause` gives."""

    code = "bad-record"

    def __init__(self, line: int, cause: FivediceError) -> None:
        super().__init__()
        self.line = line
        self.cause = cause
        self.code = cause.code

    def __str__(self) -> str:
        return at_line(self.line, str(self.cause))


@contextmanager
def at(line: int) -> Iterator[None]:
    """Whatever is refused within is the fault of that line of a record."""
    try:
        yield
    except FivediceError as cause:
        raise BadRecord(line, cause) from cause


class IllegalMove(FivediceError):
    """A well-formed move that the rules do not allow now."""

    code = "illegal-move"


class GameOver(IllegalMove):
    code = "game-over"
    template = N_("The game is over.")


class NotRolledYet(IllegalMove):
    code = "not-rolled-yet"
    template = N_("Roll the dice first.")


class NoRollsLeft(IllegalMove):
    code = "no-rolls-left"
    template = N_("No rolls are left. Choose a cell.")


class AllDiceHeld(IllegalMove):
    code = "all-dice-held"
    template = N_("You're keeping all the dice, so there's nothing to roll.")


class BadDice(IllegalMove):
    code = "bad-dice"


class NoCellAfterRoll(IllegalMove):
    code = "no-cell-after-roll"
    template = N_("Announce or write first. After another roll you'd have nowhere to write.")


class CellFull(IllegalMove):
    code = "cell-full"
    template = N_("That cell is already full.")


class CellNotPlayed(IllegalMove):
    code = "cell-not-played"
    template = N_("That column fills in by itself.")


class OutOfOrder(IllegalMove):
    code = "out-of-order"
    template = N_("That column fills in order, and this cell is not next.")


class WaitsForAnnounce(IllegalMove):
    code = "waits-for-announce"
    template = N_("That column opens when you are directed to it, or your Announce column is full.")


class WaitsForAll(IllegalMove):
    code = "waits-for-all"
    template = N_("That column opens once all your other columns are full.")


class TooLateForHand(IllegalMove):
    code = "too-late-for-hand"
    template = N_("That column takes only the first roll.")


class TooLateForTwoRolls(IllegalMove):
    code = "too-late-for-two-rolls"
    template = N_("That column takes only the first or the second roll.")


class NotAnnounced(IllegalMove):
    code = "not-announced"
    template = N_("That cell had to be announced after the first roll.")


class NoAnnouncing(IllegalMove):
    code = "no-announcing"
    template = N_("This sheet has no Announce column.")


class Announced(IllegalMove):
    code = "announced"
    template = N_("You've announced a cell, so that's where this turn goes.")


class Directed(IllegalMove):
    code = "directed"
    template = N_("The last player announced, so you must play that row in Directed.")


class JokerForced(IllegalMove):
    code = "joker-forced"
    template = N_("A joker goes in its own number row if it can, and else in a combination.")


class NothingToUndo(IllegalMove):
    code = "nothing-to-undo"
    template = N_("There's nothing to undo. Once somebody rolls, a move stands.")


class AlreadyRolled(IllegalMove):
    code = "already-rolled"
    template = N_("This turn has dice, so it must be scored with them.")


class ImpossiblePoints(IllegalMove):
    code = "impossible-points"
    template = N_("No dice score {points} in that cell.")


class WrongPoints(ImpossiblePoints):
    template = N_("These dice score {points} there, not {typed}.")


class ImpossibleBonus(IllegalMove):
    code = "impossible-bonus"
    template = N_("That cannot be a Bonus YAtzee.")


class BadSeatChange(IllegalMove):
    """Nobody can leave, return or join like that."""

    code = "bad-seat-change"


class NeedsAPad(BadSeatChange):
    template = N_("Players can come and go only on a score pad, where turns are written as points.")


class NoSuchEntry(IllegalMove):
    code = "no-such-entry"
    template = N_("There is no such entry to correct.")


class Conflict(IllegalMove):
    """A correction that would make a later entry illegal. `turn` counts from 0."""

    code = "conflict"

    def __init__(self, turn: int, player: str, cell: str, cause: IllegalMove) -> None:
        super().__init__()
        self.turn = turn
        self.player = player
        self.cell = cell
        self.cause = cause

    def __str__(self) -> str:
        return _(
            "That conflicts with entry {number}, by {player} in {cell}. {cause}",
            number=self.turn + 1,
            player=self.player,
            cell=cell_label(self.cell),
            cause=self.cause,
        )
