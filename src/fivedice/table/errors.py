"""Why a table says no. The engine has its own errors for moves that the rules forbid."""

from fivedice.errors import FivediceError
from fivedice.game.errors import NothingToUndo
from fivedice.text import N_


class NotFound(FivediceError):
    """What was asked for does not exist."""


class Forbidden(FivediceError):
    """Somebody else could do it, but not the caller."""


class Conflict(FivediceError):
    """It could be done at another moment, but not at this one."""


class NoSuchSeat(NotFound):
    code = "no-such-seat"
    template = N_("This game has no such seat.")


class NotSeated(Forbidden):
    code = "not-seated"
    template = N_("You're only watching this game.")


class NotYourTurn(Forbidden):
    code = "not-your-turn"
    template = N_("It is not your turn.")


class NotYourMove(Forbidden):
    code = "not-your-move"
    template = N_("Only the player who made a move can undo it.")


class NotYourSeat(Forbidden):
    code = "not-your-seat"
    template = N_("That is somebody else's seat.")


class NotOrganiser(Forbidden):
    code = "not-host"
    template = N_("Only the player who set up this game can do that.")


class OthersPlaying(Forbidden):
    code = "others-playing"
    template = N_("Other people are still playing. You can leave, and a bot will take over.")


class HintsNotAllowed(Forbidden):
    code = "hints-not-allowed"
    template = N_("We're playing without hints.")


class StaleVersion(Conflict):
    code = "stale-version"
    template = N_("Something has just changed. Have another look, then make your move.")


class TableFull(Conflict):
    code = "table-full"
    template = N_("Every seat is taken, but you can watch.")


class PairFull(Conflict):
    code = "pair-full"
    template = N_("That pair is full now.")


class NotFinished(Conflict):
    code = "not-finished"
    template = N_("That has to wait until the game is finished.")


class AlreadyFinished(Conflict):
    code = "already-finished"
    template = N_("This game is already finished.")


class AlreadyCounted(Conflict):
    code = "already-counted"
    template = N_("Your tally already has a game on this sheet with exactly these totals.")


class CannotCount(FivediceError):
    code = "cannot-count"


class NotStarted(FivediceError):
    code = "not-started"
    template = N_("The game starts when every seat is taken.")


class GameAbandoned(FivediceError):
    code = "abandoned"
    template = N_("This game was abandoned.")


class TooLateToUndo(FivediceError):
    code = "too-late"
    template = N_("The time for that turn has run out, so it can't be undone.")


class ResultStands(TooLateToUndo):
    template = N_("This game is over, and it's too late to change it.")


class NoCorrection(NothingToUndo):
    template = N_("There's no correction to take back.")


class TooManyChanges(FivediceError):
    code = "too-many-changes"
    template = N_("This game has been changed too many times to take back any more.")


class WrongKindOfMove(FivediceError):
    code = "wrong-kind-of-move"


class BadTable(FivediceError):
    """A game can't be set up like that."""

    code = "bad-table"


class BadDay(FivediceError):
    code = "bad-day"


class NoDailyGame(FivediceError):
    code = "no-daily-game"
    template = N_("There is a daily game only for these sheets: {sheets}.")


class BadChallenge(FivediceError):
    code = "bad-challenge"
    template = N_("This challenge is damaged. Ask for the link again, and copy all of it.")


class CannotChallenge(FivediceError):
    code = "cannot-challenge"


class SeatedTwice(BadTable):
    template = N_("{name} has a seat already. Two people need two names.")
