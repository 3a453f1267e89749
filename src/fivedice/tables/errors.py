"""Why a table says no. The engine has its own errors for moves that the rules forbid."""

from fivedice.errors import FivediceError
from fivedice.text import N_


class NotFound(FivediceError):
    """What was asked for does not exist."""


class Forbidden(FivediceError):
    """Somebody else could do it, but not the caller."""


class Conflict(FivediceError):
    """It could be done at another moment, but not at this one."""


class NoSuchGame(NotFound):
    code = "no-such-game"
    template = N_("There is no such game. Check the link.")


class NoSuchSeat(NotFound):
    code = "no-such-seat"
    template = N_("This game has no such seat.")


class NoSuchSheet(NotFound):
    code = "no-such-sheet"
    template = N_("There is no such sheet. Choose a preset, or one that has been saved here.")


class NoSuchResult(NotFound):
    code = "no-such-result"
    template = N_("There is no such result in any list.")


class NoLeaderboard(NotFound):
    code = "no-leaderboard"
    template = N_("House rules have high scores of their own, but no leaderboard.")


class NotSeated(Forbidden):
    code = "not-seated"
    template = N_("You are watching this game, not playing in it.")


class NotYourTurn(Forbidden):
    code = "not-your-turn"
    template = N_("It is not your turn.")


class NotYourMove(Forbidden):
    code = "not-your-move"
    template = N_("Only the player who made a move can undo it.")


class NotYourSeat(Forbidden):
    code = "not-your-seat"
    template = N_("That is somebody else's seat.")


class NotHost(Forbidden):
    code = "not-host"
    template = N_("Only the player who set up this game can do that.")


class OthersPlaying(Forbidden):
    code = "others-playing"
    template = N_("Other people are still playing. You can leave, and a bot will take over.")


class HintsNotAllowed(Forbidden):
    code = "hints-not-allowed"
    template = N_("This game was set up without hints.")


class WrongCode(Forbidden):
    code = "wrong-code"
    template = N_("That code is wrong, used or too old. Get a new one on your other device.")


class WrongKey(WrongCode):
    template = N_("That is not anybody's recovery key. Check each letter.")


class CannotLinkComputer(Forbidden):
    code = "cannot-link-computer"
    template = N_("Get the code on this computer, and type it on the other device.")


class StaleVersion(Conflict):
    code = "stale-version"
    template = N_("The game has moved on. Look again, then make your move.")


class TableFull(Conflict):
    code = "table-full"
    template = N_("Every seat is taken, but you can watch.")


class NotFinished(Conflict):
    code = "not-finished"
    template = N_("That has to wait until the game is finished.")


class AlreadyFinished(Conflict):
    code = "already-finished"
    template = N_("This game is already finished.")


class CoachNotReady(Conflict):
    code = "coach-not-ready"
    template = N_("The coach is still getting ready. Try again in a moment.")


class NotStarted(FivediceError):
    code = "not-started"
    template = N_("The game starts when every seat is taken.")


class GameAbandoned(FivediceError):
    code = "abandoned"
    template = N_("This game was abandoned.")


class TooLateToUndo(FivediceError):
    code = "too-late"
    template = N_("The time for that turn has run out, so it can't be undone.")


class TooManyChanges(FivediceError):
    code = "too-many-changes"
    template = N_("This game has been changed too many times to take back any more.")


class WrongKindOfMove(FivediceError):
    code = "wrong-kind-of-move"


class BadTable(FivediceError):
    """A game can't be set up like that."""

    code = "bad-table"


class TooManySheets(FivediceError):
    code = "too-many-sheets"
    template = N_("You can keep up to {most} sheets. Delete one first.")
