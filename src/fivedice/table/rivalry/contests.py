"""Sending a solo game as a challenge, and meeting rivals in it."""

import zlib
from dataclasses import replace

from fivedice.errors import FivediceError
from fivedice.game import fairness
from fivedice.table import errors, records
from fivedice.table.rivalry import days
from fivedice.table.rivalry.choices import choices_in
from fivedice.table.rivalry.codes import MARKS, Challenge, rival_from
from fivedice.table.table import Rival, Seed, Table, origin_of
from fivedice.text import N_

MOST_RIVALS = 30

_OTHER_DICE = N_(
    "This game can't be a challenge: it was practice, or was restored from a backup in mid-play, "
    "so a link can't carry its dice."
)


def refusal(table: Table, person: str) -> FivediceError | None:
    """Why the person can't send this game."""
    if len(table.seats) > 1 or table.kind.dice != "app":
        return errors.CannotChallenge(
            N_("Only a solo game with the app's dice can be a challenge.")
        )
    if person not in table.people:
        return errors.NotSeated()
    if table.status != "finished":
        return errors.NotFinished()
    return None if table.seed.is_sealed else errors.CannotChallenge(_OTHER_DICE)


def challenge_from(table: Table, person: str) -> Challenge:
    if error := refusal(table, person):
        raise error
    seat, seed = table.seats[0], same_dice(table)
    is_sound = records.verified(table)
    if not is_sound or (choices := choices_in(table.game, seed)) is None:
        raise errors.CannotChallenge(_OTHER_DICE)
    answers = table.contest.challenger is not None
    claim = Rival(
        seat.name if seat.named else None, mark_of(table), choices, (), answers, seat.assisted
    )
    day = days.day_of(table) if table.kind.daily else None
    return Challenge(table.rules, seed, day, rival_from(table.rules, seed, claim))


def same_dice(table: Table) -> Seed:
    """The seed that gives others this game's dice."""
    if table.seed.rival_rolls is not None:
        return table.seed
    return replace(table.seed, rival_rolls=fairness.rolls_of(table.game))


def marked(table: Table, person: str, *, sent: bool) -> Table:
    if error := refusal(table, person):
        raise error
    if table.contest.sent == sent:
        return table
    return replace(table, contest=replace(table.contest, sent=sent))


def with_rival(table: Table, person: str, rival: Rival) -> Table:
    """A later link from the same game, with a name or another last score, replaces the earlier."""
    if person not in table.people:
        raise errors.NotSeated
    is_from_this_game = rival.mark == mark_of(table)
    if is_from_this_game or rival in table.contest.rivals:
        return table
    rivals = (*(each for each in table.contest.rivals if each.mark != rival.mark), rival)
    if len(rivals) > MOST_RIVALS:
        raise errors.CannotChallenge(N_("A game can have up to {most} rivals."), most=MOST_RIVALS)
    return replace(table, contest=replace(table.contest, rivals=rivals))


def unnamed(table: Table, mark: int) -> Table:
    rivals = tuple(replace(r, name=None) if r.mark == mark else r for r in table.contest.rivals)
    if rivals == table.contest.rivals:
        return table
    return replace(table, contest=replace(table.contest, rivals=rivals))


def mark_of(table: Table) -> int:
    """It is the same in a restored copy. Daily games on two phones can share an id, but no time."""
    return zlib.crc32(f"{origin_of(table.id)} {table.created_at:.3f}".encode()) % MARKS
