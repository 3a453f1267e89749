"""Why a use case says no, where the reason lies outside any one table."""

from collections.abc import Sequence
from typing import Self

from fivedice.errors import FivediceError
from fivedice.rules.errors import excerpt
from fivedice.table.errors import Conflict, Forbidden, NotFound
from fivedice.text import N_

_LONGEST_QUOTATION = 200


class Malformed(FivediceError):
    code = "malformed"
    template = N_("The request can't be read. {field}: {problem}")

    @classmethod
    def at(cls, path: Sequence[str | int], problem: str) -> Self:
        field = ".".join(map(excerpt, path)) or "body"
        return cls(field=field[:_LONGEST_QUOTATION], problem=problem[:_LONGEST_QUOTATION])


class StorageFailed(FivediceError):
    code = "storage-failed"
    template = N_("The database is not answering, or its disk is full. Try again in a moment.")


class DatabaseDamaged(StorageFailed):
    code = "database-damaged"
    template = N_("The database's file is damaged. Whoever runs fivedice must restore a backup.")


class NoSuchRoute(NotFound):
    code = "not-found"
    template = N_("There is nothing at this address.")


class NoSuchGame(NotFound):
    code = "no-such-game"
    template = N_("There is no such game. Check the link.")


class NoSuchFriend(NotFound):
    code = "no-such-friend"
    template = N_("You haven't played with them on this server.")


class NotInvited(Conflict):
    code = "not-invited"
    template = N_("That invitation is no longer open.")


class AlreadyInvited(Conflict):
    code = "already-invited"
    template = N_("They haven't answered your last invitation yet. Wait, or take it back.")


class NoSuchSheet(NotFound):
    code = "no-such-sheet"
    template = N_("There is no such sheet. Choose a preset, or one that has been saved here.")


class NoSuchMatch(NotFound):
    code = "no-such-match"
    template = N_("That match isn't here. Open one of its links, and it will be.")


class NoSuchResult(NotFound):
    code = "no-such-result"
    template = N_("There is no such result in any list.")


class NoLeaderboard(NotFound):
    code = "no-leaderboard"
    template = N_("House rules have high scores of their own, but no leaderboard.")


class WrongCode(Forbidden):
    code = "wrong-code"
    template = N_("That code is wrong, used or too old. Get a new one on your other device.")


class WrongKey(WrongCode):
    template = N_("That key doesn't fit. Check each letter.")


class CannotLinkComputer(Forbidden):
    code = "cannot-link-computer"
    template = N_("Get the code on this computer, and type it on the other device.")


class CoachNotReady(Conflict):
    code = "coach-not-ready"
    template = N_("The coach is still getting ready. Try again in a moment.")


class TooManySheets(FivediceError):
    code = "too-many-sheets"
    template = N_("You can keep up to {most} sheets. Delete one first.")


class MovesHidden(Forbidden):
    code = "moves-hidden"
    template = N_("This is somebody's daily game of {day}. Finish your own to see their moves.")


class NoSuchPerson(NotFound):
    code = "no-such-person"
    template = N_("Nobody at your table is called {name}.")


class NameInUse(Conflict):
    code = "name-in-use"
    template = N_("{name} is at your table already. If they are one person, merge the two.")


class CannotMerge(FivediceError):
    code = "cannot-merge"
    template = N_("{one} and {other} have played against each other, so they are two people.")
